//! A series together with the file that it is saved in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use crate::series::{ActiveSeries, Refusal, Series};
use crate::store::error::FileError;
use crate::store::library::ItemFile;
use crate::store::saves::SaveFile;
use crate::store::writer::{Ticket, Writer};
use crate::words::say;

#[cfg(test)]
mod tests;

#[derive(Debug)]
pub struct OpenSeries {
    pub(super) active: ActiveSeries,
    /// As it was last handed to the writer.
    saved: Arc<Series>,
    file: SaveFile,
}

impl OpenSeries {
    /// Nothing is written until the first move, command or [`Self::save`].
    pub fn new(series: Series, path: PathBuf) -> Self {
        Self::of(ActiveSeries::resume(series).0, SaveFile::new(path))
    }

    fn of(active: ActiveSeries, file: SaveFile) -> Self {
        Self { saved: Arc::new(active.series().clone()), active, file }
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
        Ok((Self::of(active, file), loaded.warnings))
    }

    pub fn series(&self) -> &Series {
        self.active.series()
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn save(&mut self, writer: &Writer) -> Ticket {
        self.active.count_edits(&self.saved);
        self.saved = Arc::new(self.series().clone());
        self.file.save(writer, Arc::clone(&self.saved))
    }

    /// Takes in another copy. Says whether it had anything new.
    pub fn merge(&mut self, theirs: &Series, writer: &Writer) -> bool {
        let merged = self.series().merged(theirs);
        let is_new = merged != *self.series();
        if is_new {
            *self = Self::of(ActiveSeries::resume(merged).0, self.file.clone());
            self.save(writer);
        }
        is_new
    }

    pub fn follow_title(&mut self, rank: Timestamp, writer: &Writer) {
        self.active.follow_title(rank);
        self.save(writer);
    }

    /// For one that is not on the table.
    pub fn rename(&mut self, name: &str, writer: &Writer) -> Result<(), Refusal> {
        self.active.rename(name)?;
        self.save(writer);
        Ok(())
    }
}
