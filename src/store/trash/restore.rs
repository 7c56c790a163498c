//! Bringing things back from the trash.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::cards::DeletedCard;
use super::entry::{former_name, owned_pictures};
use super::{Content, Entry, list, move_whole, remove};
use crate::art::photo::Original;
use crate::art::photo::card::{self, Jpeg};
use crate::art::photo::find::Search;
use crate::base::text;
use crate::faces::photo::{Cut, Photo, PhotoId};
use crate::faces::set::{Face, FaceSet, Picture, SetId};
use crate::faces::{health, naming};
use crate::games::split::pack::Pack;
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::library::{self, Item};
use crate::store::sets::{MAX_WHOLE_BYTES, SetFolder};
use crate::store::{disk, document, pictures, saves};
use crate::words::say;

#[derive(Debug, Default)]
pub struct Restored {
    /// A sentence for each place that something went back to.
    pub news: Vec<String>,
    /// A message for each thing that is still in the trash.
    pub problems: Vec<String>,
    /// The files of the sets that came back or changed.
    pub sets: BTreeSet<PathBuf>,
}

/// Brings back all that it can. Nothing that is there now is overwritten.
pub fn restore(data: &DataFolder, entries: &[Entry]) -> Restored {
    let mut restorer =
        Restorer { data, done: Restored::default(), returned: Vec::new(), used: BTreeSet::new() };
    let (mut cards, mut photos) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for entry in entries {
        match &entry.content {
            Content::Card(card) => cards.entry(card.set).or_default().push((entry, card)),
            Content::Photo(id) => photos.push((entry, *id)),
            Content::Set(set) => restorer.attempt(&set.name, |it| it.set(entry, set).map(drop)),
            Content::Pack(pack) => restorer.attempt(&pack.name, |it| it.pack(entry, pack)),
            Content::Series(series) => restorer.attempt(&series.name, |it| it.series(entry)),
            Content::SpareCopy(_) | Content::Unreadable(_) => {}
        }
    }
    for mut cards in cards.into_values() {
        // An earlier picture needs its card to be there.
        cards.sort_by_key(|(_, card)| (card.replaced, card.position));
        restorer.attempt(&cards[0].1.set_name, |it| it.cards(&cards));
    }
    if !photos.is_empty() {
        restorer.attempt(say!(deleted_photos_set), |it| it.photos(&photos));
    }
    release(data, &restorer.returned, &restorer.used);
    restorer.done
}

/// Clears away what is left of entries that are back, once the pictures now `used` are in place.
///
/// Whatever cannot be removed is still listed, and does no harm.
pub(super) fn release(data: &DataFolder, entries: &[&Entry], used: &BTreeSet<pictures::Picture>) {
    pictures::recover(data, used);
    for entry in entries {
        // The other kinds have been moved, not copied.
        if matches!(entry.content, Content::Card(_) | Content::Photo(_)) {
            let _ = remove(&entry.place);
        }
    }
    let missing = BTreeSet::from_iter(used.iter().filter(|(_, place)| !place.exists()).cloned());
    let needed = &owned_pictures(&list(data)) | &pictures::ids(&missing);
    for id in entries.iter().flat_map(|entry| entry.pictures.difference(&needed)) {
        let _ = remove(&super::pictures(data).join(id.file_name()));
    }
}

struct Restorer<'a> {
    data: &'a DataFolder,
    done: Restored,
    returned: Vec<&'a Entry>,
    /// The pictures of all that has come back.
    used: BTreeSet<pictures::Picture>,
}

impl<'a> Restorer<'a> {
    fn attempt(&mut self, name: &str, step: impl FnOnce(&mut Self) -> Result<(), FileError>) {
        if let Err(error) = step(self) {
            self.refuse(name, &error.to_string());
        }
    }

    fn refuse(&mut self, name: &str, cause: &str) {
        self.done.problems.push(say!(deleted_not_back, name, cause));
    }

    /// Every `T` of the household that can be read, and its file.
    fn present<T: Item>(&self) -> Vec<(PathBuf, T)> {
        let read = |file: PathBuf| Some((file.clone(), document::read(&file).ok()?.value));
        library::paths::<T>(self.data).into_iter().filter_map(read).collect()
    }

    /// Gives `item` a free name, and an id of its own if a backup has brought its twin meanwhile.
    fn set_apart<T: Item>(&self, item: &T, rename: fn(&mut T, String)) -> T {
        let others = self.present::<T>();
        let names = others.iter().map(|(_, other)| other.name());
        let (mut item, name) = (item.clone(), text::numbered(item.name(), T::LONGEST_NAME, names));
        if others.iter().any(|(_, other)| other.id() == item.id()) {
            return item.copied_as(name, &mut rand::make_rng());
        }
        rename(&mut item, name);
        item
    }

    fn move_back(&mut self, entry: &'a Entry, to: &Path, name: &str) -> Result<PathBuf, FileError> {
        let home = disk::free_path(&to.join(former_name(&entry.place)));
        move_whole(&entry.place, &home)?;
        self.returned.push(entry);
        self.done.news.push(say!(deleted_back, name));
        Ok(home)
    }

    /// Beside a twin from a backup it is a conflict copy, and is merged as one.
    fn series(&mut self, entry: &'a Entry) -> Result<(), FileError> {
        let series = saves::read(&entry.place)?.value;
        self.move_back(entry, &self.data.series(), &series.name)?;
        self.used.extend(pictures::of_series(&series, self.data));
        Ok(())
    }

    fn pack(&mut self, entry: &'a Entry, was: &Pack) -> Result<(), FileError> {
        let pack = self.set_apart(was, |pack, name| pack.name = name);
        let file = self.move_back(entry, &self.data.packs(), &pack.name)?;
        if pack == *was { Ok(()) } else { document::save(&file, &pack) }
    }

    fn set(&mut self, entry: &'a Entry, was: &FaceSet) -> Result<(SetFolder, FaceSet), FileError> {
        let set = self.set_apart(was, |set, name| set.name = name);
        let folder = SetFolder::new(self.move_back(entry, &self.data.sets(), &set.name)?);
        self.note_set(&folder, &set);
        if set != *was {
            folder.save(&set)?;
        }
        Ok((folder, set))
    }

    fn note_set(&mut self, folder: &SetFolder, set: &FaceSet) {
        self.done.sets.insert(folder.file());
        self.used.extend(pictures::of_set(set, folder));
    }

    /// The set that a card left. A deleted one comes back too, and one that is gone starts afresh.
    fn home_of(&mut self, card: &DeletedCard) -> Result<(SetFolder, FaceSet), FileError> {
        if !self.has_set(card.set) {
            let is_home =
                |entry: &Entry| matches!(&entry.content, Content::Set(set) if set.id == card.set);
            let deleted = Vec::from_iter(list(self.data).into_iter().find(is_home));
            let Restored { news, problems, sets } = restore(self.data, &deleted);
            self.done.news.extend(news);
            self.done.problems.extend(problems);
            self.done.sets.extend(sets);
        }
        let sets = self.present::<FaceSet>();
        if let Some((file, set)) = sets.iter().find(|(_, set)| set.id == card.set) {
            return Ok((SetFolder::of_file(file), set.clone()));
        }
        let folder = SetFolder::home(self.data, card.set);
        if document::exists(&folder.file()) {
            // It is there and cannot be read, so it must not be written over.
            return Ok((folder.clone(), folder.read()?.set));
        }
        let name = naming::apart(&card.set_name, sets.iter().map(|(_, set)| &set.name));
        let empty = FaceSet::empty(&name, &mut rand::rng());
        Ok((folder, FaceSet { id: card.set, traits: card.traits.clone(), ..empty }))
    }

    fn has_set(&self, id: SetId) -> bool {
        self.present::<FaceSet>().iter().any(|(_, set)| set.id == id)
    }

    /// Cards of one set.
    fn cards(&mut self, cards: &[(&'a Entry, &DeletedCard)]) -> Result<(), FileError> {
        let (folder, mut set) = self.home_of(cards[0].1)?;
        let (mut back, mut names, mut ids) = (Vec::new(), Vec::new(), BTreeSet::new());
        for &(entry, card) in cards {
            let mut face = card.face.clone();
            match set.face(face.id) {
                Some(present) if present.picture == face.picture => {
                    face.name = present.name.clone()
                }
                // One earlier picture takes the place of today's. Any more become cards.
                Some(present) if card.replaced && !ids.contains(&face.id) => {
                    face.name = present.name.clone();
                    let before = set.clone();
                    set.set_picture(face.id, face.picture.clone());
                    for displaced in DeletedCard::lost_between(&before, &set) {
                        displaced.keep(self.data, &folder)?;
                    }
                }
                _ if set.is_full() => {
                    self.refuse(health::called(&face), &say!(deleted_set_full, set = set.name));
                    continue;
                }
                _ => face = set.put_back(face, card.position, &card.traits, &mut rand::rng()),
            }
            back.push(entry);
            ids.insert(face.id);
            names.push(health::called(&face).to_owned());
        }
        if !back.is_empty() {
            let (count, names) = (names.len(), health::some_of(names.into_iter()));
            self.save_set(&folder, &set, back)?;
            let news = say!(deleted_cards_back, count, names, set = set.name);
            self.done.news.push(text::capitalised(&news));
        }
        Ok(())
    }

    /// Nothing says where these came from, so they become cards in a set of their own.
    fn photos(&mut self, photos: &[(&'a Entry, PhotoId)]) -> Result<(), FileError> {
        let (name, rng) = (say!(deleted_photos_set), &mut rand::rng());
        let sets = self.present::<FaceSet>();
        let (folder, mut set) = match sets.into_iter().find(|(_, set)| set.name == name) {
            Some((file, set)) => (SetFolder::of_file(&file), set),
            None => {
                let set = FaceSet::empty(name, rng);
                (SetFolder::home(self.data, set.id), set)
            }
        };
        let mut back = Vec::new();
        for &(entry, id) in photos {
            if set.is_full() {
                self.refuse(say!(deleted_photo), &say!(deleted_set_full, set = set.name));
                break;
            }
            match card_from(&entry.place, id, &folder) {
                Ok(photo) => {
                    set.add_face(Face::new(String::new(), Picture::Photo(photo), rng));
                    back.push(entry);
                }
                Err(error) => self.refuse(say!(deleted_photo), &error.to_string()),
            }
        }
        if let count @ 1.. = back.len() {
            self.save_set(&folder, &set, back)?;
            self.done.news.push(say!(deleted_photos_back, count, set = set.name));
        }
        Ok(())
    }

    fn save_set(
        &mut self,
        folder: &SetFolder,
        set: &FaceSet,
        back: Vec<&'a Entry>,
    ) -> Result<(), FileError> {
        folder.save(set)?;
        self.note_set(folder, set);
        self.returned.extend(back);
        Ok(())
    }
}

/// Stores a picture in a set's folder: as it is if it is a card, or else with a card cut from it.
fn card_from(file: &Path, id: PhotoId, to: &SetFolder) -> Result<Photo, FileError> {
    let bytes = disk::read(file, MAX_WHOLE_BYTES)?;
    let studied = Original::open(&bytes).and_then(|original| original.study(Search::Nearest));
    let studied = studied.map_err(|why| FileError::refused(file, why))?;
    if studied.picture.dimensions() == (card::SIDE, card::SIDE) {
        return disk::write(&to.card(id), &bytes).map(|()| id.into());
    }
    disk::write(&to.whole(id), &bytes)?;
    let crop = studied.first_crop();
    let Jpeg { id: card, bytes } = card::cut(&studied.picture, crop);
    disk::write(&to.card(card), &bytes)?;
    Ok(Photo { card, cut_from: Some(Cut { whole: id, crop, by_hand: false }) })
}
