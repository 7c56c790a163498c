//! Photos that phones send: for the face set that the host has open, or as a player's own face.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{PhoneNumber, Room};
use crate::art::photo::find::Search;
use crate::base::text;
use crate::faces::set::{FaceSet, MAX_FACES, MAX_NAME, SetId};
use crate::import::Sources;
use crate::import::{Import, Imported, Stopped};
use crate::series::player::Player;
use crate::store::pictures;
use crate::store::sets::PictureBatch;
use crate::store::sets::SetFolder;
use crate::words::say;

/// The set that is taking photos.
pub struct Album {
    folder: SetFolder,
    set: Arc<FaceSet>,
    /// Stored in the folder, and not yet in the set.
    arrived: Vec<Imported>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotTaken {
    #[error("{}", say!(upload_closed))]
    Closed,
    #[error("{}", say!(phone_no_seat))]
    NoSeat,
    #[error("{}", say!(faces_long_name, most = MAX_NAME))]
    LongName,
    #[error("{}", say!(faces_too_many, most = MAX_FACES))]
    Full,
    #[error("{}", say!(upload_repeat))]
    Repeat,
    #[error("{}", say!(upload_unread, cause = .0))]
    Unread(String),
}

impl Album {
    fn has_room(&self) -> Result<(), NotTaken> {
        let is_full = self.set.faces.len() + self.arrived.len() >= MAX_FACES;
        if is_full { Err(NotTaken::Full) } else { Ok(()) }
    }
}

impl Room {
    /// Every phone that is in the room offers to send photos. Called again as the set changes.
    pub fn open_album(&self, folder: &SetFolder, set: &Arc<FaceSet>) {
        if self.state().album.as_ref().is_none_or(|album| !Arc::ptr_eq(&album.set, set)) {
            self.change(|state| {
                let arrived = state.album.take().map(|album| album.arrived).unwrap_or_default();
                state.album = Some(Album { folder: folder.clone(), set: Arc::clone(set), arrived });
            });
        }
    }

    pub fn take_photos(&self) -> Vec<Imported> {
        self.state().album.iter_mut().flat_map(|album| album.arrived.drain(..)).collect()
    }

    /// Returns the photos that have not been taken.
    pub fn close_album(&self) -> Vec<Imported> {
        self.change(|state| state.album.take()).map(|album| album.arrived).unwrap_or_default()
    }

    /// The set that is taking photos, and its name.
    pub(in crate::phones) fn album(&self) -> Option<(SetId, String)> {
        self.state().album.as_ref().map(|album| (album.set.id, album.set.name.clone()))
    }

    /// Where a photo with this name would go. Asked before it has been sent.
    pub(in crate::phones) fn album_for(&self, name: &str) -> Result<SetFolder, NotTaken> {
        let state = self.state();
        let album = state.album.as_ref().ok_or(NotTaken::Closed)?;
        album.has_room()?;
        text::fits(name, MAX_NAME).then(|| album.folder.clone()).ok_or(NotTaken::LongName)
    }

    /// Slow: the same import as the window's.
    pub(in crate::phones) fn add_photo(&self, name: &str, bytes: Vec<u8>) -> Result<(), NotTaken> {
        let folder = self.album_for(name)?;
        let (batch, cancel) = (PictureBatch::new(&folder), &AtomicBool::new(false));
        let import = Import { search: Search::Nearest, room: 1, cancel, on_file: &|_| () };
        let imported = import.run(Sources::sent(name, bytes), &batch).map_err(|why| match why {
            Stopped::NothingRead(mut skipped) if !skipped.is_empty() => {
                NotTaken::Unread(skipped.remove(0).reason)
            }
            other => NotTaken::Unread(other.to_string()),
        })?;
        self.change(|state| {
            let album = state.album.as_mut().filter(|album| album.folder == folder);
            let album = album.ok_or(NotTaken::Closed)?;
            album.has_room()?;
            let mut known = album.arrived.iter().flat_map(|it| &it.faces).chain(&album.set.faces);
            if known.any(|old| imported.faces.iter().any(|new| old.has_photo_of(new))) {
                return Err(NotTaken::Repeat);
            }
            album.arrived.push(imported);
            batch.commit();
            Ok(())
        })
    }

    pub(in crate::phones) fn player_of(&self, number: PhoneNumber) -> Result<Player, NotTaken> {
        let (mut state, view) = (self.state(), self.table().view());
        let id = state.phone(number).and_then(|phone| phone.player());
        id.and_then(|id| state.person(id, view.as_deref())).ok_or(NotTaken::NoSeat)
    }

    /// Slow. `photos` is the folder of the games' photos.
    pub(in crate::phones) fn use_own_photo(
        &self,
        number: PhoneNumber,
        bytes: &[u8],
        photos: &Path,
    ) -> Result<(), NotTaken> {
        let photo = Some(pictures::keep_portrait(bytes, photos).map_err(NotTaken::Unread)?);
        let player = self.player_of(number)?;
        self.set_face(Player { photo, ..player }).map_err(|it| NotTaken::Unread(it.to_string()))
    }
}
