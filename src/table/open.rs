//! A series together with the file that it is saved in.

use std::path::{Path, PathBuf};

use crate::series::{Refusal, Series, Sitting};
use crate::store::error::{Cause, FileError};
use crate::store::folder::DataFolder;
use crate::store::saves::SaveFile;
use crate::store::writer::{Ticket, Writer};

#[derive(Debug)]
pub struct OpenSeries {
    pub(super) sitting: Sitting,
    file: SaveFile,
}

impl OpenSeries {
    /// Nothing is written until the first move, order or [`Self::save`].
    pub fn new(series: Series, path: PathBuf) -> Self {
        Self { sitting: Sitting::resume(series).0, file: SaveFile::new(path) }
    }

    /// Locks and reads a save. The warnings say what had to be mended.
    pub fn open(path: &Path) -> Result<(Self, Vec<String>), FileError> {
        let (file, loaded) = SaveFile::open(path)?;
        let (sitting, trouble) = Sitting::resume(loaded.value);
        if let Some(why @ Refusal::NewerRules(_)) = trouble {
            return Err(FileError::new(path, Cause::Refused(why.to_string())));
        }
        let lost_game = trouble.map(|why| {
            format!(
                "The game under way could not be resumed, so it is left unscored. \
                 The standings are safe. ({why})"
            )
        });
        Ok((Self { sitting, file }, loaded.warning.into_iter().chain(lost_game).collect()))
    }

    pub fn series(&self) -> &Series {
        self.sitting.series()
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn save(&self, writer: &Writer) -> Ticket {
        self.file.save(writer, self.series().clone())
    }

    /// [`Self::save`] undoes this.
    pub fn delete(&self, writer: &Writer, folder: &DataFolder) {
        self.file.delete(writer, folder, self.series().clone());
    }
}
