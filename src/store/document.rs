//! One versioned RON file, with a good copy beside it to fall back on.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::disk;
use super::error::{Cause, FileError};

pub const MAX_BYTES: u64 = 64 << 20;

/// A kind of stored file. Its first field is `version`.
pub trait Document: Serialize + DeserializeOwned {
    /// What players call it: "saved series".
    const KIND: &'static str;
    const VERSION: u32;
    /// Anything nested deeper than this is written on one line.
    const LINE_DEPTH: usize = 2;

    /// Refuses contents that parse but make no sense.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Debug)]
pub struct Loaded<T> {
    pub value: T,
    /// Says so when the file was damaged and its good copy stood in.
    pub warning: Option<String>,
}

pub fn to_text<T: Document>(value: &T) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(T::LINE_DEPTH);
    let text = ron::ser::to_string_pretty(value, style.indentor("  ").new_line("\n"));
    text.expect("documents hold only what RON can write") + "\n"
}

/// Reads a document, also as Notepad saves it: with a byte-order mark, or in UTF-16.
pub fn parse<T: Document>(bytes: &[u8]) -> Result<T, Cause> {
    let damaged = |detail: String| Cause::Damaged {
        kind: T::KIND,
        detail: crate::base::text::clip(&detail, 200).to_owned(),
    };
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(version) = stated_version(&text).filter(|&version| version > T::VERSION) {
        return Err(Cause::Newer(version));
    }
    if malformed {
        return Err(damaged("it is not UTF-8 or UTF-16 text".into()));
    }
    let value: T = ron::from_str(&text)
        .map_err(|error| damaged(format!("line {}: {}", error.span.start.line, error.code)))?;
    value.check().map_err(damaged)?;
    Ok(value)
}

/// Found without parsing, since a newer format may not parse at all.
fn stated_version(text: &str) -> Option<u32> {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
    let mut next_word = || words.find(|word| !word.is_empty());
    (0..2).find(|_| next_word() == Some("version"))?;
    next_word()?.parse().ok()
}

pub fn good_copy(path: &Path) -> PathBuf {
    disk::beside(path, "", ".bak")
}

/// The good copy gets the same bytes afterwards, so it never holds anything but our own writing.
pub fn save<T: Document>(path: &Path, value: &T) -> Result<(), FileError> {
    let text = to_text(value);
    disk::write(path, text.as_bytes())?;
    disk::write(&good_copy(path), text.as_bytes())
}

fn read_one<T: Document>(path: &Path) -> Result<T, FileError> {
    parse(&disk::read(path, MAX_BYTES)?).map_err(|cause| FileError::new(path, cause))
}

/// Reads the file, or its good copy if it is damaged. Changes nothing on disk.
pub fn read<T: Document>(path: &Path) -> Result<Loaded<T>, FileError> {
    match read_one(path) {
        Ok(value) => Ok(Loaded { value, warning: None }),
        Err(error) if error.is_damage() => match read_one(&good_copy(path)) {
            Ok(value) => Ok(Loaded {
                value,
                warning: Some(format!(
                    "A {} was damaged, so its last good copy was used: {}",
                    T::KIND,
                    path.display()
                )),
            }),
            Err(_) => Err(error),
        },
        Err(error) => Err(error),
    }
}

/// As [`read`], for a file that will be written again: a damaged one is set aside and restored.
pub fn open<T: Document>(path: &Path) -> Result<Loaded<T>, FileError> {
    let loaded = read::<T>(path)?;
    // A copy, so that no kill can leave the place empty. If the disk refuses, the next save warns.
    if loaded.warning.is_some() && std::fs::copy(path, aside(path)).is_ok() {
        let _ = save(path, &loaded.value);
    }
    Ok(loaded)
}

/// As [`open`], for a file in the data folder: one beyond repair is moved out of the way.
pub fn open_own<T: Document>(path: &Path) -> Result<Loaded<T>, FileError> {
    open(path).map_err(|mut error| {
        let new_place = aside(path);
        if error.is_damage() && disk::rename(path, &new_place).is_ok() {
            let _ = disk::rename(&good_copy(path), &good_copy(&new_place));
            error.path = new_place;
        }
        error
    })
}

fn aside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| disk::beside(path, "", &format!(".damaged-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}
