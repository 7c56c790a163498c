//! A household's own sets. All of it reads or writes the disk, so none of it is for the UI thread.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use super::delivery::Delivery;
use super::{OpenSet, SetFolder};
use crate::base::text;
use crate::faces::set::SetId;
use crate::faces::{naming, standard};
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::{disk, document};

const DAY: Duration = Duration::from_hours(24);
const SECONDS_IN_TRASH: i64 = 30 * DAY.as_secs() as i64;

#[derive(Clone, Debug)]
pub struct Library {
    sets: PathBuf,
    trash: PathBuf,
}

#[derive(Debug, Default)]
pub struct Listing {
    /// In order of name.
    pub sets: Vec<OpenSet>,
    /// Why each of the others could not be opened. Their folders are left alone.
    pub problems: Vec<String>,
}

/// A set in the trash.
#[derive(Clone, Debug)]
pub struct Deleted {
    was: PathBuf,
    now: PathBuf,
}

impl Library {
    pub fn new(data: &DataFolder) -> Self {
        Self { sets: data.sets(), trash: data.trash().join("sets") }
    }

    /// For the one window that has the data folder, since it mends what it can.
    pub fn list(&self) -> Listing {
        self.clear_leftovers();
        let mut listing = Listing::default();
        let mut ids = BTreeSet::new();
        for folder in self.folders() {
            let opened = folder.open().and_then(|mut open| {
                // A folder that was copied by hand, or kept twice by a backup, is a set of its own.
                let home = self.folder_for(open.set.id);
                if (home != folder && home.file().exists()) || !ids.insert(open.set.id) {
                    open.set.id = SetId::random(&mut rand::rng());
                    folder.save(&open.set)?;
                }
                Ok(open)
            });
            match opened {
                Ok(open) => listing.sets.push(open),
                Err(error) => listing.problems.push(error.to_string()),
            }
        }
        listing.sets.sort_by_cached_key(|open| text::alphabet_key(&open.set.name));
        listing
    }

    /// An import that was killed leaves pictures without a set. After a day they go in the trash.
    fn clear_leftovers(&self) {
        for folder in folders_in(&self.sets).into_iter().map(SetFolder::new) {
            let age =
                fs::metadata(folder.path()).ok().and_then(|it| it.modified().ok()?.elapsed().ok());
            let has_set =
                [folder.file(), document::good_copy(&folder.file())].iter().any(|it| it.exists());
            if !has_set && folder.wholes().is_dir() && age.is_some_and(|age| age > DAY) {
                let _ = self.delete(&folder);
            }
        }
    }

    /// A folder without a set's file is one that an import has yet to finish.
    fn folders(&self) -> impl Iterator<Item = SetFolder> {
        folders_in(&self.sets).into_iter().map(SetFolder::new).filter(|it| it.file().exists())
    }

    /// Where a new set will live. Nothing is there until the set is saved.
    pub fn folder_for(&self, id: SetId) -> SetFolder {
        SetFolder::new(self.sets.join(id.to_string()))
    }

    /// Copies a set, or installs a shared one. It gets a new id, and a name that no other set has.
    pub fn add(&self, from: &OpenSet) -> Result<OpenSet, FileError> {
        let others: Vec<_> = self.folders().filter_map(|folder| folder.read().ok()).collect();
        let taken = others.iter().map(|open| &open.set.name).chain([&standard::set().name]);
        let set = from.set.copied(&naming::apart(&from.set.name, taken), &mut rand::rng());
        let folder = self.folder_for(set.id);
        let delivery = Delivery::to(&folder);
        for id in from.card_ids() {
            from.card(id).map_or(Ok(()), |bytes| delivery.put_card(id, &bytes))?;
        }
        let wholes = set.photos().filter_map(|photo| Some(photo.cut_from?.whole));
        for id in wholes.collect::<BTreeSet<_>>() {
            let bytes = from.folder().and_then(|folder| folder.read_whole(id));
            bytes.map_or(Ok(()), |bytes| delivery.put_whole(id, &bytes))?;
        }
        delivery.keep_as(&set)?;
        Ok(folder.with(set))
    }

    pub fn delete(&self, folder: &SetFolder) -> Result<Deleted, FileError> {
        let now = Timestamp::now().as_second();
        let name = format!("{now}-{}", SetId::random(&mut rand::rng()));
        let deleted = Deleted { was: folder.path().to_owned(), now: self.trash.join(name) };
        let moved =
            fs::create_dir_all(&self.trash).and_then(|()| disk::rename(&deleted.was, &deleted.now));
        moved.map_err(|error| FileError::new(&deleted.was, error))?;
        self.empty_trash(now - SECONDS_IN_TRASH);
        Ok(deleted)
    }

    pub fn restore(&self, deleted: &Deleted) -> Result<OpenSet, FileError> {
        let place = match deleted.was.exists() {
            true => self.folder_for(SetId::random(&mut rand::rng())),
            false => SetFolder::new(&deleted.was),
        };
        disk::rename(&deleted.now, place.path()).map_err(|it| FileError::new(&deleted.now, it))?;
        place.read()
    }

    fn empty_trash(&self, deleted_before: i64) {
        let deleted_at = |folder: &Path| -> Option<i64> {
            folder.file_name()?.to_str()?.split_once('-')?.0.parse().ok()
        };
        for folder in folders_in(&self.trash) {
            if deleted_at(&folder).is_some_and(|time| time < deleted_before) {
                let _ = fs::remove_dir_all(folder);
            }
        }
    }
}

fn folders_in(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut folders: Vec<_> = visible.map(|entry| entry.path()).filter(|p| p.is_dir()).collect();
    folders.sort();
    folders
}
