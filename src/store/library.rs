//! A household's series, face sets and question packs: finding, opening and deleting them.
//!
//! All of it waits for the disk, and it mends what it can, so it is for the one window that has
//! the data folder.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::StdRng;
use sha2::{Digest, Sha256};

use super::document::{self, Document, Loaded};
use super::error::FileError;
use super::folder::DataFolder;
use super::lock::Lock;
use super::own_file::OwnFile;
use super::pictures::{self, Picture};
use super::trash;
use super::{conflict, disk};
use crate::base::text;
use crate::words::say;

/// A kind of document of which a household has many.
pub trait Item: Document + Clone + PartialEq {
    type Id: Copy + Eq + Hash + Display;
    const LONGEST_NAME: usize;
    /// The name of its file, for a kind that has a folder to each item.
    const FILE_IN_FOLDER: Option<&str> = None;

    fn folder(data: &DataFolder) -> PathBuf;
    fn id(&self) -> Self::Id;
    fn name(&self) -> &str;
    /// The same contents as an item of its own.
    #[must_use]
    fn copied_as(self, name: String, rng: &mut StdRng) -> Self;

    /// Refuses a file before it is read.
    fn check_place(_file: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn pictures(&self, _file: &Path, _data: &DataFolder) -> BTreeSet<Picture> {
        BTreeSet::new()
    }

    /// Called once every item has been read, with the pictures that they use.
    fn tidy(_data: &DataFolder, _used: &BTreeSet<Picture>) {}
}

pub struct Stored<T> {
    pub value: T,
    pub file: OwnFile<T>,
}

/// Where a new item is saved.
pub fn home<T: Item>(data: &DataFolder, id: T::Id) -> PathBuf {
    match T::FILE_IN_FOLDER {
        Some(file) => T::folder(data).join(id.to_string()).join(file),
        None => T::folder(data).join(format!("{id}.ron")),
    }
}

/// Every item's file. A copy's name is longer than its original's, so it comes later.
pub fn paths<T: Item>(data: &DataFolder) -> Vec<PathBuf> {
    let mut paths = match T::FILE_IN_FOLDER {
        None => disk::ron_files(&T::folder(data)),
        Some(file) => {
            let folders = disk::visible_in(&T::folder(data));
            let mut files: Vec<_> = folders.iter().flat_map(|it| disk::ron_files(it)).collect();
            files.retain(|it| conflict::original_of(it).as_ref().unwrap_or(it).ends_with(file));
            files
        }
    };
    paths.sort_by_key(|path| path.as_os_str().len());
    paths
}

/// One file alone, or else a warning that says why not.
pub fn open<T: Item>(path: &Path) -> Loaded<Option<Stored<T>>> {
    match T::check_place(path).and_then(|()| OwnFile::open(path)) {
        Ok((file, Loaded { value, warnings })) => {
            Loaded { value: Some(Stored { value, file }), warnings }
        }
        Err(error) => {
            // A set's pictures are still its owner's, so its folder is left as it is.
            let error =
                if T::FILE_IN_FOLDER.is_some() { error } else { document::set_aside(error) };
            let warning = say!(file_not_opened, kind = T::kind(), cause = error.to_string());
            Loaded { value: None, warnings: vec![warning] }
        }
    }
}

/// Hands over each item as it is read, so that they are never all in memory.
pub fn open_each<T: Item>(data: &DataFolder, mut take: impl FnMut(Loaded<Option<Stored<T>>>)) {
    let (mut ids, mut used, mut read_all) = (HashSet::new(), BTreeSet::new(), true);
    for path in paths::<T>(data) {
        let mut loaded = open::<T>(&path);
        if let Some(Stored { value, .. }) = &loaded.value {
            pictures::recover(data, &value.pictures(&path, data));
            if is_conflict_copy(&path, value) {
                loaded = adopt(data, &path, value.clone());
            }
        }
        if let Some(Stored { value, file }) = &mut loaded.value {
            // A file or a folder that was copied by hand is an item of its own.
            let home = home::<T>(data, value.id());
            if (home != file.path() && home.exists()) || ids.contains(&value.id()) {
                let rng = &mut rng_for(thing::<T>(file.path()));
                *value = value.clone().copied_as(value.name().to_owned(), rng);
            }
            ids.insert(value.id());
            used.extend(value.pictures(file.path(), data));
        }
        read_all &= loaded.value.is_some();
        take(loaded);
    }
    if read_all {
        T::tidy(data, &used);
    }
}

/// Every item that opens, and every warning.
pub fn open_all<T: Item>(data: &DataFolder) -> Loaded<Vec<Stored<T>>> {
    let (mut value, mut warnings) = (Vec::new(), Vec::new());
    open_each(data, |loaded| {
        value.extend(loaded.value);
        warnings.extend(loaded.warnings);
    });
    Loaded { value, warnings }
}

/// Returns its place in the trash.
pub fn delete<T: Item>(data: &DataFolder, file: &Path) -> Result<PathBuf, FileError> {
    trash::delete(data, thing::<T>(file))
}

/// What a file manager shows of an item: its folder if it has one, or else its file.
fn thing<T: Item>(file: &Path) -> &Path {
    if T::FILE_IN_FOLDER.is_some() { disk::folder_of(file) } else { file }
}

/// Gives the same id each time, so that a copy stays chosen.
fn rng_for(path: &Path) -> StdRng {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    StdRng::from_seed(Sha256::digest(name).into())
}

fn is_conflict_copy<T: Item>(path: &Path, value: &T) -> bool {
    conflict::original_of(path).is_some_and(|original| {
        T::FILE_IN_FOLDER.is_some()
            || document::read::<T>(&original).is_ok_and(|it| it.value.id() == value.id())
    })
}

/// Makes a conflict copy an item of its own, under a name that says what it is.
fn adopt<T: Item>(data: &DataFolder, path: &Path, value: T) -> Loaded<Option<Stored<T>>> {
    let room = T::LONGEST_NAME.saturating_sub(text::length(&say!(file_conflict_name, name = "")));
    let name = say!(file_conflict_name, name = text::clip(value.name(), room));
    let mut copy = value.clone().copied_as(name, &mut rng_for(path));
    if document::exists(&home::<T>(data, copy.id())) {
        copy = value.clone().copied_as(copy.name().to_owned(), &mut rand::make_rng());
    }
    let home = home::<T>(data, copy.id());
    let moved = || {
        let _lock = Lock::take(path)?;
        let places = value.pictures(path, data).into_iter().zip(copy.pictures(&home, data));
        for ((_, from), (_, to)) in places {
            if from.is_file() && !from.is_symlink() && !to.exists() {
                disk::copy(&from, &to)?;
            }
        }
        document::save(&home, &copy)?;
        trash::put(data, path)
    };
    let (kind, name) = (T::kind(), value.name());
    match moved() {
        Ok(_) => {
            let warning = say!(file_conflict_listed, kind, name, copy = copy.name());
            Loaded { warnings: vec![warning], ..open(&home) }
        }
        Err(error) => {
            let warning = say!(file_conflict_not_listed, kind, name, cause = error.to_string());
            Loaded { value: None, warnings: vec![warning] }
        }
    }
}
