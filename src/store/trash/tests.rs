use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::cards::DeletedCard;
use super::*;
use crate::faces::photo::PhotoId;
use crate::faces::set::{Face, FaceSet, MAX_FACES};
use crate::faces::standard;
use crate::faces::traits::Trait;
use crate::games::split::pack::Pack;
use crate::series::Series;
use crate::store::disk::{WriteStep, faults};
use crate::store::library::{self, Item};
use crate::store::sets::{self, OpenSet, SetFolder};
use crate::test_support::sets::all_in;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves").join(name)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// A household with one set: Bea and Nico in photos, and Hugo drawn.
struct Home {
    data: DataFolder,
    folder: SetFolder,
    original: FaceSet,
    _top: TempDir,
}

impl Home {
    fn new() -> Self {
        let top = TempDir::new().unwrap();
        let data = DataFolder::new(Some(top.path().into()));
        let open = sets::install(&data, &sets::open(Some(&sample("set-v3"))).unwrap()).unwrap();
        Self { data, folder: open.folder().unwrap().clone(), original: open.set, _top: top }
    }

    /// As the editor does, killed before it could tidy.
    fn edit(&self, change: impl FnOnce(&mut FaceSet)) {
        let old = self.folder.read().unwrap().set;
        let mut new = old.clone();
        change(&mut new);
        for card in DeletedCard::lost_between(&old, &new) {
            card.keep(&self.data, &self.folder).unwrap();
        }
        self.folder.save(&new).unwrap();
    }

    fn remove_bea(&self) {
        self.edit(|set| drop(set.faces.remove(0)));
    }

    fn tidy(&self) {
        let later = SystemTime::now() + Duration::from_hours(1);
        self.folder.tidy(&self.data, &self.folder.read().unwrap().set, later);
    }

    fn delete_set(&self) {
        library::delete::<FaceSet>(&self.data, &self.folder.file()).unwrap();
    }

    fn entries(&self, wanted: fn(&Content) -> bool) -> Vec<Entry> {
        list(&self.data).into_iter().filter(|entry| wanted(&entry.content)).collect()
    }

    fn cards(&self) -> Vec<Entry> {
        self.entries(|content| matches!(content, Content::Card(_)))
    }

    fn sets(&self) -> Vec<Entry> {
        self.entries(|content| matches!(content, Content::Set(_)))
    }

    fn only_set(&self) -> OpenSet {
        let [open] = all_in(&self.data).try_into().unwrap();
        for (_, picture) in open.set.pictures(&open.folder().unwrap().file(), &self.data) {
            assert!(picture.is_file(), "{picture:?}");
        }
        open
    }

    /// Bea's card and her whole photo.
    fn bea(&self) -> [PhotoId; 2] {
        let photo = self.original.faces[0].photo().unwrap();
        [photo.card, photo.cut_from.unwrap().whole]
    }

    fn copies_of(&self, id: PhotoId) -> usize {
        files_in(self.data.root()).iter().filter(|file| file.ends_with(id.file_name())).count()
    }

    /// A saved series in which somebody wears Bea's card.
    fn series_with_bea(&self) -> PathBuf {
        let mut series = document::read::<Series>(&sample("series-v2.ron")).unwrap().value;
        let [card, _] = self.bea();
        series.members[0].player.photo = Some(card);
        disk::copy(&self.folder.card(card), &self.data.photos().join(card.file_name())).unwrap();
        let file = library::home::<Series>(&self.data, series.id);
        document::save(&file, &series).unwrap();
        file
    }
}

#[test]
fn a_card_comes_back_as_it_was_and_leaves_nothing_behind() {
    let home = Home::new();
    home.edit(|set| set.faces.retain(|face| face.name == "Nico"));
    home.tidy();
    assert_eq!(list(&home.data).len(), 2, "their pictures are not listed apart");
    let restored = restore(&home.data, &home.cards());
    assert_eq!(restored.news, ["Bea and Hugo are back in “A sample set”."]);
    assert_eq!(files_in(&home.data.trash()), [] as [PathBuf; 0]);
    assert_eq!(home.only_set().set, home.original);
}

#[test]
fn a_card_meets_a_taken_name_and_a_new_trait() {
    let home = Home::new();
    home.remove_bea();
    home.edit(|set| {
        set.faces[0].name = "bea".into();
        set.traits.push(Trait { finished: true, ..Trait::named("tall") });
    });
    assert_eq!(restore(&home.data, &home.cards()).news, ["Bea 2 is back in “A sample set”."]);
    let back = home.only_set().set.faces.remove(0);
    assert_eq!(back.tags, home.original.faces[0].tags);
    assert_eq!(back.unasked, BTreeSet::from(["tall".to_owned()]));
}

#[test]
fn a_card_keeps_a_trait_that_was_renamed_and_respelt_meanwhile() {
    let home = Home::new();
    home.remove_bea();
    let values = vec!["Leodis".into(), "York".into()];
    let renamed = Trait { name: "home".into(), values, ..home.original.traits[1].clone() };
    home.edit(|set| set.change_trait("town", renamed));
    restore(&home.data, &home.cards());
    let set = home.only_set().set;
    assert_eq!(set.describe(&set.faces[0]), ["cat", "home: Leodis"]);
    assert!(set.faces[0].unasked.is_empty());
}

#[test]
fn a_card_waits_while_its_set_is_full() {
    let home = Home::new();
    home.remove_bea();
    let extra =
        || Face::new("X".into(), standard::set().faces[0].picture.clone(), &mut rand::rng());
    home.edit(|set| set.faces.resize_with(MAX_FACES, extra));
    let restored = restore(&home.data, &home.cards());
    assert!(restored.news.is_empty() && restored.problems[0].contains("“A sample set” is full"));
    assert_eq!(home.cards().len(), 1);
}

#[test]
fn a_card_brings_its_deleted_set_along() {
    let home = Home::new();
    home.remove_bea();
    home.delete_set();
    assert_eq!(restore(&home.data, &home.cards()).news.len(), 2);
    assert_eq!(home.only_set().set, home.original);
    assert!(list(&home.data).is_empty());
}

#[test]
fn a_card_outlives_a_set_that_is_deleted_for_good() {
    let home = Home::new();
    home.remove_bea();
    home.delete_set();
    purge(&home.data, &home.sets()).unwrap();
    restore(&home.data, &home.cards());
    let (set, was) = (home.only_set().set, &home.original);
    assert_eq!((&set.name, &set.traits, &set.faces[..]), (&was.name, &was.traits, &was.faces[..1]));
}

#[test]
fn an_old_picture_changes_places_with_the_new_one() {
    let home = Home::new();
    home.edit(|set| set.set_picture(set.faces[0].id, set.faces[1].picture.clone()));
    home.tidy();
    restore(&home.data, &home.cards());
    assert_eq!(home.only_set().set, home.original);
    let [Entry { content: Content::Card(card), .. }] = &list(&home.data)[..] else { panic!() };
    assert!(card.replaced && card.face.picture == home.original.faces[1].picture);
}

#[test]
fn two_old_pictures_of_a_card_with_no_name_both_come_back() {
    let home = Home::new();
    let pictures = Vec::from_iter(home.original.faces.iter().map(|face| face.picture.clone()));
    home.edit(|set| set.faces[0].name.clear());
    for picture in &pictures[1..] {
        home.edit(|set| set.set_picture(set.faces[0].id, picture.clone()));
    }
    home.tidy();
    restore(&home.data, &home.cards());
    let unnamed = home.only_set().set.faces.into_iter().filter(|face| face.name.is_empty());
    let back = Vec::from_iter(unnamed.map(|face| face.picture));
    assert!(back.len() == 2 && pictures[..2].iter().all(|picture| back.contains(picture)));
}

#[test]
fn a_card_stays_in_the_trash_if_its_set_cannot_be_saved() {
    let home = Home::new();
    home.remove_bea();
    home.tidy();
    let fault = faults::fail(home.data.root(), WriteStep::Write);
    assert!(restore(&home.data, &home.cards()).problems[0].contains("the disk is full"));
    drop(fault);
    restore(&home.data, &home.cards());
    assert_eq!(home.only_set().set, home.original);
}

#[test]
fn a_set_comes_back_beside_its_twin_from_a_backup() {
    let home = Home::new();
    home.delete_set();
    home.folder.save(&home.original).unwrap();
    assert_eq!(restore(&home.data, &home.sets()).news, ["“A sample set 2” is back."]);
    let [twin, back] = all_in(&home.data).try_into().unwrap();
    assert!(twin.set == home.original && back.set.id != twin.set.id);
    assert!(back.set.faces == twin.set.faces && back.lost_cards().is_empty());
}

#[test]
fn deleting_for_good_removes_every_copy_of_a_cards_photos() {
    for set_is_deleted in [false, true] {
        let home = Home::new();
        home.remove_bea();
        if set_is_deleted {
            home.delete_set();
        }
        assert_eq!(home.bea().map(|id| home.copies_of(id)), [2, 2]);
        purge(&home.data, &home.cards()).unwrap();
        assert_eq!(home.bea().map(|id| home.copies_of(id)), [0, 0]);
        restore(&home.data, &list(&home.data));
        assert_eq!(home.only_set().set.faces, home.original.faces[1..]);
    }
}

#[test]
fn a_photo_stays_until_its_last_user_is_deleted_for_good() {
    let home = Home::new();
    let series = home.series_with_bea();
    // Two cards from one group photo.
    home.edit(|set| {
        set.add_face(Face::new("Al".into(), set.faces[0].picture.clone(), &mut rand::rng()))
    });
    home.remove_bea();
    purge(&home.data, &home.cards()).unwrap();
    assert_eq!(home.bea().map(|id| home.copies_of(id)), [2, 1]);
    home.delete_set();
    library::delete::<Series>(&home.data, &series).unwrap();
    purge(&home.data, &home.sets()).unwrap();
    assert_eq!(home.bea().map(|id| home.copies_of(id)), [1, 0]);
    purge(&home.data, &list(&home.data)).unwrap();
    assert_eq!(files_in(home.data.root()), [] as [PathBuf; 0]);
}

#[test]
fn a_series_that_cannot_be_read_keeps_the_games_photos() {
    let home = Home::new();
    fs::write(home.series_with_bea(), "(version: 999)").unwrap();
    home.remove_bea();
    purge(&home.data, &home.cards()).unwrap();
    assert_eq!(home.bea().map(|id| home.copies_of(id)), [1, 0]);
}

#[test]
fn a_series_comes_back_with_its_photos() {
    let home = Home::new();
    let series = home.series_with_bea();
    library::delete::<Series>(&home.data, &series).unwrap();
    let later = SystemTime::now() + Duration::from_hours(1);
    crate::store::pictures::tidy(&home.data, &home.data.photos(), &BTreeSet::new(), later);
    assert_eq!(list(&home.data).len(), 1);
    restore(&home.data, &list(&home.data));
    assert!(series.is_file() && home.data.photos().join(home.bea()[0].file_name()).is_file());
    assert_eq!(files_in(&home.data.trash()), [] as [PathBuf; 0]);
}

/// Adds one of everything that the first release put in the trash, years ago.
fn litter(home: &Home) {
    let copy = |from: &Path, to: &str| disk::copy(from, &home.data.trash().join(to)).unwrap();
    let series = document::read::<Series>(&sample("series-v2.ron")).unwrap().value.id;
    let pack = document::read::<Pack>(&sample("pack-v1.ron")).unwrap().value.id;
    for (from, name) in [
        ("series-v2.ron", format!("{series}.ron")),
        ("series-v2.ron", format!("{series}.ron.bak")),
        ("series-v2.ron", format!("{series} (conflict).ron")),
        ("pack-v1.ron", format!("{pack}.ron")),
        ("set-v2/set.ron", "set-LAPTOP.ron".into()),
        ("players-v2.ron", "players (conflicted copy).ron".into()),
        ("settings-v2.ron", "settings 2.ron".into()),
        ("set-v2.parlour", "torn.ron".into()),
    ] {
        copy(&sample(from), &format!("1600000000-{name}"));
    }
    for file in files_in(&sample("set-v2")) {
        let inside = file.strip_prefix(sample("set-v2")).unwrap().display();
        copy(&file, &format!("sets/1600000000-e900e84b97a131ba/{inside}"));
    }
    for (number, bin) in [(1, "pictures"), (2, "1600000000-killed/photos")] {
        let jpeg = crate::art::photo::card::Jpeg::of(&crate::test_support::sets::swatch(number));
        disk::write(&home.data.trash().join(bin).join(jpeg.id.file_name()), &jpeg.bytes).unwrap();
    }
}

#[test]
fn all_that_the_first_release_left_is_listed_and_can_be_purged() {
    let home = Home::new();
    litter(&home);
    let kind = |entry: &Entry| format!("{:?}", entry.content).split('(').next().unwrap().to_owned();
    let mut kinds = Vec::from_iter(list(&home.data).iter().map(kind));
    kinds.sort();
    let expected = "Pack Photo Photo Series Set SpareCopy SpareCopy SpareCopy SpareCopy Unreadable";
    assert_eq!(kinds.join(" "), expected);
    assert_eq!(home.sets()[0].deleted.as_second(), 1_600_000_000);
    purge(&home.data, &list(&home.data)).unwrap();
    assert_eq!(files_in(&home.data.trash()), [] as [PathBuf; 0]);
    assert_eq!(home.only_set().set, home.original);
}

#[test]
fn what_the_first_release_left_comes_back() {
    let home = Home::new();
    litter(&home);
    assert_eq!(restore(&home.data, &list(&home.data)).problems, [] as [String; 0]);
    assert!(list(&home.data).iter().all(|entry| !entry.can_be_restored()));
    let summary = |open: &OpenSet| (open.set.name.clone(), open.set.faces.len(), open.lost_cards());
    let expected = [("A sample set", 3), ("A sample set 2", 3), ("Photos brought back", 2)];
    assert_eq!(
        Vec::from_iter(all_in(&home.data).iter().map(summary)),
        expected.map(|(name, faces)| (name.to_owned(), faces, BTreeSet::new()))
    );
    assert_eq!(library::paths::<Series>(&home.data).len(), 1);
    assert_eq!(library::paths::<Pack>(&home.data).len(), 1);
}

#[test]
fn deleting_a_set_purges_no_other() {
    let home = Home::new();
    litter(&home);
    let before = files_in(&home.data.trash());
    home.delete_set();
    assert!(before.iter().all(|file| file.exists()) && home.sets().len() == 2);
}

#[cfg(unix)]
#[test]
fn purging_follows_no_link() {
    let (home, outside) = (Home::new(), TempDir::new().unwrap());
    fs::write(outside.path().join("private.txt"), "mine").unwrap();
    fs::create_dir(home.data.trash()).unwrap();
    std::os::unix::fs::symlink(outside.path(), home.data.trash().join("link")).unwrap();
    purge(&home.data, &list(&home.data)).unwrap();
    assert!(list(&home.data).is_empty() && outside.path().join("private.txt").exists());
}
