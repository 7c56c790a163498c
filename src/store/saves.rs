//! Saved series.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, SystemTime};

use rand::rngs::StdRng;

use super::document::{self, Document, Loaded};
use super::error::FileError;
use super::folder::DataFolder;
use super::library::Item;
use super::lock::Lock;
use super::own_file::OwnFile;
use super::pictures::{self, Picture};
use super::writer::{Ticket, Writer};
use crate::base::id::SeriesId;
use crate::series::{MAX_TITLE, Series};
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

impl Item for Series {
    type Id = SeriesId;
    const LONGEST_NAME: usize = MAX_TITLE;

    fn folder(data: &DataFolder) -> PathBuf {
        data.series()
    }

    fn id(&self) -> SeriesId {
        self.id
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn copied_as(self, name: String, rng: &mut StdRng) -> Self {
        Self { id: SeriesId::random(rng), name, ..self }
    }

    fn pictures(&self, _: &Path, data: &DataFolder) -> BTreeSet<Picture> {
        pictures::of_series(self, data)
    }

    fn tidy(data: &DataFolder, used: &BTreeSet<Picture>) {
        // A game's photos are copied before it is saved.
        let before = SystemTime::now() - Duration::from_hours(1);
        let Some(players) = pictures::of_saved_roster(data) else { return };
        pictures::recover(data, &players);
        pictures::tidy(data, &data.photos(), &(used | &players), before);
    }
}

/// Where one series is saved. No other program can write there while this lives.
#[derive(Debug)]
pub struct SaveFile {
    file: OwnFile<Series>,
    lock: Arc<OnceLock<Lock>>,
    /// Old games that have left the series, until they are in a file of their own.
    retired: Arc<Mutex<Vec<Series>>>,
}

impl SaveFile {
    /// A file that the first write will lock and make, so that starting waits for no disk.
    pub fn new(path: PathBuf) -> Self {
        Self { file: OwnFile::new(path), lock: Arc::default(), retired: Arc::default() }
    }

    pub fn open(path: &Path) -> Result<(Self, Loaded<Series>), FileError> {
        // Looked for first, so that a mistyped name leaves no lock file behind.
        if !document::exists(path) {
            return Err(FileError::new(path, std::io::Error::from(std::io::ErrorKind::NotFound)));
        }
        let lock = Arc::new(Lock::take(path)?.into());
        let (file, loaded) = OwnFile::open(path)?;
        Ok((Self { file, lock, retired: Arc::default() }, loaded))
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// They get a file beside this one, and this one is not written again until they have.
    pub fn retire(&self, old_games: Series) {
        self.retired.lock().unwrap_or_else(PoisonError::into_inner).push(old_games);
    }

    pub fn save(&self, writer: &Writer, series: Series) -> Ticket {
        let path = self.path().to_owned();
        let (lock, retired) = (Arc::clone(&self.lock), Arc::clone(&self.retired));
        self.file.save_after(writer, Arc::new(series), move || {
            if lock.get().is_none() {
                let _ = lock.set(Lock::take(&path)?);
            }
            let waiting = || retired.lock().unwrap_or_else(PoisonError::into_inner);
            // A copy, so that no move waits for the disk.
            let old_games = waiting().clone();
            for old in old_games {
                document::save(&path.with_file_name(format!("{}.ron", old.id)), &old)?;
                waiting().remove(0);
            }
            Ok(())
        })
    }
}
