//! Reading a backup.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::{LABEL, Label, PLAYERS, Packed, SETTINGS};
use crate::faces::set::FaceSet;
use crate::games::split::pack::Pack;
use crate::series::Series;
use crate::store::disk;
use crate::store::document::{self, Document};
use crate::store::error::{Cause, FileError};
use crate::store::pictures::Picture;
use crate::store::roster::Roster;
use crate::store::sets::MAX_WHOLE_BYTES;
use crate::store::sets::archive::{self, Archive};
use crate::store::settings::Settings;
use crate::words::say;

/// How much larger than its file a backup may be once unpacked. Only its text is packed.
const MOST_GROWTH: u64 = 1 << 30;

pub struct Contents {
    archive: Archive,
    files: BTreeMap<String, usize>,
    /// What players call each series, set and pack.
    item_names: Vec<String>,
}

impl Contents {
    /// Reads all of it once, so that a damaged backup is refused before anything is written.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let not_ours = || FileError::refused(path, say!(backup_not_one));
        if !archive::is_zip(path)? {
            return Err(not_ours());
        }
        let size = std::fs::metadata(path).map_err(|error| FileError::new(path, error))?.len();
        let archive = Archive::open(path, size + MOST_GROWTH)?;
        let files = archive.files().map(|(index, name)| (name, index)).collect();
        let mut contents = Self { archive, files, item_names: Vec::new() };
        let label = contents.optional::<Label>(LABEL)?.ok_or_else(not_ours)?;
        if !label.files.iter().all(|name| contents.files.contains_key(name)) {
            return Err(FileError::refused(path, say!(backup_part_missing)));
        }
        contents.optional::<Roster>(PLAYERS)?;
        contents.optional::<Settings>(SETTINGS)?;
        contents.check::<Series>()?;
        contents.check::<FaceSet>()?;
        contents.check::<Pack>()?;
        for name in [contents.under("cards/"), contents.under("photos/")].concat() {
            contents.picture(&name)?;
        }
        Ok(contents)
    }

    fn under(&self, folder: &str) -> Vec<String> {
        self.files.keys().filter(|name| name.starts_with(folder)).cloned().collect()
    }

    fn bytes(&mut self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, FileError> {
        let read = self.files.get(name).map(|&index| self.archive.read(index, limit));
        read.transpose().map_err(|cause| FileError::new(&self.archive.path, cause))
    }

    /// Pictures go before what uses them, and never over one that is here.
    pub fn unpack(&mut self, pictures: BTreeSet<Picture>) -> Result<(), FileError> {
        for (name, place) in pictures.into_iter().filter(|(_, place)| !place.exists()) {
            if let Some(bytes) = self.picture(&name)? {
                disk::write(&place, &bytes)?;
            }
        }
        Ok(())
    }

    fn picture(&mut self, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        self.bytes(name, MAX_WHOLE_BYTES)
    }

    pub fn optional<T: Document>(&mut self, name: &str) -> Result<Option<T>, FileError> {
        let bytes = self.bytes(name, document::MAX_BYTES)?;
        let parsed = bytes.map(|bytes| Ok(document::load(&self.archive.path, &bytes)?.value));
        parsed.transpose().map_err(|error: FileError| {
            let cause = match error.cause {
                Cause::Damaged { kind, detail } => {
                    Cause::Refused(say!(backup_part_damaged, kind, detail))
                }
                other => other,
            };
            FileError::new(&self.archive.path, cause)
        })
    }

    fn check<T: Packed>(&mut self) -> Result<(), FileError> {
        for file in self.under(T::FOLDER) {
            let name = self.optional::<T>(&file)?.map(|item| item.name().to_owned());
            self.item_names.extend(name);
        }
        Ok(())
    }

    /// The files of one kind, each before its copies. They are never all in memory.
    pub(super) fn originals_first<T: Packed>(&mut self) -> Result<Vec<String>, FileError> {
        let mut ranked = Vec::new();
        for file in self.under(T::FOLDER) {
            let rank = self.optional::<T>(&file)?.map(|item| item.rank_among(&self.item_names));
            ranked.push((rank, file.len(), file));
        }
        ranked.sort();
        Ok(ranked.into_iter().map(|(.., file)| file).collect())
    }
}
