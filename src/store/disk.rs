//! Reading with a limit, and writing so that a file is always its old or its new self.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{Cause, FileError};

/// The steps of a safe write, each of which the tests make fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteStep {
    Create,
    Write,
    Flush,
    Rename,
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let attempt = || {
        let about = fs::metadata(path)?;
        if about.is_dir() {
            return Err(Cause::Io(io::ErrorKind::IsADirectory.into()));
        }
        let mut bytes = Vec::new();
        if about.len() <= limit {
            bytes.reserve_exact(about.len() as usize);
            File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        }
        if about.len().max(bytes.len() as u64) > limit {
            return Err(Cause::TooLarge(limit));
        }
        Ok(bytes)
    };
    attempt().map_err(|cause| FileError::new(path, cause))
}

/// Replaces `path` with `bytes`, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, |file| file.write_all(bytes))
}

/// As [`write`], for a file that its owner may have made a link. The link stays.
pub fn write_through(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_with(path, |file| file.write_all(bytes))
}

/// As [`write_through`], for contents too large to hold in memory.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), FileError> {
    replace(&followed(path), fill)
}

pub fn copy(from: &Path, to: &Path) -> Result<(), FileError> {
    let mut from = File::open(from).map_err(|error| FileError::new(from, error))?;
    replace(to, |file| io::copy(&mut from, file).map(drop))
}

/// Where a link leads, even if nothing is there.
pub fn followed(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    // Links may lead round in a circle.
    std::iter::successors(Some(path.to_owned()), target).take(16).last().unwrap_or_default()
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), FileError> {
    // A fixed name, so that kills leave one stray file at most.
    let temporary = beside(path, ".", ".tmp");
    let attempt = || {
        fs::create_dir_all(folder_of(path))?;
        faults::check(path, WriteStep::Create)?;
        // Never write through a link that was left under that name.
        let _ = fs::remove_file(&temporary);
        let mut file = File::create_new(&temporary)?;
        faults::check(path, WriteStep::Write)?;
        fill(&mut file)?;
        faults::check(path, WriteStep::Flush)?;
        file.sync_all()?;
        drop(file);
        rename(&temporary, path)
    };
    attempt().map_err(|error| {
        let _ = fs::remove_file(&temporary);
        FileError::new(path, error)
    })
}

/// Renames for good: patient with virus scanners, and flushed where the system allows it.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    faults::check(to, WriteStep::Rename)?;
    let mut retries = if cfg!(windows) { 10 } else { 0 };
    while let Err(error) = fs::rename(from, to) {
        if retries == 0 || error.kind() == io::ErrorKind::NotFound {
            return Err(error);
        }
        retries -= 1;
        std::thread::sleep(Duration::from_millis(50));
    }
    if let Ok(folder) = File::open(folder_of(to)) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// A file in the same folder, with `prefix` and `suffix` around the same name.
pub fn beside(path: &Path, prefix: &str, suffix: &str) -> PathBuf {
    let mut name = OsString::from(prefix);
    name.push(path.file_name().unwrap_or_default());
    name.push(suffix);
    path.with_file_name(name)
}

pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// `path`, or if that is taken, the same with a number before its ending.
pub fn free_path(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let ending = path.extension().unwrap_or_default();
    let numbered =
        |number| path.with_file_name(format!("{stem}-{number}")).with_added_extension(ending);
    let mut names = std::iter::once(path.to_owned()).chain((2..).map(numbered));
    names.find(|path| !path.exists()).unwrap_or_default()
}

/// What is in a folder and is not hidden, in order of name. A missing folder holds nothing.
pub fn visible_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The `*.ron` files in a folder, and those of which only the good copy or later parts are left.
pub fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let files: BTreeSet<_> = visible_in(folder).into_iter().map(main_file).collect();
    files.into_iter().filter(|path| path.extension().is_some_and(|it| it == "ron")).collect()
}

/// The document that a good copy or a folder of parts belongs to. Any other path stays as it is.
pub fn main_file(path: PathBuf) -> PathBuf {
    let name = path.to_string_lossy();
    let is_extra = name.ends_with(".ron.bak") || name.ends_with(".ron.parts");
    if is_extra { path.with_extension("") } else { path }
}

#[cfg(test)]
#[path = "tests/faults.rs"]
pub mod faults;

#[cfg(not(test))]
mod faults {
    pub fn check(_: &std::path::Path, _: super::WriteStep) -> std::io::Result<()> {
        Ok(())
    }
}
