//! Why something that a phone has sent is not on disk.

use crate::art::photo::MAX_FILE_BYTES;
use crate::faces::set::{MAX_FACES, MAX_NAME};
use crate::store::error::FileError;
use crate::words::say;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotTaken {
    #[error("{}", say!(upload_closed))]
    Closed,
    #[error("{}", say!(phone_no_seat))]
    NoSeat,
    #[error("{}", say!(faces_long_name, most = MAX_NAME))]
    LongName,
    #[error("{}", say!(faces_too_many, most = MAX_FACES))]
    Full,
    #[error("{}", say!(upload_repeat))]
    Repeat,
    #[error("{}", say!(upload_too_large, megabytes = MAX_FILE_BYTES >> 20))]
    TooLarge,
    #[error("{}", say!(upload_interrupted))]
    Interrupted,
    #[error("{}", say!(upload_unread, cause = .0))]
    Unread(String),
    #[error("{}", say!(upload_unsaved, cause = .0))]
    Unsaved(String),
}

impl From<FileError> for NotTaken {
    fn from(error: FileError) -> Self {
        Self::Unsaved(error.as_clause())
    }
}
