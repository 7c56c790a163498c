//! Keeps a second copy of the program from writing what the first is using.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::disk;
use super::error::{Cause, FileError};

/// Held until dropped, or until its process dies.
#[derive(Debug)]
pub struct Lock {
    name: PathBuf,
    _file: Option<File>,
}

impl Lock {
    /// Locks a hidden file beside `path`, since `path` itself is replaced by every save.
    ///
    /// Where no lock can be made, as in a read-only folder, play goes on and saving warns.
    pub fn take(path: &Path) -> Result<Self, FileError> {
        let _ = std::fs::create_dir_all(disk::folder_of(path));
        let name = disk::beside(path, ".", ".lock");
        let file = File::options().create(true).truncate(false).write(true).open(&name).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(FileError::new(path, Cause::InUse)),
            _ => Ok(Self { name, _file: file }),
        }
    }

    /// One that was deleted along with its folder keeps nobody out.
    pub fn is_in_place(&self) -> bool {
        self.name.exists()
    }
}
