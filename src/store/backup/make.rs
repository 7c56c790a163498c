//! Writing a backup.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Counts, LABEL, Label, PLAYERS, Packed, SETTINGS};
use crate::base::version::Version;
use crate::faces::set::FaceSet;
use crate::games::split::pack::Pack;
use crate::series::Series;
use crate::store::disk;
use crate::store::document::{self, Document};
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::library::{self, Index, ItemFile};
use crate::store::pictures::{self, Picture};
use crate::store::roster::Roster;
use crate::store::sets::MAX_WHOLE_BYTES;
use crate::store::sets::archive::MAX_FILES;
use crate::store::settings::Settings;
use crate::words::say;

#[derive(Debug, Default)]
pub struct Made {
    pub counts: Counts,
    /// Each file that could not be read, and why.
    pub left_out: Vec<String>,
}

/// An older file at `to` stays until the new one is whole.
pub fn make(folder: &DataFolder, to: &Path, now: Timestamp) -> Result<Made, FileError> {
    let mut made = Made::default();
    disk::write_with(to, |file| {
        let zip = ZipWriter::new(BufWriter::new(file));
        let mut packer =
            Packer { zip, files: Vec::new(), pictures: BTreeMap::new(), made: &mut made };
        packer.documents(folder)?;
        packer.pictures()?;
        let files = packer.files.clone();
        packer.document(LABEL, &Label { version: Version, made: now, files })?;
        packer.zip.finish()?.flush()
    })?;
    Ok(made)
}

struct Packer<'a> {
    zip: ZipWriter<BufWriter<&'a mut File>>,
    files: Vec<String>,
    /// Every place where each picture should be.
    pictures: BTreeMap<String, Vec<PathBuf>>,
    made: &'a mut Made,
}

impl Packer<'_> {
    fn documents(&mut self, folder: &DataFolder) -> io::Result<()> {
        if let Some(roster) = self.copy::<Roster>(&folder.players(), PLAYERS)? {
            self.made.counts.players = roster.players.len();
            self.note_pictures(pictures::of_roster(&roster, folder));
        }
        self.copy::<Settings>(&folder.settings(), SETTINGS)?;
        self.items::<Series>(folder)?;
        self.items::<Pack>(folder)?;
        self.items::<FaceSet>(folder)
    }

    /// Copies that are yet to be merged go in too, and are not counted.
    fn items<T: Packed>(&mut self, data: &DataFolder) -> io::Result<()> {
        let mut index = Index::default();
        for (path, number) in library::paths_with_all_copies::<T>(data).iter().zip(1..) {
            match library::read::<T>(path) {
                Ok(loaded) => {
                    self.made.left_out.extend_from_slice(loaded.value.file.lost());
                    let item = loaded.value.value;
                    self.document(&format!("{}{number}.ron", T::FOLDER), &item)?;
                    self.note_pictures(item.pictures(path, data));
                    if index.add(path, &item).is_none() {
                        item.count_in(&mut self.made.counts);
                    }
                }
                Err(error) => self.made.left_out.push(error.to_string()),
            }
        }
        Ok(())
    }

    fn note_pictures(&mut self, pictures: BTreeSet<Picture>) {
        for (name, place) in pictures {
            self.pictures.entry(name).or_default().push(place);
        }
    }

    fn pictures(&mut self) -> io::Result<()> {
        let mut missing = 0;
        for (name, places) in std::mem::take(&mut self.pictures) {
            let mut own = places.iter().filter(|place| !place.is_symlink());
            match own.find_map(|place| disk::read(place, MAX_WHOLE_BYTES).ok()) {
                Some(bytes) => self.file(&name, &bytes, CompressionMethod::Stored)?,
                None => missing += 1,
            }
        }
        if missing > 0 {
            self.made.left_out.push(say!(backup_pictures_gone, count = missing));
        }
        Ok(())
    }

    /// A damaged file's good copy stands in for it.
    fn copy<T: Document>(&mut self, path: &Path, name: &str) -> io::Result<Option<T>> {
        match document::read::<T>(path) {
            Ok(loaded) => self.document(name, &loaded.value).map(|()| Some(loaded.value)),
            Err(error) => {
                self.made.left_out.extend((!error.is_missing()).then(|| error.to_string()));
                Ok(None)
            }
        }
    }

    fn document(&mut self, name: &str, value: &impl Document) -> io::Result<()> {
        let text = document::to_bytes(value, document::MAX_BYTES).map_err(io::Error::other)?;
        self.file(name, &text, CompressionMethod::Deflated)
    }

    fn file(&mut self, name: &str, bytes: &[u8], method: CompressionMethod) -> io::Result<()> {
        self.files.push(name.to_owned());
        if self.files.len() > MAX_FILES {
            // Better no backup than one that will be refused on the day that it is needed.
            return Err(io::Error::other(say!(backup_too_many_files, most = MAX_FILES)));
        }
        self.zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        self.zip.write_all(bytes)
    }
}
