//! What can go wrong with a file, in words for players.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("{}", plain(.0))]
    Io(#[from] io::Error),
    #[error("it is damaged, or is not a {kind} ({detail})")]
    Damaged { kind: &'static str, detail: String },
    #[error("a newer Parlour wrote it (format {0}); update Parlour to open it")]
    Newer(u32),
    #[error("it is larger than {} MB", .0 >> 20)]
    TooLarge(u64),
    #[error("another copy of Parlour is using it")]
    InUse,
    #[error("{0}")]
    Refused(String),
}

impl FileError {
    pub fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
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
        NotFound => "there is no such file or folder".into(),
        StorageFull | QuotaExceeded => "the disk is full".into(),
        ReadOnlyFilesystem => "the folder is read-only".into(),
        PermissionDenied => "it is read-only or belongs to someone else".into(),
        IsADirectory => "it is a folder, not a file".into(),
        NotADirectory => "a file is in the place of its folder".into(),
        _ => error.to_string(),
    }
}
