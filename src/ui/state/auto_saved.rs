//! A small document that saves itself whenever it changes.

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use crate::store::document::{self, Document};
use crate::store::writer::Writer;
use crate::ui::state::notices::Notices;

pub struct AutoSaved<T> {
    value: T,
    saved: T,
    /// `None` while a file that could not be read is in the way, such as a newer version's.
    path: Option<PathBuf>,
}

impl<T: Document + Clone + Default + PartialEq + Send + 'static> AutoSaved<T> {
    pub fn open(path: PathBuf, notices: &mut Notices) -> Self {
        let (value, path) = match document::open_own::<T>(&path) {
            Ok(loaded) => {
                loaded.warning.into_iter().for_each(|warning| notices.warn(warning));
                (loaded.value, Some(path))
            }
            Err(error) if error.is_missing() => (T::default(), Some(path)),
            Err(error) => {
                let path = (!path.exists()).then_some(path);
                let fate = if path.is_none() { ", so changes to it will not be saved" } else { "" };
                notices.warn(format!("The {} could not be opened{fate}. {error}", T::kind()));
                (T::default(), path)
            }
        };
        Self { saved: value.clone(), value, path }
    }

    pub fn save_if_changed(&mut self, writer: &Writer) {
        if let Some(path) = self.path.as_ref().filter(|_| self.value != self.saved) {
            self.saved.clone_from(&self.value);
            writer.save(path.clone(), self.value.clone());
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
