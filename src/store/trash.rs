//! The trash folder. Whatever leaves a household's data goes here first.

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::{SignedDuration, Timestamp};

use super::error::FileError;
use super::folder::DataFolder;
use super::{disk, document};

/// How long a set that its owner deleted is kept. All else in the trash stays for good.
const SETS_STAY: SignedDuration = SignedDuration::from_hours(30 * 24);

/// A file or a folder in the trash.
#[derive(Clone, Debug)]
pub struct Trashed {
    was: PathBuf,
    now: PathBuf,
}

/// Moves a folder, or a file with its good copy, to the trash.
pub fn put(data: &DataFolder, path: &Path) -> Result<Trashed, FileError> {
    put_in(&data.trash(), path)
}

/// As [`put`], for a set that its owner deletes. Those deleted long ago make room.
pub fn put_set(data: &DataFolder, folder: &Path) -> Result<Trashed, FileError> {
    let bin = data.trash().join("sets");
    let deleted_at = |folder: &Path| {
        let (seconds, _) = folder.file_name()?.to_str()?.split_once('-')?;
        Timestamp::from_second(seconds.parse().ok()?).ok()
    };
    for old in disk::visible_in(&bin) {
        if deleted_at(&old).is_some_and(|time| Timestamp::now().duration_since(time) > SETS_STAY) {
            let _ = fs::remove_dir_all(old);
        }
    }
    put_in(&bin, folder)
}

fn put_in(bin: &Path, path: &Path) -> Result<Trashed, FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let now = disk::free_path(&bin.join(format!("{}-{name}", Timestamp::now().as_second())));
    move_with_good_copy(path, &now)?;
    Ok(Trashed { was: path.to_owned(), now })
}

impl Trashed {
    pub fn place(&self) -> &Path {
        &self.now
    }

    pub fn restore(&self) -> Result<(), FileError> {
        move_with_good_copy(&self.now, &disk::free_path(&self.was))
    }
}

/// The good copy goes first: left behind by a kill, it would bring the file back.
fn move_with_good_copy(from: &Path, to: &Path) -> Result<(), FileError> {
    let copy = document::good_copy(from);
    if copy.exists() {
        relocate(&copy, &document::good_copy(to))?;
    }
    relocate(from, to)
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
