//! The pictures that sets and saves need, and those that nothing needs any more.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::DataFolder;
use super::sets::SetFolder;
use super::{disk, trash};
use crate::faces::cast::Portrait;
use crate::faces::photo::PhotoId;
use crate::faces::set::FaceSet;
use crate::series::Series;
use crate::series::record::Setup;

/// A picture's name in a backup, and its place on this computer.
pub type Picture = (String, PathBuf);

/// Pictures are named by content, so one that sets and games share is held once.
fn card_name(id: PhotoId) -> String {
    format!("cards/{}", id.file_name())
}

pub fn of_series(series: &Series, folder: &DataFolder) -> BTreeSet<Picture> {
    let casts = series.games.iter().filter_map(|game| match &game.setup {
        Setup::Mystery { cast, .. } => Some(cast),
        Setup::Split { .. } | Setup::Away => None,
    });
    let photos = casts.flat_map(|cast| cast.cards()).filter_map(|(_, card)| match card.portrait {
        Portrait::Photo(id) => Some(id),
        Portrait::Drawn(_) => None,
    });
    photos.map(|id| (card_name(id), folder.photos().join(id.file_name()))).collect()
}

pub fn of_set(set: &FaceSet, folder: &SetFolder) -> BTreeSet<Picture> {
    let cards = set.photos().map(|photo| (card_name(photo.card), folder.card(photo.card)));
    let wholes = set.photos().filter_map(|photo| Some(photo.cut_from?.whole));
    cards.chain(wholes.map(|id| (format!("photos/{}", id.file_name()), folder.whole(id)))).collect()
}

/// Moves the pictures in `folder` that are not `used` to the trash. Those written after `before`
/// may belong to work that is under way.
pub fn tidy(data: &DataFolder, folder: &Path, used: &BTreeSet<Picture>, before: SystemTime) {
    if folder.is_symlink() {
        return;
    }
    let used: BTreeSet<_> = used.iter().map(|(_, place)| place).collect();
    for path in disk::visible_in(folder) {
        let is_old = path.metadata().and_then(|it| it.modified()).is_ok_and(|time| time <= before);
        if let Some(bin) = place_in_trash(data, &path)
            && is_old
            && !used.contains(&path)
        {
            let _ = trash::relocate(&path, &bin);
        }
    }
}

/// Copies back from the trash those that were tidied away and are needed after all.
pub fn recover(data: &DataFolder, needed: &BTreeSet<Picture>) {
    for (_, place) in needed.iter().filter(|(_, place)| !place.exists()) {
        if let Some(bin) = place_in_trash(data, place) {
            let _ = disk::copy(&bin, place);
        }
    }
}

/// `None` for a file that Parlour did not name.
fn place_in_trash(data: &DataFolder, picture: &Path) -> Option<PathBuf> {
    Some(data.trash().join("pictures").join(PhotoId::of_file(picture)?.file_name()))
}
