//! Taking another copy of an item into a library, from a backup and a conflict copy alike.

use std::path::{Path, PathBuf};

use super::document;
use super::error::FileError;
use super::folder::DataFolder;
use super::library::{self, Index, Item, ItemFile, Stored};

#[derive(Debug, PartialEq, Eq)]
pub enum Merged {
    /// There was nothing new in it.
    Known,
    Updated,
    /// The library had no copy of it.
    Added,
    /// The two could not be made one, so it is now an item of its own, with this name.
    KeptApart(String),
}

/// A copy on its way in.
pub struct Incoming<'a, T> {
    pub item: &'a T,
    /// What to call it, should it be kept apart.
    pub name_apart: &'a str,
    /// Puts its pictures where an item in this file needs them.
    pub bring_pictures: &'a mut dyn FnMut(&Path) -> Result<(), FileError>,
}

/// Merges it with the item at `ours`, or else adds it. Returns the file that now holds it.
///
/// It only ever adds, so doing it twice, or after a failure, does no harm.
pub fn take_in<T: Item>(
    data: &DataFolder,
    index: &mut Index<T>,
    ours: Option<&Path>,
    incoming: Incoming<T>,
) -> Result<(Merged, PathBuf), FileError> {
    let Incoming { item: theirs, name_apart, bring_pictures } = incoming;
    if let Some(path) = ours {
        let Stored { value, file } = library::read::<T>(path)?.value;
        if let Some(merged) = value.merged(theirs) {
            bring_pictures(path)?;
            index.add(path, &merged);
            if merged == value {
                return Ok((Merged::Known, path.to_owned()));
            }
            file.save_now(&merged)?;
            return Ok((Merged::Updated, path.to_owned()));
        }
        // It may have been kept apart last time.
        let holds_it = |path: &&PathBuf| {
            let other = library::read::<T>(path).map(|loaded| loaded.value.value);
            other.is_ok_and(|other| other.merged(theirs).is_some_and(|merged| merged == other))
        };
        if let Some(path) = index.paths().find(holds_it) {
            bring_pictures(path)?;
            return Ok((Merged::Known, path.clone()));
        }
    }
    let item = as_new_item(data, index, theirs, ours.map_or(theirs.name(), |_| name_apart));
    let path = library::home::<T>(data, item.id());
    bring_pictures(&path)?;
    T::File::new(path.clone()).save_now(&item)?;
    index.add(&path, &item);
    Ok((ours.map_or(Merged::Added, |_| Merged::KeptApart(item.name().to_owned())), path))
}

/// With an id that is free, and a name that is, if its kind needs one.
fn as_new_item<T: Item>(data: &DataFolder, index: &Index<T>, theirs: &T, name: &str) -> T {
    let mut item = theirs.clone().named_apart(name, &Vec::from_iter(index.names()));
    // A file that cannot be read, such as a newer version's, has its place too.
    let is_taken = |item: &T| {
        index.has_id(item.id()) || document::exists(&library::home::<T>(data, item.id()))
    };
    let rng = &mut library::rng_for(Path::new(&theirs.id().to_string()));
    while is_taken(&item) {
        let name = item.name().to_owned();
        item = item.copied_as(name, rng);
    }
    item
}
