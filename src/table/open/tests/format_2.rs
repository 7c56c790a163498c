//! Folders as the releases of format 2 left them, which moved games between files.

use std::collections::BTreeMap;

use super::*;
use crate::store::settings::Settings;

fn write_old(computer: &Computer, series: &Series) -> PathBuf {
    let series = Series { edits: Default::default(), ..series.clone() };
    let text = document::to_text(&series).replace("version: 3", "version: 2");
    let path = library::home::<Series>(&computer.data, series.id);
    disk::write(&path, text.replace("before: None,", "").as_bytes()).unwrap();
    path
}

/// Some of a series' games, in a file with an id of its own.
fn archive(whole: &Series, games: std::ops::Range<usize>) -> Series {
    let id = SeriesId::random(&mut StdRng::seed_from_u64(100 + games.end as u64));
    let played = whole.games[games.end - 1].outcome().unwrap().at;
    Series { id, played, games: whole.games[games].into(), ..whole.clone() }
}

/// What stayed behind when the first games were moved out.
fn remainder(whole: &Series, moved: usize) -> Series {
    let mut rest = Series { games: whole.games[moved..].into(), ..whole.clone() };
    rest.earlier.games = moved;
    for game in &whole.games[..moved] {
        *rest.earlier.wins.entry(game.outcome().unwrap().winners[0]).or_default() += 1;
    }
    rest
}

fn run_of(games: usize) -> Series {
    let mut computer = Computer::playing(None);
    (0..games).for_each(|game| _ = computer.wins(game % 2, 1));
    computer.series().clone()
}

fn holding(files: &[&Series]) -> Computer {
    let computer = Computer::empty(1);
    files.iter().for_each(|series| _ = write_old(&computer, series));
    computer
}

/// Both where they lie, and by way of a backup.
#[track_caller]
fn assert_open_as(files: &[&Series], whole: &Series) {
    let (mut here, mut there) = (holding(files), Computer::empty(2));
    let backup = here.back_up();
    assert_eq!(there.restore(&backup).len(), 1);
    for computer in [here.restart(), &mut there] {
        assert_eq!(computer.series(), whole);
        assert_eq!(computer.restore(&backup), NOTHING_NEW);
        assert_eq!(computer.in_the_hall().0, whole.standings().games);
    }
}

#[test]
fn a_run_and_its_archives_are_one_again() {
    let whole = Series { name: "Advent, renamed".into(), ..run_of(40) };
    let first = Series { name: "Advent".into(), ..archive(&whole, 0..17) };
    assert_open_as(&[&first, &archive(&whole, 17..34), &remainder(&whole, 34)], &whole);
}

#[test]
fn games_that_a_kill_left_in_two_files_count_once() {
    let whole = run_of(20);
    assert_open_as(&[&archive(&whole, 0..17), &whole], &whole);
}

#[test]
fn an_archive_that_a_restore_overwrote_offers_no_finished_game() {
    let whole = run_of(24);
    let mut overwritten = archive(&whole, 0..18);
    Arc::make_mut(&mut overwritten.games[17]).status = Status::UnderWay;
    assert_open_as(&[&overwritten, &remainder(&whole, 17)], &whole);
}

#[test]
fn a_title_that_came_back_as_name_2_goes_again() {
    let mut computer = Computer::playing(Some(2));
    let crowned = archive(computer.wins(0, 2).series(), 0..2);
    let corrected = computer.command(Command::TakeBack(computer.last_game().id)).series();
    for name in ["Advent 2", "Advent (conflict copy)"] {
        assert_open_as(&[&Series { name: name.into(), ..crowned.clone() }, corrected], corrected);
    }
}

#[test]
fn the_score_of_a_run_whose_archive_is_gone_stays_until_its_games_are_found() {
    let whole = run_of(40);
    let mut computer = holding(&[&remainder(&whole, 34)]);
    assert_eq!(computer.restart().wins(2, 1).score(), [20, 20, 1]);
    for (games, in_the_hall) in [(0..10, 17), (17..34, 34), (0..17, 41)] {
        computer.restore(&holding(&[&archive(&whole, games)]).back_up());
        assert_eq!((computer.score(), computer.in_the_hall().0), (vec![20, 20, 1], in_the_hall));
    }
}

#[test]
fn reading_changes_nothing_and_a_kill_at_any_write_of_the_repair_loses_nothing() {
    let whole = run_of(40);
    let files = [&archive(&whole, 0..17), &archive(&whole, 17..34), &remainder(&whole, 34)];
    for steps in 0.. {
        let mut computer = holding(&files);
        let contents = || {
            let files = fs::read_dir(computer.data.series()).unwrap().map(|it| it.unwrap().path());
            BTreeMap::from_iter(files.map(|file| (file.clone(), fs::read(file).unwrap())))
        };
        let before = contents();
        assert_eq!((computer.in_the_hall(), contents()), ((40, 0), before));
        let kill = faults::kill_after(computer.data.root(), steps);
        computer.repair();
        let was_killed = kill.has_killed();
        drop(kill);
        assert_eq!(*computer.restart().series(), whole, "after {steps} steps");
        if !was_killed {
            break;
        }
    }
}

#[test]
fn a_title_won_by_a_clock_set_back_gets_the_crown() {
    let (home, mut settings) = (Computer::empty(1), Settings::default());
    for (seat, hours) in [0, -9000, -8000].into_iter().enumerate() {
        let mut computer = Computer::playing(Some(1));
        computer.now += SignedDuration::from_hours(hours);
        computer.rng = StdRng::seed_from_u64(10 + seat as u64);
        let id = SeriesId::random(&mut computer.rng);
        write_old(&home, &Series { id, ..computer.wins(seat, 1).series().clone() });
        settings.note_played(id);
    }
    document::save(&home.data.settings(), &settings).unwrap();
    assert_eq!((home.repair().changed.len(), home.repair().changed.len()), (2, 0));
    let mut gathering = Gathering::default();
    library::read_each::<Series>(&home.data, |stored| gathering.add(&stored.value));
    let champions = gathering.finish(&[]).titles.into_iter().map(|title| title.champion.name);
    assert_eq!(Vec::from_iter(champions), ["Lou", "Tom", "Maya"]);
}
