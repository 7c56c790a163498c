//! What players see when the disk lets them down.

use std::sync::Arc;

use super::*;
use crate::base::id::SeriesId;
use crate::series::record::Status;
use crate::series::{Command, Series};
use crate::store::disk::{WriteStep, faults};
use crate::store::settings::Settings;
use crate::store::{document, library};

#[test]
fn the_app_comes_back_to_the_same_turn_cards_and_flips() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(true, 24).turns(3));
    for label in ["Ada:", "Hat", "Ask"] {
        app.click(label);
    }
    let before = (app.labels(), app.peek());
    let mut app = app.restart();
    app.click("Continue");
    assert_eq!((app.labels(), app.peek()), before);
}

#[test]
fn a_damaged_save_falls_back_and_says_so() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).games(1).deal(false, 24));
    app.click("Ada:");
    let (path, home) = (app.table().path.clone(), app.home.clone());
    drop(app);
    std::fs::write(path, "(version: 1, id: ").unwrap();
    let mut app = Driver::start(home, size::USUAL_WINDOW, None);
    app.expect("last good copy was used");
    app.click("Continue");
    assert_eq!(app.standing().len(), 23);
}

#[test]
fn a_full_disk_warns_while_play_goes_on() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(false, 24));
    let full = faults::fail(app.home.path(), WriteStep::Flush);
    app.click("Ada:");
    app.expect("Parlour can’t save just now: the disk is full.");
    for label in ["Menu", "Home", "Continue"] {
        app.click(label);
    }
    assert_eq!(app.standing().len(), 23);
    drop(full);
    app.app().table.writer().flush();
    app.wait_until("the warning to go", |app| !app.sees("can’t save"));
}

#[test]
fn a_data_folder_that_is_deleted_in_mid_play_is_written_again() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(false, 24));
    app.app().packs.add("Ours", Vec::new());
    app.click("Ada:");
    std::fs::remove_dir_all(app.home.path()).unwrap();
    app.click("Bruno:");
    let mut app = app.restart();
    assert_eq!((app.app().roster.players.len(), app.app().settings.tips_seen.len()), (2, 2));
    app.click("Question packs");
    app.expect("Ours");
    app.click("Back");
    app.click("Continue");
    assert_eq!(app.standing().len(), 22);
}

#[test]
fn a_save_that_changes_on_disk_joins_the_one_on_the_table() {
    let mut evening = Evening::new(2, 5, 1).deal(false, 24);
    let mut app = Driver::at(&evening);
    evening.command(Command::EnterWin { winners: vec![evening.id(1)], losers: Vec::new() });
    evening.save_in(app.home.path());
    app.click("Ada:");
    app.click("Dismiss");
    app.expect("They are now one");
    assert_eq!((app.table().standings.games, app.standing().len()), (1, 23));
    assert_eq!(library::paths::<Series>(&app.app().folder).len(), 1);
}

#[test]
fn a_title_that_only_a_stale_copy_has_is_gone_from_the_first_screen() {
    let mut evening = Evening::new(2, 1, 1).crowned();
    let (id, game) = (SeriesId::random(&mut evening.rng), evening.active.series().games[0].id);
    let copy = Series { id, name: "Winter Cup 2".into(), ..evening.active.series().clone() };
    evening.command(Command::TakeBack(game));
    let home = Arc::new(tempfile::TempDir::new().unwrap());
    let path = evening.save_in(home.path());
    document::save(&path.with_file_name(format!("{id}.ron")), &copy).unwrap();
    // Played last, so that the first screen reads both.
    let settings = Settings { recent_series: vec![id], ..Settings::default() };
    document::save(&home.path().join("settings.ron"), &settings).unwrap();
    let mut app = Driver::start(home, size::USUAL_WINDOW, None);
    app.expect("They are now one");
    app.wait_until("the list", |app| app.app().saves.is_read());
    assert_eq!(
        (app.app().saves.items().len(), app.app().reigning_champion().is_some()),
        (1, false)
    );
}

#[test]
fn only_opening_an_old_title_does_not_count_as_playing_it() {
    let [home, elsewhere] = [(); 2].map(|()| tempfile::TempDir::new().unwrap());
    let save = Evening::new(2, 1, 1).crowned().save_in(elsewhere.path());
    let mut app = Driver::start(home.into(), size::USUAL_WINDOW, Some(&save));
    app.expect("is the Champion");
    assert!(app.app().settings.recent_series.is_empty());
}

#[test]
fn the_crown_goes_to_the_latest_champion_whatever_the_clock_said() {
    let evening = Evening::new(2, 1, 1);
    let mut earlier = Evening::new(2, 1, 2).crowned().active.series().clone();
    earlier.played += jiff::SignedDuration::from_hours(900);
    if let Status::Finished(outcome) = &mut Arc::make_mut(&mut earlier.games[0]).status {
        outcome.at = earlier.played;
    }
    let home = Arc::new(tempfile::TempDir::new().unwrap());
    let path = evening.furnish(home.path());
    document::save(&path.with_file_name(format!("{}.ron", earlier.id)), &earlier).unwrap();
    let mut app = Driver::start(home, size::USUAL_WINDOW, None);
    app.click("Continue");
    app.wait_until("the earlier title", |app| app.app().reigning_champion().is_some());
    app.settle();
    app.app().command(Command::EnterWin { winners: vec![evening.id(1)], losers: Vec::new() });
    let mut app = app.restart();
    app.wait_until("every save", |app| app.app().saves.read_once());
    assert_eq!(app.app().reigning_champion().unwrap().name, "Grandpa");
}

#[test]
fn continue_offers_the_game_last_played_whatever_the_clock_said() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(false, 24));
    let other = Evening::new(3, 5, 2).games(1);
    let played = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(900);
    let later = Series { played, name: "From the future".into(), ..other.active.series().clone() };
    document::save(&library::home::<Series>(&app.app().folder, later.id), &later).unwrap();
    app.click("Ada:");
    let mut app = app.restart();
    app.click("Saved games");
    app.expect("From the future");
    app.click("Back");
    app.click("Continue");
    assert_eq!(app.standing().len(), 23);
}

#[test]
fn renaming_or_deleting_a_save_leaves_the_table_alone() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(false, 24));
    let other = Series { name: "Old cup".into(), ..Evening::new(3, 5, 2).active.series().clone() };
    document::save(&library::home::<Series>(&app.app().folder, other.id), &other).unwrap();
    for label in ["Menu", "Home", "Saved games", "Rename Old cup"] {
        app.click(label);
    }
    let before = app.table();
    app.fill("New name", "Older cup");
    app.key(Key::Enter);
    assert_eq!(app.table(), before);
    app.click("Delete Older cup");
    assert_eq!(app.table(), before);
    app.click("Undo");
    app.control("Delete Older cup");
}
