//! What can go wrong with a file, in words for players.

use std::io;
use std::path::{Path, PathBuf};

use crate::words::say;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

/// Each is a clause, to follow a file's name.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("{}", plain(.0))]
    Io(#[from] io::Error),
    #[error("{}", say!(file_damaged, kind, detail))]
    Damaged { kind: &'static str, detail: String },
    #[error("{}", say!(file_newer, version = .0))]
    Newer(u32),
    #[error("{}", say!(file_too_large, megabytes = .0 >> 20))]
    TooLarge(u64),
    #[error("{}", say!(file_would_be_too_large, megabytes = .0 >> 20))]
    WouldBeTooLarge(u64),
    #[error("{}", say!(file_in_use))]
    InUse,
    #[error("{0}")]
    Refused(String),
}

impl FileError {
    pub fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }

    pub fn refused(path: &Path, cause: impl ToString) -> Self {
        Self::new(path, Cause::Refused(cause.to_string()))
    }

    /// Whether the fault is in the file's contents, and trying again cannot help.
    pub fn is_damage(&self) -> bool {
        matches!(self.cause, Cause::Damaged { .. } | Cause::TooLarge(_))
    }

    /// For the middle of a sentence. A full disk is no one file's fault.
    pub fn as_clause(&self) -> String {
        match &self.cause {
            Cause::Io(error) if error.kind() == io::ErrorKind::StorageFull => plain(error),
            cause => format!("{cause} ({})", self.path.display()),
        }
    }

    pub fn is_missing(&self) -> bool {
        matches!(&self.cause, Cause::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

fn plain(error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => say!(file_not_found).into(),
        StorageFull | QuotaExceeded => say!(file_disk_full).into(),
        ReadOnlyFilesystem => say!(file_folder_read_only).into(),
        PermissionDenied => say!(file_not_allowed).into(),
        IsADirectory => say!(file_is_folder).into(),
        NotADirectory | AlreadyExists => say!(file_in_place_of_folder).into(),
        InvalidFilename => say!(file_bad_name).into(),
        FileTooLarge => say!(file_too_large_for_disk).into(),
        // The system's own words, without its number for them.
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_owned(),
    }
}
