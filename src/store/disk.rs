//! Reading with a limit, and writing so that a file is always its old or its new self.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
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
        faults::check(path, WriteStep::Rename)?;
        rename(&temporary, path)
    };
    attempt().map_err(|error| {
        let _ = fs::remove_file(&temporary);
        FileError::new(path, error)
    })
}

/// Renames for good: patient with virus scanners, and flushed where the system allows it.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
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
    let numbered = (2..).map(|number| path.with_file_name(format!("{stem}-{number}.ron")));
    std::iter::once(path.to_owned()).chain(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// A file that must replace no other. Its name is chosen once, so that retries make no more files.
#[derive(Default)]
pub struct NewFile(OnceLock<PathBuf>);

impl NewFile {
    pub fn write(&self, wanted: &Path, bytes: &[u8]) -> Result<(), FileError> {
        write(self.0.get_or_init(|| free_path(wanted)), bytes)
    }
}

/// The visible `*.ron` files in a folder, in order of name. A missing folder has none.
pub fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<_> = visible.map(|entry| entry.path()).collect();
    files.retain(|path| path.extension().is_some_and(|ending| ending == "ron"));
    files.sort();
    files
}

#[cfg(not(test))]
mod faults {
    pub fn check(_: &std::path::Path, _: super::WriteStep) -> std::io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
pub mod faults {
    use std::sync::Mutex;

    use super::*;

    static PLANNED: Mutex<Vec<(PathBuf, WriteStep)>> = Mutex::new(Vec::new());

    /// While this lives, writes at or under its path find the disk full at one step.
    pub struct Fault(PathBuf);

    pub fn fail(under: &Path, step: WriteStep) -> Fault {
        PLANNED.lock().unwrap().push((under.to_owned(), step));
        Fault(under.to_owned())
    }

    impl Drop for Fault {
        fn drop(&mut self) {
            PLANNED.lock().unwrap().retain(|(path, _)| *path != self.0);
        }
    }

    pub(super) fn check(path: &Path, step: WriteStep) -> io::Result<()> {
        let planned = PLANNED.lock().unwrap();
        if planned.iter().any(|(under, at)| path.starts_with(under) && *at == step) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        Ok(())
    }
}
