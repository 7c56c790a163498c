//! A series together with the file that it is saved in.

use std::path::{Path, PathBuf};

use crate::series::{ActiveSeries, Refusal, Series};
use crate::store::error::FileError;
use crate::store::saves::SaveFile;
use crate::store::writer::{Ticket, Writer};
use crate::words::say;

#[derive(Debug)]
pub struct OpenSeries {
    pub(super) active: ActiveSeries,
    file: SaveFile,
}

impl OpenSeries {
    /// Nothing is written until the first move, command or [`Self::save`].
    pub fn new(series: Series, path: PathBuf) -> Self {
        Self { active: ActiveSeries::resume(series).0, file: SaveFile::new(path) }
    }

    /// Locks and reads a save. The warnings say what had to be mended.
    pub fn open(path: &Path) -> Result<(Self, Vec<String>), FileError> {
        let (file, mut loaded) = SaveFile::open(path)?;
        let (active, trouble) = ActiveSeries::resume(loaded.value);
        match trouble {
            Some(why @ Refusal::NewerRules(_)) => return Err(FileError::refused(path, why)),
            Some(why) => loaded.warnings.push(say!(file_game_lost, cause = why.to_string())),
            None => {}
        }
        Ok((Self { active, file }, loaded.warnings))
    }

    pub fn series(&self) -> &Series {
        self.active.series()
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn save(&mut self, writer: &Writer) -> Ticket {
        if let Some(old_games) = self.active.retire_old_games(&mut rand::rng()) {
            self.file.retire(old_games);
        }
        self.file.save(writer, self.series().clone())
    }

    /// For one that is not on the table.
    pub fn rename(&mut self, name: &str, writer: &Writer) -> Result<(), Refusal> {
        self.active.rename(name)?;
        self.save(writer);
        Ok(())
    }
}
