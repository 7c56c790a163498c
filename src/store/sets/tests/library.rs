use std::time::{Duration, SystemTime};

use super::*;
use crate::store::disk::{WriteStep, faults};
use crate::store::{library, repair};

fn names(home: &Home) -> Vec<String> {
    make::all_in(&home.data).into_iter().map(|open| open.set.name).collect()
}

#[test]
fn a_set_is_copied_deleted_and_brought_back() {
    let home = Home::new();
    let family = home.family(2);
    let copy = install(&home.data, &family).unwrap();
    assert_eq!(names(&home), ["Family", "Family 2"]);
    let deleted = library::delete::<FaceSet>(&home.data, &family.folder().unwrap().file()).unwrap();
    assert_eq!(names(&home), ["Family 2"]);
    let whole = copy.set.photos().next().unwrap().cut_from.unwrap().whole;
    assert!(copy.lost_cards().is_empty() && copy.folder().unwrap().picture(whole).is_some());
    trash::restore(&home.data, &[trash::Entry::read(&home.data, deleted)]);
    assert_eq!(names(&home), ["Family", "Family 2"]);
    assert!(family.lost_cards().is_empty());
}

#[test]
fn a_folder_copied_by_hand_gets_an_id_of_its_own() {
    let home = Home::new();
    SetFolder::new(home.data.sets().join("copy")).save(&home.family(2).set).unwrap();
    let ids = || make::all_in(&home.data).iter().map(|it| it.set.id).collect::<BTreeSet<_>>();
    assert_eq!(ids().len(), 2);
    assert_eq!(ids(), ids());
}

#[test]
fn a_game_s_photos_outlive_their_set() {
    let home = Home::new();
    let family = home.family(6);
    let cast = Cast::of(&family.set, |_| true).unwrap();
    family.keep_photos(&cast, &home.data).unwrap();
    let cards: Vec<_> = family.card_ids().into_iter().map(|id| (id, family.card(id))).collect();
    library::delete::<FaceSet>(&home.data, &family.folder().unwrap().file()).unwrap();
    for (id, bytes) in cards {
        assert_eq!(fs::read(home.data.photos().join(format!("{id}.jpg"))).unwrap(), bytes.unwrap());
    }
}

#[test]
fn a_failed_write_leaves_the_old_set_and_no_half_of_a_new_one() {
    let home = Home::new();
    let family = home.family(2);
    let folder = family.folder().unwrap();
    let before = snapshot(home.data.root());
    for step in [WriteStep::Create, WriteStep::Write, WriteStep::Flush, WriteStep::Rename] {
        let _fault = faults::fail(home.data.root(), step);
        assert!(folder.save(standard::set()).is_err());
        assert!(install(&home.data, &family).is_err());
        assert_eq!(snapshot(home.data.root()), before);
    }
}

#[test]
fn a_damaged_set_falls_back_on_its_good_copy_or_is_reported() {
    let home = Home::new();
    let family = home.family(2);
    let file = family.folder().unwrap().file();
    fs::write(&file, "(version: 1, id").unwrap();
    let listed = repair::open_all::<FaceSet>(&home.data);
    assert!(listed.value[0].value == family.set && listed.warnings.len() == 1);
    for path in [document::good_copy(&file), file] {
        fs::write(path, "").unwrap();
    }
    let listing = repair::open_all::<FaceSet>(&home.data);
    assert!(listing.value.is_empty() && listing.warnings[0].contains("damaged"));
}

#[test]
fn unused_pictures_go_to_the_trash_and_come_back_when_they_are_needed() {
    let home = Home::new();
    let family = home.family(2);
    let folder = family.folder().unwrap();
    fs::write(folder.cards().join("abc.jpg"), "somebody's own").unwrap();
    let fewer = FaceSet { faces: family.set.faces[..1].into(), ..family.set.clone() };
    let before = snapshot(folder.path());
    folder.tidy(&home.data, &fewer, SystemTime::UNIX_EPOCH);
    assert_eq!(snapshot(folder.path()), before);
    folder.tidy(&home.data, &fewer, SystemTime::now() + Duration::from_secs(9));
    assert_eq!(snapshot(folder.path()).len(), before.len() - 2);
    assert_eq!(snapshot(&home.data.trash().join("pictures")).len(), 2);
    make::all_in(&home.data);
    assert_eq!(snapshot(folder.path()), before);
}

#[test]
fn a_conflict_copy_becomes_a_set_with_the_pictures_that_only_it_names() {
    let home = Home::new();
    let family = home.family(2);
    let folder = family.folder().unwrap();
    document::save(&folder.path().join("set (conflicted copy).ron"), &family.set).unwrap();
    let fewer = FaceSet { faces: family.set.faces[..1].into(), ..family.set.clone() };
    folder.save(&fewer).unwrap();
    folder.tidy(&home.data, &fewer, SystemTime::now() + Duration::from_secs(9));
    assert!(repair::open_all::<FaceSet>(&home.data).warnings[0].contains("changed in two places"));
    assert_eq!(names(&home), ["Family", "Family (conflict copy)"]);
    let copy = make::all_in(&home.data).remove(1);
    assert!(copy.set.faces == family.set.faces && copy.lost_cards().is_empty());
}

#[test]
fn a_misspelt_trait_or_choice_is_named() {
    let home = Home::new();
    let mut family = home.family(2);
    family.set.traits = standard::set().traits.clone();
    let tags = &mut family.set.faces[0].tags;
    tags.insert("glases".into(), crate::faces::traits::Tag::Yes);
    tags.insert("hair".into(), crate::faces::traits::Tag::Value("blck".into()));
    family.folder().unwrap().save(&family.set).unwrap();
    let warning = repair::open_all::<FaceSet>(&home.data).warnings.remove(0);
    assert!(warning.contains("“glases”") && warning.contains("“blck”"), "{warning}");
}

#[cfg(unix)]
#[test]
fn what_a_killed_import_left_goes_after_a_day() {
    let home = Home::new();
    home.put(&format!("data/sets/killed/photos/{}.jpg", "1".repeat(32)), b"x");
    let folder = home.data.sets().join("killed");
    assert!(repair::open_all::<FaceSet>(&home.data).warnings.is_empty() && folder.exists());
    fs::File::open(&folder)
        .unwrap()
        .set_modified(SystemTime::now() - Duration::from_hours(25))
        .unwrap();
    make::all_in(&home.data);
    assert!(!folder.exists());
}

#[cfg(unix)]
#[test]
fn a_link_in_a_set_is_not_followed() {
    let home = Home::new();
    let family = home.family(2);
    let (folder, id) = (family.folder().unwrap(), family.set.photos().next().unwrap().card);
    let outside = home.top.path().join("private.jpg");
    fs::rename(folder.card(id), &outside).unwrap();
    std::os::unix::fs::symlink(&outside, folder.card(id)).unwrap();
    assert_eq!(family.lost_cards(), [id].into());
    fs::remove_dir_all(folder.cards()).unwrap();
    std::os::unix::fs::symlink(home.top.path(), folder.cards()).unwrap();
    assert!(folder.read().unwrap_err().to_string().contains("link"));
}
