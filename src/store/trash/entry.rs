//! What is in the trash. Each thing is known by its contents, so nothing there goes unlisted.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::cards::DeletedCard;
use super::{SPARE_COPIES, stamp};
use crate::base::text;
use crate::faces::photo::PhotoId;
use crate::faces::set::FaceSet;
use crate::games::split::pack::Pack;
use crate::series::standings::Standings;
use crate::store::disk;
use crate::store::document::{self, Document};
use crate::store::folder::DataFolder;
use crate::store::pictures;
use crate::store::roster::Roster;
use crate::store::saves;
use crate::store::sets::SetFolder;
use crate::store::settings::Settings;

#[derive(Clone, Debug)]
pub struct Entry {
    /// Its file or folder in the trash.
    pub place: PathBuf,
    pub deleted: Timestamp,
    pub content: Content,
    /// Those that it needs in order to come back whole.
    pub(super) pictures: BTreeSet<PhotoId>,
}

#[derive(Clone, Debug)]
pub enum Content {
    Card(DeletedCard),
    /// A picture that belongs to nothing else in the trash.
    Photo(PhotoId),
    Set(FaceSet),
    Pack(Pack),
    Series(Standings),
    /// A conflict copy that has been merged, by the name of what it is a copy of.
    SpareCopy(String),
    /// Damaged, a newer Parlour's, or not Parlour's at all, by its file's name.
    Unreadable(String),
}

/// Everything in the trash, the latest first.
pub fn list(data: &DataFolder) -> Vec<Entry> {
    let mut entries = Vec::new();
    gather(data, &data.trash(), &mut entries);
    let (owned, shared) = (owned_pictures(&entries), super::pictures(data));
    entries.retain(|entry| match entry.content {
        Content::Photo(id) => !(owned.contains(&id) && entry.place.starts_with(&shared)),
        _ => true,
    });
    entries.sort_by_key(|entry| match &entry.content {
        Content::Card(card) => (Reverse(entry.deleted), card.position),
        _ => (Reverse(entry.deleted), 0),
    });
    entries
}

/// The pictures that are part of a card, a set or a series.
pub(super) fn owned_pictures(entries: &[Entry]) -> BTreeSet<PhotoId> {
    let owners = entries.iter().filter(|entry| !matches!(entry.content, Content::Photo(_)));
    owners.flat_map(|entry| entry.pictures.iter().copied()).collect()
}

fn gather(data: &DataFolder, folder: &Path, entries: &mut Vec<Entry>) {
    for place in BTreeSet::from_iter(disk::visible_in(folder).into_iter().map(disk::main_file)) {
        let is_set = document::exists(&SetFolder::new(&place).file());
        if place.is_dir() && !place.is_symlink() && !is_set {
            gather(data, &place, entries);
        } else {
            entries.push(Entry::read(data, place));
        }
    }
}

impl Entry {
    pub fn read(data: &DataFolder, place: PathBuf) -> Self {
        let (content, pictures) = identify(data, &place).unwrap_or_else(|| {
            (Content::Unreadable(former_name(&place).to_owned()), BTreeSet::new())
        });
        let mut inside = place.ancestors().take_while(|path| *path != data.trash());
        let modified = || place.metadata().ok()?.modified().ok()?.try_into().ok();
        let deleted = match &content {
            Content::Card(card) => Some(card.deleted),
            _ => inside.find_map(|path| Some(stamp(path)?.0)).or_else(modified),
        };
        Self { deleted: deleted.unwrap_or_default(), place, content, pictures }
    }

    pub fn can_be_restored(&self) -> bool {
        !matches!(self.content, Content::SpareCopy(_) | Content::Unreadable(_))
    }
}

pub(super) fn former_name(place: &Path) -> &str {
    let own = || place.file_name()?.to_str();
    stamp(place).map(|(_, name)| name).or_else(own).unwrap_or_default()
}

fn identify(data: &DataFolder, place: &Path) -> Option<(Content, BTreeSet<PhotoId>)> {
    fn read<T: Document>(place: &Path) -> Option<T> {
        Some(document::read(place).ok()?.value)
    }
    let spare = |name: &str| Some((Content::SpareCopy(name.to_owned()), BTreeSet::new()));
    // The first release put conflict copies beside deleted files, under their longer names.
    let is_spare = |id: &dyn Display| {
        let name = former_name(place).strip_prefix(&id.to_string());
        disk::folder_of(place).ends_with(SPARE_COPIES)
            || (disk::folder_of(place) == data.trash() && name.is_some_and(|rest| rest != ".ron"))
    };
    if place.is_dir() {
        let set = SetFolder::new(place).read().ok()?.set;
        let pictures = pictures::ids(&pictures::of_set(&set, &SetFolder::new(place)));
        Some((Content::Set(set), pictures))
    } else if let Some(id) = PhotoId::of_file(place) {
        Some((Content::Photo(id), [id].into()))
    } else if place.extension()? != "ron" {
        None
    } else if let Some(card) = read::<DeletedCard>(place) {
        let pictures = card.pictures().collect();
        Some((Content::Card(card), pictures))
    } else if let Ok(series) = saves::read(place).map(|loaded| loaded.value) {
        if is_spare(&series.id) {
            return spare(&series.name);
        }
        let pictures = pictures::ids(&pictures::of_series(&series, data));
        Some((Content::Series(series.standings()), pictures))
    } else if let Some(pack) = read::<Pack>(place) {
        if is_spare(&pack.id) { spare(&pack.name) } else { Some((Content::Pack(pack), [].into())) }
    } else if let Some(set) = read::<FaceSet>(place) {
        spare(&set.name)
    } else if read::<Roster>(place).is_some() {
        spare(&text::capitalised(Roster::kind()))
    } else if former_name(place).starts_with("settings") {
        // Any text at all reads as settings.
        spare(&text::capitalised(Settings::kind()))
    } else {
        None
    }
}
