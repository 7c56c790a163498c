//! A file that Parlour writes again and again, and never over what something else put there.

use std::hash::{DefaultHasher, Hasher};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::document::{self, Document, Loaded, MAX_BYTES};
use super::error::FileError;
use super::writer::{Finding, Ticket, Work, Writer};
use super::{conflict, disk};

#[derive(Clone, Debug)]
pub struct OwnFile<T> {
    path: PathBuf,
    /// A fingerprint of what was last read or written. Only the writer's thread looks.
    known: Arc<Mutex<Option<u64>>>,
    holds: PhantomData<fn(T)>,
}

impl<T: Document + Clone> OwnFile<T> {
    /// One that does not exist yet.
    pub fn new(path: PathBuf) -> Self {
        Self { path, known: Arc::default(), holds: PhantomData }
    }

    /// Mends the file from its good copy if need be, and keeps what a save would destroy.
    pub fn open(path: &Path) -> Result<(Self, Loaded<T>), FileError> {
        let (loaded, bytes) = document::open(path)?;
        let known = Arc::new(Mutex::new(Some(fingerprint(&bytes))));
        Ok((Self { known, ..Self::new(path.to_owned()) }, loaded))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&self, writer: &Writer, value: Arc<T>) -> Ticket {
        self.save_after(writer, value, || Ok(()))
    }

    /// For when something else has deleted files.
    pub fn save_if_missing(&self, writer: &Writer, value: Arc<T>) {
        if !self.path.exists() {
            self.save(writer, value);
        }
    }

    /// As [`Self::save`], but only once `first` has succeeded.
    pub(super) fn save_after(
        &self,
        writer: &Writer,
        value: Arc<T>,
        first: impl Fn() -> Result<(), FileError> + Send + 'static,
    ) -> Ticket {
        let (file, for_copy) = (self.clone(), Arc::clone(&value));
        let write: Work = Box::new(move |tell| {
            first()?;
            file.write(&value, tell)
        });
        let path = self.path.clone();
        let good_copy: Work = Box::new(move |_| {
            disk::write(&document::good_copy(&path), document::to_text(&*for_copy).as_bytes())
        });
        writer.run_steps(self.path.clone(), vec![write, good_copy])
    }

    fn write(&self, value: &T, tell: &dyn Fn(Finding)) -> Result<(), FileError> {
        let path = &self.path;
        let bytes = document::to_bytes(value, MAX_BYTES).map_err(|it| FileError::new(path, it))?;
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        match disk::read(path, MAX_BYTES) {
            Ok(found) if found == bytes || Some(fingerprint(&found)) == *known => {}
            Ok(found) => {
                match document::load::<T>(path, &found) {
                    Err(error) if error.is_damage() => drop(document::keep_aside(path, "damaged")?),
                    _ => disk::write(&conflict::name_for_copy(path), &found)?,
                }
                *known = Some(fingerprint(&found));
                tell(Finding::Changed(path.clone()));
            }
            Err(error) if error.is_damage() => drop(document::keep_aside(path, "damaged")?),
            Err(error) if !error.is_missing() => return Err(error),
            Err(_) if known.take().is_some() => tell(Finding::Deleted),
            Err(_) => {}
        }
        disk::write_through(path, &bytes)?;
        *known = Some(fingerprint(&bytes));
        Ok(())
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
