//! One set's folder: `set.ron`, the cards, and the whole photos that they were cut from.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use image::RgbImage;

use super::{Cards, OpenSet, refusal};
use crate::art::photo::{LARGEST_SIDE, Original};
use crate::faces::photo::PhotoId;
use crate::faces::set::FaceSet;
use crate::store::disk;
use crate::store::document::{self, Loaded};
use crate::store::error::FileError;

pub const SET_FILE: &str = "set.ron";
pub const CARDS: &str = "cards";
const WHOLES: &str = "photos";

pub const MAX_CARD_BYTES: u64 = 2 << 20;
pub const MAX_WHOLE_BYTES: u64 = 32 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SetFolder(PathBuf);

/// A card to show, from a set's folder of cards or from the games' photos.
pub fn card_in(cards: &Path, id: PhotoId) -> Option<Vec<u8>> {
    disk::read(&cards.join(id.file_name()), MAX_CARD_BYTES).ok()
}

impl SetFolder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn file(&self) -> PathBuf {
        self.0.join(SET_FILE)
    }

    pub fn cards(&self) -> PathBuf {
        self.0.join(CARDS)
    }

    pub fn card(&self, id: PhotoId) -> PathBuf {
        self.cards().join(id.file_name())
    }

    pub(super) fn wholes(&self) -> PathBuf {
        self.0.join(WHOLES)
    }

    pub fn whole(&self, id: PhotoId) -> PathBuf {
        self.wholes().join(id.file_name())
    }

    pub fn with(&self, set: FaceSet) -> OpenSet {
        OpenSet { set, warning: None, warnings: Vec::new(), cards: Cards::Folder(self.clone()) }
    }

    /// Changes nothing on disk.
    pub fn read(&self) -> Result<OpenSet, FileError> {
        self.load(document::read)
    }

    /// As [`Self::read`], for a set that will be saved again: a damaged file is set aside.
    pub(super) fn open(&self) -> Result<OpenSet, FileError> {
        self.load(|path| Ok(document::open(path)?.0))
    }

    fn load(
        &self,
        read: fn(&Path) -> Result<Loaded<FaceSet>, FileError>,
    ) -> Result<OpenSet, FileError> {
        let file = self.file();
        let mut parts = [document::good_copy(&file), file.clone(), self.cards(), self.wholes()];
        if let Some(link) = parts.iter_mut().find(|part| part.is_symlink()) {
            return Err(refusal(link, "it is a link, and a set may not lead outside its folder"));
        }
        if self.0.is_dir() && !document::exists(&file) {
            return Err(refusal(&self.0, format!("it is not a face set: it has no {SET_FILE}")));
        }
        let Loaded { value, warning, warnings } = read(&file)?;
        Ok(OpenSet { warning, warnings, ..self.with(value) })
    }

    pub fn save(&self, set: &FaceSet) -> Result<(), FileError> {
        document::save(&self.file(), set)
    }

    pub(super) fn read_card(&self, id: PhotoId) -> Option<Vec<u8>> {
        read_own(&self.card(id), MAX_CARD_BYTES)
    }

    pub(super) fn read_whole(&self, id: PhotoId) -> Option<Vec<u8>> {
        read_own(&self.whole(id), MAX_WHOLE_BYTES)
    }

    /// A whole photo, or else a card, to cut a new card from.
    pub fn picture(&self, id: PhotoId) -> Option<RgbImage> {
        let bytes = self.read_whole(id).or_else(|| self.read_card(id))?;
        Original::open(&bytes).ok()?.decode(LARGEST_SIDE).ok()
    }

    /// Removes the pictures that the saved `set` does not use. Those newer than `before` may
    /// belong to an import that is under way.
    pub fn sweep(&self, set: &FaceSet, before: SystemTime) {
        let cards = set.photos().map(|photo| photo.card);
        let wholes = set.photos().filter_map(|photo| Some(photo.cut_from?.whole));
        let used: BTreeSet<_> = cards.chain(wholes).collect();
        let folders = [self.cards(), self.wholes()].into_iter().filter(|path| !path.is_symlink());
        for entry in folders.flat_map(fs::read_dir).flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let id = name.strip_suffix(".jpg").and_then(|id| PhotoId::try_from(id.to_owned()).ok());
            let written = entry.metadata().and_then(|about| about.modified());
            if id.is_some_and(|id| id.file_name() == name && !used.contains(&id))
                && written.is_ok_and(|time| time <= before)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Follows no link, so that a set cannot pass off a file from elsewhere as its picture.
fn read_own(path: &Path, limit: u64) -> Option<Vec<u8>> {
    let is_own = !disk::folder_of(path).is_symlink() && fs::symlink_metadata(path).ok()?.is_file();
    is_own.then(|| disk::read(path, limit).ok()).flatten()
}
