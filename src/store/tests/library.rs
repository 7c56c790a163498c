//! What a household's folder holds after copies, deletions and a long history.

use std::time::{Duration, SystemTime};

use super::*;
use crate::base::id::SeriesId;
use crate::faces::photo::PhotoId;
use crate::series::Command;
use crate::series::records::Gathering;
use crate::store::auto_saved::AutoSaved;
use crate::store::folder::DataFolder;
use crate::store::library::{self, Item};
use crate::store::trash;
use crate::table::{OpenSeries, Table};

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
        library::open_all::<T>(data).value.iter().map(|it| it.value.name().to_owned()).collect();
    names.sort();
    names
}

#[test]
fn each_sync_tools_conflict_copy_is_listed_as_one() {
    fn check<T: Kind + Item>() {
        for added in [" (conflicted copy)", ".sync-conflict-20261225-ABC", "-LAPTOP", " 2", " (1)"]
        {
            let (data, path, value, _top) = with_one::<T>();
            let stem = path.file_stem().unwrap().to_str().unwrap();
            fs::copy(&path, path.with_file_name(format!("{stem}{added}.ron"))).unwrap();
            assert_eq!(library::open_all::<T>(&data).warnings.len(), 1);
            assert_eq!(
                names::<T>(&data),
                [value.name(), &format!("{} (conflict copy)", value.name())]
            );
            assert!(library::open_all::<T>(&data).warnings.is_empty());
        }
    }
    check::<Series>();
    check::<FaceSet>();
    check::<Pack>();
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
    let ids =
        || Vec::from_iter(library::open_all::<Pack>(&data).value.iter().map(|it| it.value.id));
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
fn quick_games_move_on_to_new_files_and_all_still_count() {
    let ((data, _top), table) = (home(), Table::new(None));
    let series = Series { target: None, ..Evening::new(2, 5, 1).active.series().clone() };
    let (path, winner) = (library::home::<Series>(&data, series.id), series.members[0].player.id);
    table.sit(OpenSeries::new(series, path.clone()));
    let mut most_games = 0;
    for game in 0..100 {
        // Games that cannot be put in a file of their own must not leave this one.
        let _fault = (15..30).contains(&game).then(|| faults::fail(data.root(), WriteStep::Write));
        table.command(Command::EnterWin { winners: vec![winner], losers: Vec::new() }).unwrap();
        table.writer().flush();
        most_games = most_games.max(document::read::<Series>(&path).unwrap().value.games.len());
    }
    assert_eq!((most_games, table.view().unwrap().standings.games), (20, 100));
    let (mut gathering, mut ids) = (Gathering::default(), Vec::<SeriesId>::new());
    for stored in library::open_all::<Series>(&data).value {
        gathering.add(&stored.value);
        ids.push(stored.value.id);
    }
    assert_eq!((gathering.finish(&[]).careers[0].all.won, ids.len()), (100, 6));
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
