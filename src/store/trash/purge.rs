//! Deleting for good.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::entry::owned_pictures;
use super::{Content, Entry, list, remove};
use crate::faces::set::FaceSet;
use crate::series::Series;
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::library::{self, Item, ItemFile};
use crate::store::pictures::{self, Picture};
use crate::store::sets::SetFolder;
use crate::store::{disk, document};

/// Removes the entries, and each copy of their pictures that nothing else uses.
///
/// The pictures go first, so that a failure leaves the entries in sight for another try.
pub fn purge(data: &DataFolder, entries: &[Entry]) -> Result<(), FileError> {
    let doomed = BTreeSet::from_iter(entries.iter().map(|entry| &entry.place));
    let mut staying = list(data);
    staying.retain(|entry| !doomed.contains(&entry.place));
    let theirs = BTreeSet::from_iter(entries.iter().flat_map(|entry| entry.pictures.clone()));
    let unwanted = &theirs - &owned_pictures(&staying);
    if !unwanted.is_empty() {
        let Usage { used, mut folders } = Usage::of(data, &staying);
        pictures::recover(data, &used);
        let used = BTreeSet::from_iter(used.into_iter().map(|(_, place)| place));
        let names = BTreeSet::from_iter(unwanted.iter().map(|id| PathBuf::from(id.file_name())));
        folders.insert(super::pictures(data));
        for picture in folders.iter().flat_map(|folder| disk::visible_in(folder)) {
            let name = PathBuf::from(picture.file_name().unwrap_or_default());
            if names.contains(&name) && !used.contains(&picture) {
                remove(&picture)?;
            }
        }
    }
    entries.iter().try_for_each(|entry| {
        document::extras(&entry.place).iter().chain([&entry.place]).try_for_each(|it| remove(it))
    })
}

#[derive(Default)]
struct Usage {
    used: BTreeSet<Picture>,
    /// The folders of pictures whose every user could be read.
    folders: BTreeSet<PathBuf>,
}

impl Usage {
    fn of(data: &DataFolder, trash: &[Entry]) -> Self {
        let mut usage = Self::default();
        let players = pictures::of_saved_roster(data);
        let unread_series =
            usage.add::<Series>(data, &library::paths_with_all_copies::<Series>(data));
        if unread_series.is_empty() && players.is_some() {
            usage.folders.insert(data.photos());
        }
        usage.used.extend(players.into_iter().flatten());

        let deleted = trash.iter().filter(|entry| matches!(entry.content, Content::Set(_)));
        let mut sets = library::paths::<FaceSet>(data);
        sets.extend(deleted.map(|entry| SetFolder::new(&entry.place).file()));
        let folders = |files: &[PathBuf]| {
            let folders = files.iter().flat_map(|file| SetFolder::of_file(file).picture_folders());
            BTreeSet::from_iter(folders)
        };
        let unread_sets = usage.add::<FaceSet>(data, &sets);
        usage.folders.extend(&folders(&sets) - &folders(&unread_sets));
        usage
    }

    /// Returns the files that could not be read whole.
    fn add<T: Item>(&mut self, data: &DataFolder, files: &[PathBuf]) -> Vec<PathBuf> {
        let mut unread = Vec::new();
        for file in files {
            let stored = library::read::<T>(file).ok().map(|loaded| loaded.value);
            self.used.extend(stored.iter().flat_map(|stored| stored.value.pictures(file, data)));
            if stored.is_none_or(|stored| !stored.file.lost().is_empty()) {
                unread.push(file.clone());
            }
        }
        unread
    }
}
