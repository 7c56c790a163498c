//! One versioned RON file, with a good copy beside it to fall back on.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::disk;
use super::error::{Cause, FileError};
use super::library::ItemFile;
use super::migrate::Format;
use super::own_file::OwnFile;
use super::source::{self, Parsed};
use crate::base::text;
use crate::words::say;

pub const MAX_BYTES: u64 = 64 << 20;

/// A kind of stored file. Its first field is `version`.
pub trait Document: Format + Serialize + Send + Sync + 'static {
    /// Anything nested deeper than this is written on one line.
    const LINE_DEPTH: usize = 2;

    /// What players call it: "saved series".
    fn kind() -> &'static str;

    /// Refuses contents that parse but make no sense.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// Adds what only a conflict copy has, for a kind of which a household has just one.
    fn take_in(&mut self, _copy: Self) {}

    /// A clause for each thing that parses but will be passed over, such as a misspelt trait.
    fn typos(&self) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Debug)]
pub struct Loaded<T> {
    pub value: T,
    /// What had to be mended or passed over, each a whole message that names its file.
    pub warnings: Vec<String>,
}

pub fn to_text<T: Document>(value: &T) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(T::LINE_DEPTH);
    let text = ron::ser::to_string_pretty(value, style.indentor("  ").new_line("\n"));
    text.expect("documents hold only what RON can write") + "\n"
}

/// What to write, unless it would be refused when it is read.
pub fn to_bytes<T: Document>(value: &T, limit: u64) -> Result<Vec<u8>, Cause> {
    value.check().map_err(|cause| Cause::Refused(say!(file_would_be_unsound, cause)))?;
    let bytes = to_text(value).into_bytes();
    if bytes.len() as u64 > limit { Err(Cause::WouldBeTooLarge(limit)) } else { Ok(bytes) }
}

/// Reads `bytes`, which came from `path` or from inside it.
pub fn load<T: Document>(path: &Path, bytes: &[u8]) -> Result<Loaded<T>, FileError> {
    let Parsed { value, typos } = source::parse(bytes).map_err(|it| FileError::new(path, it))?;
    Ok(Loaded { value, warnings: Vec::from_iter(typos_in(path, typos)) })
}

#[cfg(test)]
pub fn parse<T: Document>(bytes: &[u8]) -> Result<T, Cause> {
    Ok(source::parse(bytes)?.value)
}

fn typos_in(path: &Path, typos: Vec<String>) -> Option<String> {
    const MOST_NAMED: usize = 20;
    let mut seen = std::collections::BTreeSet::new();
    let mut typos: Vec<_> = typos.into_iter().filter(|typo| seen.insert(typo.clone())).collect();
    if typos.len() > MOST_NAMED {
        let count = typos.split_off(MOST_NAMED).len();
        typos.push(say!(file_and_more, count));
    }
    typos.first()?;
    Some(say!(file_typos, typos = text::tidy(&typos.join("; ")), file = shown(path)))
}

pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

pub fn good_copy(path: &Path) -> PathBuf {
    disk::beside(path, "", ".bak")
}

/// Where a document that has outgrown one file goes on.
pub fn parts_folder(path: &Path) -> PathBuf {
    disk::beside(path, "", ".parts")
}

/// What moves, and is removed, along with a document.
pub fn extras(path: &Path) -> [PathBuf; 2] {
    [parts_folder(path), good_copy(path)]
}

/// Whether there is anything for [`read`] to try.
pub fn exists(path: &Path) -> bool {
    path.exists() || good_copy(path).exists()
}

/// Replaces the file, and then its good copy. Waits for the disk.
pub fn save<T: Document>(path: &Path, value: &T) -> Result<(), FileError> {
    let file = OwnFile::read(path).map_or_else(|_| OwnFile::new(path.to_owned()), |(file, _)| file);
    file.save_now(value)
}

/// Reads the file, or its good copy if it is damaged or missing. Changes nothing on disk.
pub fn read<T: Document>(path: &Path) -> Result<Loaded<T>, FileError> {
    Ok(Reading::of(path)?.loaded)
}

/// A copy, so that no kill can leave the place empty. The same bytes are kept only once.
pub(super) fn keep_aside(path: &Path, ending: &str) -> Result<PathBuf, FileError> {
    let bytes = disk::read(path, MAX_BYTES).ok();
    for name in names_aside(path, ending) {
        if !name.exists() {
            disk::copy(path, &name)?;
        } else if bytes.is_none() || disk::read(&name, MAX_BYTES).ok() != bytes {
            continue;
        }
        return Ok(name);
    }
    unreachable!("the names never run out")
}

pub(super) fn names_aside(path: &Path, ending: &str) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| disk::beside(path, "", &format!(".{ending}-{number}")))
}

/// A document, with the bytes that it came from.
pub(super) struct Reading<T> {
    pub loaded: Loaded<T>,
    pub bytes: Vec<u8>,
    /// Why the good copy stood in, if it did.
    pub fault: Option<FileError>,
}

impl<T: Document> Reading<T> {
    pub fn of(path: &Path) -> Result<Self, FileError> {
        let read = |path: &Path| {
            let bytes = disk::read(path, MAX_BYTES)?;
            Ok::<_, FileError>(Self { loaded: load(path, &bytes)?, bytes, fault: None })
        };
        let fault = match read(path) {
            Err(error) if error.is_damage() || error.is_missing() => error,
            other => return other,
        };
        let Self { mut loaded, bytes, .. } = match read(&good_copy(path)) {
            Ok(reading) => reading,
            // A good copy that is all there is must not be taken for nothing, and overwritten.
            Err(error) if fault.is_missing() && !error.is_missing() => return Err(error),
            Err(_) => return Err(fault),
        };
        let (kind, file) = (T::kind(), shown(path));
        let warning = match &fault.cause {
            Cause::Damaged { detail, .. } => say!(file_was_damaged, kind, file, cause = detail),
            Cause::Io(_) => say!(file_was_missing, kind, file),
            cause => say!(file_was_damaged, kind, file, cause = cause.to_string()),
        };
        loaded.warnings.insert(0, warning);
        Ok(Self { loaded, bytes, fault: Some(fault) })
    }
}
