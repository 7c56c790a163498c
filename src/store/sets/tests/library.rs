use std::time::{Duration, SystemTime};

use super::*;
use crate::store::disk::{WriteStep, faults};

fn names(home: &Home) -> Vec<String> {
    home.library.list().sets.into_iter().map(|open| open.set.name).collect()
}

#[test]
fn a_set_is_copied_deleted_and_brought_back() {
    let home = Home::new();
    let family = home.family(2);
    let copy = home.library.add(&family).unwrap();
    assert_eq!(names(&home), ["Family", "Family 2"]);
    let deleted = home.library.delete(family.folder().unwrap()).unwrap();
    assert_eq!(names(&home), ["Family 2"]);
    let whole = copy.set.photos().next().unwrap().cut_from.unwrap().whole;
    assert!(copy.lost_cards().is_empty() && copy.folder().unwrap().picture(whole).is_some());
    home.library.restore(&deleted).unwrap();
    assert_eq!(names(&home), ["Family", "Family 2"]);
    assert!(family.lost_cards().is_empty());
}

#[test]
fn a_folder_copied_by_hand_gets_an_id_of_its_own() {
    let home = Home::new();
    SetFolder::new(home.data.sets().join("copy")).save(&home.family(2).set).unwrap();
    let ids = || home.library.list().sets.iter().map(|it| it.set.id).collect::<BTreeSet<_>>();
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
    home.library.delete(family.folder().unwrap()).unwrap();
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
        assert!(home.library.add(&family).is_err());
        assert_eq!(snapshot(home.data.root()), before);
    }
}

#[test]
fn a_damaged_set_falls_back_on_its_good_copy_or_is_reported() {
    let home = Home::new();
    let family = home.family(2);
    let file = family.folder().unwrap().file();
    fs::write(&file, "(version: 1, id").unwrap();
    let listed = home.library.list().sets.remove(0);
    assert!(listed.set == family.set && listed.warning.is_some());
    for path in [document::good_copy(&file), file] {
        fs::write(path, "").unwrap();
    }
    let listing = home.library.list();
    assert!(listing.sets.is_empty() && listing.problems[0].contains("damaged"));
}

#[test]
fn sweeping_removes_only_old_pictures_that_no_face_uses() {
    let home = Home::new();
    let mut family = home.family(2);
    let folder = family.folder().unwrap().clone();
    fs::write(folder.cards().join("abc.jpg"), "somebody's own").unwrap();
    family.set.faces.pop();
    let before = snapshot(folder.path()).len();
    folder.sweep(&family.set, SystemTime::UNIX_EPOCH);
    assert_eq!(snapshot(folder.path()).len(), before);
    folder.sweep(&family.set, SystemTime::now() + Duration::from_secs(9));
    assert_eq!(snapshot(folder.path()).len(), before - 2);
    assert!(family.lost_cards().is_empty());
}

#[cfg(unix)]
#[test]
fn what_a_killed_import_left_goes_after_a_day() {
    let home = Home::new();
    home.put("data/sets/killed/photos/1.jpg", b"x");
    let folder = home.data.sets().join("killed");
    assert!(home.library.list().problems.is_empty() && folder.exists());
    fs::File::open(&folder)
        .unwrap()
        .set_modified(SystemTime::now() - Duration::from_hours(25))
        .unwrap();
    home.library.list();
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
