//! Saved series: finding, opening, writing and deleting them.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::disk;
use super::document::{self, Document, Loaded};
use super::error::FileError;
use super::folder::DataFolder;
use super::lock::Lock;
use super::writer::{Ticket, Writer};
use crate::base::id::SeriesId;
use crate::series::Series;
use crate::words::say;

impl Document for Series {
    const LINE_DEPTH: usize = 4;

    fn kind() -> &'static str {
        say!(file_kind_series)
    }

    fn check(&self) -> Result<(), String> {
        Ok(Series::check(self)?)
    }
}

/// Where one series is saved. No other program can write there while this lives.
#[derive(Clone, Debug)]
pub struct SaveFile {
    path: PathBuf,
    lock: Arc<OnceLock<Lock>>,
}

pub fn path_of(folder: &DataFolder, id: SeriesId) -> PathBuf {
    folder.series().join(format!("{id}.ron"))
}

impl SaveFile {
    /// A file that the first write will lock and make, so that starting waits for no disk.
    pub fn new(path: PathBuf) -> Self {
        Self { path, lock: Arc::default() }
    }

    pub fn open(path: &Path) -> Result<(Self, Loaded<Series>), FileError> {
        // Looked for first, so that a mistyped name leaves no lock file behind.
        std::fs::metadata(path).map_err(|error| FileError::new(path, error))?;
        let lock = Arc::new(Lock::take(path)?.into());
        Ok((Self { path: path.to_owned(), lock }, document::open(path)?.0))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&self, writer: &Writer, series: Series) -> Ticket {
        let Self { path, lock } = self.clone();
        writer.run(self.path.clone(), move || {
            if lock.get().is_none() {
                let _ = lock.set(Lock::take(&path)?);
            }
            document::save(&path, &series)
        })
    }

    /// Moves the series to the trash folder. Saving it again undoes that.
    pub fn delete(&self, writer: &Writer, folder: &DataFolder, series: Series) {
        let path = self.path.clone();
        let wanted = folder.trash().join(format!("series-{}.ron", series.id));
        let in_trash = disk::NewFile::default();
        writer.run(self.path.clone(), move || {
            in_trash.write(&wanted, document::to_text(&series).as_bytes())?;
            let _ = std::fs::remove_file(document::good_copy(&path));
            match std::fs::remove_file(&path).map_err(|error| FileError::new(&path, error)) {
                Err(error) if !error.is_missing() => Err(error),
                _ => Ok(()),
            }
        });
    }
}

/// The household's saves, the most recently written first.
pub fn list(folder: &DataFolder) -> Vec<PathBuf> {
    let mut paths = disk::ron_files(&folder.series());
    let written = |path: &PathBuf| std::fs::metadata(path).and_then(|it| it.modified()).ok();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(written(path)));
    paths
}
