//! A series together with the file that it is saved in.

use std::path::{Path, PathBuf};

use crate::series::{Refusal, Series, Sitting};
use crate::store::error::FileError;
use crate::store::saves::SaveFile;
use crate::store::writer::{Ticket, Writer};
use crate::words::say;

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
        let (file, mut loaded) = SaveFile::open(path)?;
        let (sitting, trouble) = Sitting::resume(loaded.value);
        match trouble {
            Some(why @ Refusal::NewerRules(_)) => return Err(FileError::refused(path, why)),
            Some(why) => loaded.warnings.push(say!(file_game_lost, cause = why.to_string())),
            None => {}
        }
        Ok((Self { sitting, file }, loaded.warnings))
    }

    pub fn series(&self) -> &Series {
        self.sitting.series()
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn save(&mut self, writer: &Writer) -> Ticket {
        if let Some(old_games) = self.sitting.retire_old_games(&mut rand::rng()) {
            self.file.retire(old_games);
        }
        self.file.save(writer, self.series().clone())
    }

    /// For one that is not on the table.
    pub fn rename(&mut self, name: &str, writer: &Writer) -> Result<(), Refusal> {
        self.sitting.rename(name)?;
        self.save(writer);
        Ok(())
    }
}
