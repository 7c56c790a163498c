//! Writing a backup.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Counts, LABEL, Label, PLAYERS, SETTINGS, pictures};
use crate::base::version::Version;
use crate::games::split::pack::Pack;
use crate::series::Series;
use crate::store::disk;
use crate::store::document::{self, Document};
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::roster::Roster;
use crate::store::sets::archive::MAX_FILES;
use crate::store::sets::{Library, MAX_WHOLE_BYTES};
use crate::store::settings::Settings;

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
        }
        self.copy::<Settings>(&folder.settings(), SETTINGS)?;
        let mut pictures = Vec::new();
        for (path, number) in disk::ron_files(&folder.series()).iter().zip(1..) {
            if let Some(series) = self.copy::<Series>(path, &format!("series/{number}.ron"))? {
                self.made.counts.series += 1;
                pictures.extend(pictures::of_series(&series, folder));
            }
        }
        for (path, number) in disk::ron_files(&folder.packs()).iter().zip(1..) {
            let pack = self.copy::<Pack>(path, &format!("packs/{number}.ron"))?;
            self.made.counts.packs += usize::from(pack.is_some());
        }
        let listing = Library::new(folder).list();
        self.made.left_out.extend(listing.problems);
        for (open, number) in listing.sets.iter().zip(1..) {
            self.document(&format!("sets/{number}.ron"), &open.set)?;
            self.made.counts.sets += 1;
            pictures
                .extend(open.folder().into_iter().flat_map(|at| pictures::of_set(&open.set, at)));
        }
        for (name, place) in pictures {
            self.pictures.entry(name).or_default().push(place);
        }
        Ok(())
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
            let pictures = crate::base::text::count(missing, "picture");
            self.made.left_out.push(format!("{pictures} that this computer no longer has"));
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
        self.file(name, document::to_text(value).as_bytes(), CompressionMethod::Deflated)
    }

    fn file(&mut self, name: &str, bytes: &[u8], method: CompressionMethod) -> io::Result<()> {
        self.files.push(name.to_owned());
        if self.files.len() > MAX_FILES {
            // Better no backup than one that will be refused on the day that it is needed.
            return Err(io::Error::other(format!(
                "a backup holds at most {MAX_FILES} files; copy the data folder instead"
            )));
        }
        self.zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        self.zip.write_all(bytes)
    }
}
