//! Mending what reading found amiss. It is for the one window that has the data folder.

use std::path::{Path, PathBuf};

use super::document::{self, Document, Loaded, Reading};
use super::error::{Cause, FileError};
use super::folder::DataFolder;
use super::library::{self, Index, Item, ItemFile, Survey};
use super::lock::Lock;
use super::merge::{self, Incoming, Merged};
use super::own_file::OwnFile;
use super::{disk, pictures, trash};
use crate::base::text;
use crate::words::say;

pub struct Repaired<T> {
    pub warnings: Vec<String>,
    /// The items that may have been rewritten, made or taken away.
    pub changed: Vec<PathBuf>,
    /// Copies of items that are open, each after its item's file. Whoever has it open merges them.
    pub unmerged: Vec<(PathBuf, T)>,
}

pub fn library<T: Item>(data: &DataFolder, survey: Survey<T>) -> Repaired<T> {
    let Survey { mut index, unsound, conflict_copies, duplicates, pictures, is_complete } = survey;
    let mut done = Repaired { warnings: Vec::new(), changed: Vec::new(), unmerged: Vec::new() };
    done.warnings.extend(unsound.iter().flat_map(|path| item::<T>(path)));
    pictures::recover(data, &pictures);
    if is_complete {
        T::tidy(data, &pictures);
    }

    let _turn = data.take_turn();
    for (original, copy) in conflict_copies {
        done.take_in(data, &mut index, &original, &copy, true);
        done.changed.push(original);
    }
    for (first, mut files) in duplicates {
        files.insert(0, first);
        done.changed.extend_from_slice(&files);
        if let [(kept, name), copies @ ..] = &ranked::<T>(data, files)[..] {
            for (copy, its_name) in copies {
                // To players, the older games of a run never were a second copy.
                done.take_in(data, &mut index, kept, copy, its_name != name);
            }
        }
    }
    done.changed.extend(T::upgrade(data));
    done
}

/// Each with its name, and first the one to keep.
fn ranked<T: Item>(data: &DataFolder, files: Vec<PathBuf>) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| Some((library::read::<T>(&path).ok()?.value.value, path));
    let mut copies: Vec<_> = files.into_iter().filter_map(read).collect();
    let names: Vec<_> = copies.iter().map(|(item, _)| item.name().to_owned()).collect();
    copies.sort_by_cached_key(|(item, path)| {
        (*path != library::home::<T>(data, item.id()), item.rank_among(&names))
    });
    copies.into_iter().map(|(item, path)| (path, item.name().to_owned())).collect()
}

impl<T: Item> Repaired<T> {
    /// The copy goes to the trash only once all that it holds is saved elsewhere.
    fn take_in(
        &mut self,
        data: &DataFolder,
        index: &mut Index<T>,
        original: &Path,
        copy: &Path,
        is_news: bool,
    ) {
        // One that is being played waits for a later repair.
        let Ok(_lock) = Lock::take(copy) else { return };
        let Ok(theirs) = library::read::<T>(copy).map(|it| it.value.value) else { return };
        let (kind, name) = (T::kind(), theirs.name().to_owned());
        let room =
            T::LONGEST_NAME.saturating_sub(text::length(&say!(file_conflict_name, name = "")));
        let incoming = Incoming {
            item: &theirs,
            name_apart: &say!(file_conflict_name, name = text::clip(&name, room)),
            bring_pictures: &mut |to| copy_pictures(data, &theirs, copy, to),
        };
        let ours = Some(original).filter(|path| library::read::<T>(path).is_ok());
        let merged = merge::take_in(data, index, ours, incoming);
        let moved = merged.and_then(|(merged, path)| {
            self.changed.push(path);
            Ok((merged, trash::put(data, copy)?))
        });
        match moved {
            Ok((Merged::KeptApart(copy), _)) => {
                self.warnings.push(say!(file_conflict_listed, kind, name, copy));
            }
            Ok((Merged::Known | Merged::Updated, _)) if is_news => {
                self.warnings.push(say!(file_copies_merged, kind, name));
            }
            Ok(_) => {}
            Err(FileError { cause: Cause::InUse, .. }) => {
                self.unmerged.push((original.to_owned(), theirs));
            }
            Err(error) => {
                let cause = error.to_string();
                self.warnings.push(say!(file_conflict_not_listed, kind, name, cause));
            }
        }
    }
}

fn copy_pictures<T: Item>(
    data: &DataFolder,
    item: &T,
    from: &Path,
    to: &Path,
) -> Result<(), FileError> {
    for ((_, from), (_, to)) in item.pictures(from, data).into_iter().zip(item.pictures(to, data)) {
        if from.is_file() && !from.is_symlink() && !to.exists() {
            disk::copy(&from, &to)?;
        }
    }
    Ok(())
}

/// Mends each file of one item. Returns a warning for all that was amiss.
pub fn item<T: Item>(path: &Path) -> Vec<String> {
    let mend = |file: &PathBuf| match T::check_place(file).and_then(|()| open::<T>(file)) {
        Ok((_, loaded)) => loaded.warnings,
        // A set's pictures are still its owner's, so its folder is left as it is.
        Err(error) if T::FILE_IN_FOLDER.is_some() => vec![not_opened::<T>(&error)],
        Err(error) => vec![not_opened::<T>(&set_aside(error))],
    };
    T::File::files(path).iter().flat_map(mend).collect()
}

pub(super) fn not_opened<T: Document>(error: &FileError) -> String {
    say!(file_not_opened, kind = T::kind(), cause = error.to_string())
}

/// Reads a file that will be written again. What a write would destroy is kept aside, and the
/// good copy replaces a file that is no good.
pub fn open<T: Document>(path: &Path) -> Result<(OwnFile<T>, Loaded<T>), FileError> {
    let mut reading = Reading::<T>::of(path)?;
    let ending = if reading.fault.is_some() { "damaged" } else { "as-typed" };
    if let Some(warning) = reading.loaded.warnings.first_mut().filter(|_| path.exists()) {
        // If the disk refuses, the next save keeps it.
        let Ok(kept) = document::keep_aside(path, ending) else {
            return Ok(OwnFile::of(path, reading));
        };
        let kept = kept.file_name().unwrap_or_default().to_string_lossy().into_owned();
        *warning = say!(file_kept_as, warning = warning.clone(), kept);
    }
    if reading.fault.is_some() {
        let _ = disk::write_through(path, &reading.bytes);
    }
    Ok(OwnFile::of(path, reading))
}

/// Moves a file that is beyond repair out of the way, and names its new place in the error.
pub(super) fn set_aside(mut error: FileError) -> FileError {
    let new_place = document::names_aside(&error.path, "damaged").find(|name| !name.exists());
    if let Some(new_place) = new_place
        && error.is_damage()
        && disk::rename(&error.path, &new_place).is_ok()
    {
        let _ = disk::rename(&document::good_copy(&error.path), &document::good_copy(&new_place));
        error.path = new_place;
    }
    error
}

/// Every item once the library has been repaired, and every warning.
#[cfg(test)]
pub fn open_all<T: Item>(data: &DataFolder) -> Loaded<Vec<library::Stored<T>>> {
    let (warnings, mut value) =
        (library(data, library::read_each::<T>(data, drop)).warnings, vec![]);
    library::read_each(data, |item| value.push(item));
    Loaded { value, warnings }
}
