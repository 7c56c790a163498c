use std::sync::Arc;

use egui::Key;
use tempfile::TempDir;

use crate::series::records::tests::{Evening, people};
use crate::sheets::scores::ScoreSheet;
use crate::store::folder::DataFolder;
use crate::store::roster::Roster;
use crate::store::{document, library};
use crate::ui::tests::driver::Driver;
use crate::ui::theme::size;

/// Tom wins a duel, Maya and Tom share a poll game, and Tom wins the title on a real board.
fn household() -> Driver {
    let home = TempDir::new().unwrap();
    let folder = DataFolder::new(Some(home.path().to_owned()));
    let players = people(&["Maya", "Tom", "=Lou"]);
    let mut evening = Evening::new("Advent", 0, 3, &players);
    evening
        .deal(0, 1)
        .duel()
        .poll(&[("Rainy Sunday?", "ABC"), ("Tea?", "BAC"), ("+1?", "AAA")])
        .wins(&[1]);
    document::save(
        &library::home::<crate::series::Series>(&folder, evening.series().id),
        evening.series(),
    )
    .unwrap();
    document::save(&folder.players(), &Roster { players, ..Roster::default() }).unwrap();
    let mut app = Driver::start(Arc::new(home), size::SMALLEST_WINDOW, None);
    app.click("Hall of fame");
    app
}

fn choose_file(app: &mut Driver, path: &std::path::Path, verb: &str) {
    app.fill("File or folder", path.to_str().unwrap());
    app.click(verb);
}

#[test]
fn the_hall_shows_champions_records_and_the_best_questions() {
    let mut app = household();
    app.expect("Advent. Champion: Tom · 3 wins in 3 games.");
    app.expect("Most wins in a row: Tom, 3");
    app.click("Players");
    app.click("Maya: 0 titles, won 1 of 2");
    app.expect("Maya 0, Tom 1");
    app.click("Best questions");
    assert!(app.sees("Tea? A: Board games") && !app.sees("+1?"));
    app.click("Keep this question");
    app.expect("Kept: Rainy Sunday?");

    let mut app = app.restart();
    app.click("Question packs");
    app.click("Questions we kept, 1 question");
    app.expect("Rainy Sunday? A: Board games");
}

#[test]
fn a_renamed_player_goes_by_the_new_name_in_every_past_game() {
    let mut app = household();
    for label in ["Back", "Players", "Edit Maya"] {
        app.click(label);
    }
    app.fill("Name", "Mimi");
    for label in ["Save", "Back", "Hall of fame"] {
        app.click(label);
    }
    app.press_by_keyboard("Advent.");
    app.expect("Tom won games 1, 2 and 3");
    assert!(app.sees("Mimi") && !app.sees("Maya"));
    app.press_by_keyboard("Game 1: Tom won");
    app.expect("Mimi holds");
}

#[test]
fn a_past_game_is_stepped_through_by_keyboard() {
    let mut app = household();
    app.press_by_keyboard("Advent.");
    app.expect("Tom won games 1, 2 and 3");
    app.press_by_keyboard("Game 1: Tom won");
    app.expect("Maya holds");
    for (key, words) in [
        (Key::Enter, "Maya asks"),
        (Key::ArrowRight, "Tom says no"),
        (Key::ArrowRight, "with 21 standing"),
        (Key::End, "Tom wins!"),
        (Key::ArrowLeft, "Tom guesses"),
        (Key::Escape, "Tom is the Champion"),
    ] {
        app.key(key);
        app.expect(words);
    }
}

#[test]
fn a_poll_game_exports_as_a_sheet_that_scores_the_same() {
    let mut app = household();
    app.click("Advent.");
    app.click("Game 2: Maya and Tom won");
    app.click("End");
    app.expect("Maya and Tom share the win, with 6 points each!");
    app.click("Save as a score sheet");
    let path = app.home.path().join("scores.csv");
    choose_file(&mut app, &path, "Save here");
    app.expect("The score sheet is saved");
    let (sheet, _) = ScoreSheet::find(&crate::store::sheets::read(&path).unwrap()).unwrap();
    assert_eq!(sheet.players, ["Maya", "Tom", "=Lou"]);
    assert_eq!(sheet.totals().points, [6, 6, 0]);
}

#[test]
fn a_backup_fills_the_hall_on_another_computer() {
    let mut old = household();
    let path = old.home.path().join("all.parlour-backup");
    old.click("Back up, restore");
    old.click("Back up…");
    choose_file(&mut old, &path, "Save here");
    old.expect("It holds 3 players and 1 championship.");

    let mut new = Driver::new();
    new.click("Hall of fame");
    new.expect("Nothing here yet");
    new.click("Back up, restore");
    for said in ["Added 3 players and 1 championship.", "here already"] {
        new.click("Restore…");
        choose_file(&mut new, &path, "Choose");
        new.expect(said);
    }
    new.click("Back");
    new.expect("Most titles: Tom, 1");
    assert_eq!(new.restart().app().roster.players.len(), 3);
}

#[test]
fn labels_of_level_players_do_not_overlap() {
    assert_eq!(super::plot::apart(&[10.0, 10.0, 300.0, 300.0], 300.0), [10.0, 44.0, 266.0, 300.0]);
}
