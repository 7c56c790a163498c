//! What a household's folder holds after copies, deletions and a long history.

use std::time::{Duration, SystemTime};

use super::*;
use crate::faces::photo::PhotoId;
use crate::store::auto_saved::AutoSaved;
use crate::store::folder::DataFolder;
use crate::store::library::{self, Item};
use crate::store::trash;

fn home() -> (DataFolder, TempDir) {
    let top = TempDir::new().unwrap();
    (DataFolder::new(Some(top.path().into())), top)
}

fn with_one<T: Kind + Item>() -> (DataFolder, PathBuf, T, TempDir) {
    let ((data, top), value) = (home(), T::pair().1);
    let path = library::home::<T>(&data, value.id());
    document::save(&path, &value).unwrap();
    (data, path, value, top)
}

fn names<T: Item>(data: &DataFolder) -> Vec<String> {
    let mut names: Vec<_> =
        repair::open_all::<T>(data).value.iter().map(|it| it.value.name().to_owned()).collect();
    names.sort();
    names
}

#[test]
fn each_sync_tools_conflict_copy_is_merged_by_a_repair_and_not_by_reading() {
    fn check<T: Kind + Item>() {
        for added in [" (conflicted copy)", ".sync-conflict-20261225-ABC", "-LAPTOP", " 2", " (1)"]
        {
            let ((data, _top), (older, value)) = (home(), T::pair());
            let path = library::home::<T>(&data, value.id());
            document::save(&path, &value).unwrap();
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let copy = path.with_file_name(format!("{stem}{added}.ron"));
            document::save(&copy, &older).unwrap();
            let mut listed = 0;
            library::read_each::<T>(&data, |_| listed += 1);
            assert!(listed == 1 && copy.exists());
            assert!(repair::open_all::<T>(&data).warnings[0].contains("now one"));
            assert!(names::<T>(&data) == [value.name()] && !copy.exists());
            assert!(repair::open_all::<T>(&data).warnings.is_empty());
        }
    }
    check::<Series>();
    check::<FaceSet>();
    check::<Pack>();
}

#[test]
fn a_conflict_copy_that_cannot_be_merged_is_listed_beside_its_original() {
    let (data, path, mut pack, _top) = with_one::<Pack>();
    pack.questions[0].text = "Worst thing in the shed?".into();
    document::save(&path.with_extension("sync-conflict.ron"), &pack).unwrap();
    assert_eq!(names::<Pack>(&data), [pack.name.clone(), format!("{} (conflict copy)", pack.name)]);
}

#[test]
fn reading_leaves_a_damaged_file_for_the_repair() {
    let (data, path, pack, _top) = with_one::<Pack>();
    fs::write(&path, "oh no").unwrap();
    let survey = library::read_each::<Pack>(&data, |stored| assert_eq!(stored.value, pack));
    assert_eq!(
        (fs::read(&path).unwrap(), fs::read_dir(data.packs()).unwrap().count()),
        (b"oh no".into(), 2)
    );
    assert!(repair::library(&data, survey).warnings[0].contains("last good copy"));
    assert_eq!(fs::read_to_string(&path).unwrap(), document::to_text(&pack));
}

#[test]
fn a_deletion_is_undone_and_a_lone_good_copy_is_found() {
    fn check<T: Kind + Item>() {
        let (data, path, value, _top) = with_one::<T>();
        let trashed = library::delete::<T>(&data, &path).unwrap();
        assert!(names::<T>(&data).is_empty());
        trash::restore(&data, &[trash::Entry::read(&data, trashed)]);
        fs::remove_file(&path).unwrap();
        assert_eq!(names::<T>(&data), [value.name()]);
    }
    check::<Series>();
    check::<FaceSet>();
    check::<Pack>();
}

#[test]
fn two_packs_typed_with_one_id_are_two_packs() {
    let ((data, _top), pack) = (home(), Pack::pair().1);
    for name in ["animals.ron", "food.ron"] {
        document::save(&data.packs().join(name), &pack).unwrap();
    }
    let ids = || Vec::from_iter(repair::open_all::<Pack>(&data).value.iter().map(|it| it.value.id));
    assert!(ids()[0] != ids()[1] && ids() == ids());
}

#[test]
fn the_players_of_a_conflict_copy_are_taken_in() {
    let ((data, _top), (none, some)) = (home(), Roster::pair());
    document::save(&data.players(), &none).unwrap();
    document::save(&data.root().join("players (conflicted copy).ron"), &some).unwrap();
    let (roster, warnings) = AutoSaved::<Roster>::open(&data.players(), &data);
    assert!(*roster == some && warnings[0].contains("changed in two places"));
}

#[test]
fn the_photos_of_old_games_go_to_the_trash() {
    let (data, ..) = &with_one::<Series>();
    let name = PhotoId::try_from("ab".repeat(16)).unwrap().file_name();
    crate::store::disk::write(&data.photos().join(&name), b"x").unwrap();
    names::<Series>(data);
    let file = fs::File::options().write(true).open(data.photos().join(&name)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_hours(2)).unwrap();
    drop(file);
    names::<Series>(data);
    assert!(
        !data.photos().join(&name).exists() && data.trash().join("pictures").join(name).exists()
    );
}

#[test]
fn a_burst_of_saves_shares_its_writes() {
    let (writer, (send, written)) = (Writer::start(|| ()), std::sync::mpsc::channel());
    let (release, held) = std::sync::mpsc::channel::<()>();
    let (begin, begun) = std::sync::mpsc::channel();
    writer.run("slow disk".into(), move || {
        begin.send(()).unwrap();
        held.recv().or(Ok(()))
    });
    // Any sooner, an early save could be taken up together with the slow one.
    begun.recv().unwrap();
    for number in 0..50 {
        let send = send.clone();
        writer.run("save".into(), move || send.send(number).or(Ok(())));
    }
    drop(release);
    writer.flush();
    assert_eq!(Vec::from_iter(written.try_iter()), [49]);
}
