//! The pictures that each thing in a backup needs.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::contents::Contents;
use crate::faces::cast::Portrait;
use crate::faces::photo::PhotoId;
use crate::faces::set::FaceSet;
use crate::series::Series;
use crate::series::record::Setup;
use crate::store::disk;
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::sets::SetFolder;

/// A picture's name in a backup, and its place on this computer.
pub type Picture = (String, PathBuf);

/// Pictures are named by content, so one that sets and games share is held once.
fn card_name(id: PhotoId) -> String {
    format!("cards/{}", id.file_name())
}

pub fn of_series(series: &Series, folder: &DataFolder) -> BTreeSet<Picture> {
    let casts = series.games.iter().filter_map(|game| match &game.setup {
        Setup::Mystery { cast, .. } => Some(cast),
        _ => None,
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

/// Pictures go before what uses them, and never over one that is here.
pub fn unpack(contents: &mut Contents, pictures: BTreeSet<Picture>) -> Result<(), FileError> {
    for (name, place) in pictures.into_iter().filter(|(_, place)| !place.exists()) {
        contents.picture(&name)?.map_or(Ok(()), |bytes| disk::write(&place, &bytes))?;
    }
    Ok(())
}
