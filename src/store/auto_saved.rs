//! A small document, one to a household, that is saved whenever it has changed.

use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::sync::Arc;

use super::document::{self, Document};
use super::folder::DataFolder;
use super::own_file::OwnFile;
use super::writer::{Ticket, Writer};
use super::{conflict, disk, repair, trash};
use crate::words::say;

pub struct AutoSaved<T> {
    value: T,
    saved: Arc<T>,
    /// `None` while a file that could not be read is in the way, such as a newer version's.
    file: Option<OwnFile<T>>,
}

impl<T: Document + Clone + Default + PartialEq> AutoSaved<T> {
    /// Always gives something to go on with, and a warning for whatever went wrong.
    pub fn open(path: &Path, data: &DataFolder) -> (Self, Vec<String>) {
        let fresh = || Some(OwnFile::new(path.to_owned()));
        let (file, value, mut warnings) = match repair::open(path).map_err(repair::set_aside) {
            Ok((file, loaded)) => (Some(file), loaded.value, loaded.warnings),
            Err(error) if error.is_missing() => (fresh(), T::default(), Vec::new()),
            Err(error) => {
                let (kind, cause) = (T::kind(), error.to_string());
                if document::exists(path) {
                    (None, T::default(), vec![say!(file_not_opened_nor_saved, kind, cause)])
                } else {
                    (fresh(), T::default(), vec![say!(file_not_opened_the, kind, cause)])
                }
            }
        };
        let mut opened = Self { saved: Arc::new(value.clone()), value, file };
        warnings.extend(opened.take_in_conflict_copies(data));
        (opened, warnings)
    }

    /// Adds what only they have, and moves them to the trash. Returns a warning for each.
    pub fn take_in_conflict_copies(&mut self, data: &DataFolder) -> Vec<String> {
        let Some(file) = &self.file else { return Vec::new() };
        let mut warnings = Vec::new();
        for copy in disk::ron_files(data.root()) {
            if conflict::original_of(&copy).as_deref() == Some(file.path())
                && let Ok(theirs) = document::read::<T>(&copy)
                && let Ok(trashed) = trash::put(data, &copy)
            {
                self.value.take_in(theirs.value);
                let (kind, file) = (T::kind(), document::shown(&trashed));
                warnings.push(say!(file_conflict_taken_in, kind, file));
            }
        }
        warnings
    }

    pub fn save_if_changed(&mut self, writer: &Writer) -> Option<Ticket> {
        let file = self.file.as_ref().filter(|_| self.value != *self.saved)?;
        self.saved = Arc::new(self.value.clone());
        Some(file.save(writer, Arc::clone(&self.saved)))
    }

    pub fn save_if_missing(&self, writer: &Writer) {
        if let Some(file) = &self.file {
            file.save_if_missing(writer, Arc::clone(&self.saved));
        }
    }
}

impl<T> Deref for AutoSaved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for AutoSaved<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
