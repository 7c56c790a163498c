//! The one way that a document is written: never over what something else put there.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::document::{self, Document, Loaded, MAX_BYTES, Reading};
use super::error::FileError;
use super::library::ItemFile;
use super::writer::{Finding, Ticket, Work, Writer};
use super::{conflict, disk};
use crate::base::hash::hash;

#[derive(Debug)]
pub struct OwnFile<T> {
    path: PathBuf,
    /// What was last read or written. Only whoever writes looks.
    known: Arc<Mutex<Option<Known>>>,
    holds: PhantomData<fn(T)>,
}

#[derive(Clone, Copy, Debug)]
struct Known {
    fingerprint: u64,
    /// Whether it has something that was passed over, which a write would destroy.
    has_typos: bool,
}

impl<T> Clone for OwnFile<T> {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), known: Arc::clone(&self.known), holds: PhantomData }
    }
}

impl<T: Document> OwnFile<T> {
    /// One that does not exist yet.
    pub fn new(path: PathBuf) -> Self {
        Self { path, known: Arc::default(), holds: PhantomData }
    }

    pub(super) fn of(path: &Path, reading: Reading<T>) -> (Self, Loaded<T>) {
        let has_typos = reading.fault.is_none() && !reading.loaded.warnings.is_empty();
        let known = Some(Known { fingerprint: hash(&reading.bytes), has_typos });
        (Self { known: Arc::new(Mutex::new(known)), ..Self::new(path.to_owned()) }, reading.loaded)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&self, writer: &Writer, value: Arc<T>) -> Ticket {
        let (file, again) = ((self.clone(), Arc::clone(&value)), (self.clone(), value));
        let write: Work = Box::new(move |tell| file.0.write(&file.1, tell));
        let good_copy: Work = Box::new(move |_| again.0.write_good_copy(&again.1));
        writer.run_steps(self.path.clone(), vec![write, good_copy])
    }

    /// For when something else has deleted files.
    pub fn save_if_missing(&self, writer: &Writer, value: Arc<T>) {
        if !self.path.exists() {
            self.save(writer, value);
        }
    }

    pub(super) fn write(&self, value: &T, tell: &dyn Fn(Finding)) -> Result<(), FileError> {
        let path = &self.path;
        let bytes = document::to_bytes(value, MAX_BYTES).map_err(|it| FileError::new(path, it))?;
        let holding = |bytes| Some(Known { fingerprint: hash(bytes), has_typos: false });
        let mut known = self.known.lock();
        let found = disk::read(path, MAX_BYTES);
        match found.as_deref() {
            Ok(found) if found == bytes => {}
            Ok(found) => match known.filter(|known| known.fingerprint == hash(found)) {
                Some(known) if known.has_typos => drop(document::keep_aside(path, "as-typed")?),
                Some(_) => {}
                None => {
                    match document::load::<T>(path, found) {
                        Err(error) if error.is_damage() => {
                            document::keep_aside(path, "damaged")?;
                        }
                        _ => disk::write(&conflict::name_for_copy(path), found)?,
                    }
                    *known = holding(found);
                    tell(Finding::Changed(path.clone()));
                }
            },
            Err(error) if error.is_damage() => drop(document::keep_aside(path, "damaged")?),
            Err(error) if !error.is_missing() => return found.map(drop),
            Err(_) if known.take().is_some() => tell(Finding::Deleted),
            Err(_) => {}
        }
        disk::write_through(path, &bytes)?;
        *known = holding(&bytes);
        Ok(())
    }

    pub(super) fn write_good_copy(&self, value: &T) -> Result<(), FileError> {
        disk::write(&document::good_copy(&self.path), document::to_text(value).as_bytes())
    }
}

impl<T: Document> ItemFile<T> for OwnFile<T> {
    fn new(path: PathBuf) -> Self {
        Self::new(path)
    }

    fn read(path: &Path) -> Result<(Self, Loaded<T>), FileError> {
        Ok(Self::of(path, Reading::of(path)?))
    }

    fn path(&self) -> &Path {
        &self.path
    }

    fn save_now(&self, value: &T) -> Result<(), FileError> {
        self.write(value, &|_| ())?;
        self.write_good_copy(value)
    }
}
