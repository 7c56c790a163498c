//! The trash folder, which players know as Recently deleted.
//!
//! Whatever leaves a household's data goes here, and stays until it is brought back or purged.

pub mod cards;
mod entry;
mod purge;
mod restore;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;

use super::error::FileError;
use super::folder::DataFolder;
use super::{disk, document};
pub use entry::{Content, Entry, list};
pub use purge::purge;
pub use restore::{Restored, restore};

const SPARE_COPIES: &str = "copies";

/// The pictures that have left their sets and games, each held once.
pub fn pictures(data: &DataFolder) -> PathBuf {
    data.trash().join("pictures")
}

/// Takes a conflict copy whose contents have been merged. Returns its new place.
pub fn put(data: &DataFolder, path: &Path) -> Result<PathBuf, FileError> {
    put_in(&data.trash().join(SPARE_COPIES), path)
}

/// Takes the file or folder of a series, set or pack that its owner deletes. Returns its new place.
pub fn delete(data: &DataFolder, path: &Path) -> Result<PathBuf, FileError> {
    let library = disk::folder_of(path).file_name().unwrap_or_default();
    put_in(&data.trash().join(library), path)
}

fn put_in(bin: &Path, path: &Path) -> Result<PathBuf, FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let place = disk::free_path(&bin.join(format!("{}-{name}", Timestamp::now().as_second())));
    move_whole(path, &place)?;
    Ok(place)
}

/// When [`put_in`] took it, and what it was called before.
fn stamp(place: &Path) -> Option<(Timestamp, &str)> {
    let (seconds, name) = place.file_name()?.to_str()?.split_once('-')?;
    Some((Timestamp::from_second(seconds.parse().ok()?).ok()?, name))
}

/// What belongs to a file goes first: left behind by a kill, it would bring the file back.
fn move_whole(from: &Path, to: &Path) -> Result<(), FileError> {
    let extras = document::extras(from).into_iter().zip(document::extras(to));
    let extras = Vec::from_iter(extras.filter(|(from, _)| from.exists()));
    extras.iter().try_for_each(|(from, to)| relocate(from, to))?;
    if from.exists() || extras.is_empty() { relocate(from, to) } else { Ok(()) }
}

pub(super) fn relocate(from: &Path, to: &Path) -> Result<(), FileError> {
    let failed = |error| FileError::new(from, error);
    fs::create_dir_all(disk::folder_of(to)).map_err(|error| FileError::new(to, error))?;
    match disk::rename(from, to) {
        // One of the data folder's own folders may be a link to another disk.
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices && from.is_file() => {
            disk::copy(from, to)?;
            fs::remove_file(from).map_err(failed)
        }
        moved => moved.map_err(failed),
    }
}

/// Removes a file or a folder, if it is there. A link is removed, and never followed.
fn remove(path: &Path) -> Result<(), FileError> {
    let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    match removed {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(FileError::new(path, error)),
        _ => Ok(()),
    }
}
