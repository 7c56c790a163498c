//! Sheets from files.

use std::path::Path;

use super::disk;
use super::error::{Cause, FileError};
use crate::sheets::{MAX_BYTES, Problem, Sheet};

pub fn read(path: &Path) -> Result<Sheet, FileError> {
    parse(path, &disk::read(path, MAX_BYTES)?)
}

/// For the bytes of `path`, once they have been read.
pub fn parse(path: &Path, bytes: &[u8]) -> Result<Sheet, FileError> {
    let locale = sys_locale::get_locale().unwrap_or_default();
    Sheet::from_file(bytes, &locale).map_err(|problem| FileError::new(path, problem))
}

impl From<Problem> for Cause {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem.to_string())
    }
}
