use egui::Event;

use super::*;
use crate::series::player::Player;
use crate::test_support::scenes::Evening;
use crate::ui::tests::driver::Driver;

const NEW_NAME: &str = "New player’s name";

fn setting_up(plan: Plan, names: &[&str]) -> Driver {
    let mut app = Driver::new();
    for name in names {
        let player = Player::new(name, &app.app().roster.players, &mut rand::rng());
        app.app().roster.remember(player);
    }
    Setup::open(app.app(), plan);
    app.settle();
    app
}

fn household(app: &mut Driver) -> Vec<String> {
    app.app().roster.players.iter().map(|player| player.name.clone()).collect()
}

/// A plus stands for a stepper's, whose label has another message inside it.
fn press(app: &mut Driver, label: &str) {
    let stepped = |label: &str| {
        let mut all = app.controls().into_iter().map(|(name, _)| name);
        all.rfind(|name| name.starts_with(label))
    };
    let label = label.strip_prefix('+').and_then(stepped).unwrap_or(label.into());
    app.click(&label);
}

/// Presses each of `pressed`, and finds each of `watched` where it was.
#[track_caller]
fn assert_still(app: &mut Driver, pressed: &[&str], watched: &[&str]) {
    let places =
        |app: &mut Driver| Vec::from_iter(watched.iter().map(|it| app.control(it).rect().min));
    let before = places(app);
    for label in pressed {
        press(app, label);
        assert_eq!(places(app), before, "after {label}");
    }
}

#[test]
fn every_plan_fits_with_longer_words() {
    let crowd: Vec<_> = (1..=14).map(|number| format!("Maximiliana Featherst {number}")).collect();
    for names in [Vec::new(), Vec::from_iter(crowd.iter().map(String::as_str))] {
        for (plan, options) in [
            (Plan::QuickMystery, &["Challenge", "House rules", "Two decks", "Easy Bot"][..]),
            (Plan::QuickSplit, &["Paper", "+Rounds"]),
            (Plan::Championship, &["+Wins to be Champion", "Easy Bot"]),
        ] {
            let mut app = setting_up(plan, &names).squeezed();
            app.check_fit();
            for label in options {
                press(&mut app, label);
                app.check_fit();
            }
            app.fill(NEW_NAME, &Player::computer(crate::games::mystery::Level::Easy).name);
            app.expect("is taken");
            app.check_fit();
        }
    }
}

#[test]
fn the_next_game_of_a_series_fits_with_longer_words() {
    for plan in [Plan::NextMystery, Plan::NextSplit] {
        let mut app = Driver::at(&Evening::new(40, 5, 1).games(1)).squeezed();
        Setup::open(app.app(), plan);
        app.expect(plan.title());
        app.check_fit();
    }
}

#[test]
fn the_players_and_their_editor_fit_with_longer_words() {
    let mut app = setting_up(Plan::QuickMystery, &["Maximiliana Featherstone", "Bo"]).squeezed();
    for label in ["Edit players", "Edit Bo", "Make my face…", "Done"] {
        app.click(label);
        app.check_fit();
    }
    app.fill("Name", "Maximiliana Featherstone");
    app.expect("is taken");
    app.check_fit();
    app.click("Cancel");
    app.expect("Leave without saving?");
    app.check_fit();
}

#[test]
fn no_option_moves_as_players_are_ticked_and_counts_change() {
    let names = ["Maya", "Tom", "Gran"];
    let mut app = setting_up(Plan::QuickMystery, &names);
    app.click("House rules");
    let watched = ["Gran", "Easy Bot", "House rules", "Two decks", "Take turns"];
    assert_still(&mut app, &["Tom", "Easy Bot", "Gran"], &watched);

    for squeeze in [std::convert::identity, Driver::squeezed] {
        let mut app = squeeze(setting_up(Plan::QuickSplit, &names));
        assert_still(&mut app, &["Paper", "+Rounds", "Tom"], &["Gran", "Edit packs"]);
        let mut app = squeeze(setting_up(Plan::Championship, &names));
        assert_still(&mut app, &["Tom", "Maya", "Gran"], &["Gran", "Championship name"]);
    }
}

#[test]
fn a_double_click_ticks_a_player_once_and_steps_a_number_twice() {
    let mut app = setting_up(Plan::Championship, &["Maya", "Tom", "Gran"]);
    app.double_click("Gran", 0.2);
    app.expect("2 players");
    app.double_click("Wins to be Champion: fewer", 0.2);
    app.expect(&format!("Wins to be Champion: {}", USUAL_TARGET - 2));
}

#[test]
fn enter_in_a_field_never_starts_the_game() {
    let mut app = setting_up(Plan::Championship, &[]);
    for (field, words) in [(NEW_NAME, "Maya"), ("Championship name", "Winter cup")] {
        app.fill(field, words);
        for _ in 0..3 {
            app.key(Key::Enter);
        }
        assert!(app.control(field).is_focused() && app.app().table.view().is_none());
    }
    assert_eq!(household(&mut app), ["Maya"]);
}

#[test]
fn the_next_name_can_be_typed_straight_after_add() {
    let mut app = setting_up(Plan::QuickSplit, &[]);
    app.fill(NEW_NAME, "Maya");
    app.click("Add player");
    app.harness.event(Event::Text("Tom".into()));
    app.key(Key::Enter);
    assert_eq!(household(&mut app), ["Maya", "Tom"]);
}

#[test]
fn names_that_were_typed_and_left_are_there_on_coming_back() {
    let mut app = setting_up(Plan::Championship, &[]);
    app.fill(NEW_NAME, "Maya");
    app.fill("Championship name", "Winter cup");
    app.click("Back");
    Setup::open(app.app(), Plan::Championship);
    app.click("Add player");
    app.click("Start");
    assert_eq!(household(&mut app), ["Maya"]);
    app.expect("Winter cup");
}

#[test]
fn a_player_s_changes_outlive_enter_and_escape() {
    let mut app = setting_up(Plan::QuickMystery, &[]);
    app.click("Edit Player 1");
    app.harness.event(Event::Text("Maya".into()));
    for key in [Key::Enter, Key::Enter, Key::Enter, Key::Escape] {
        app.key(key);
    }
    app.expect("Leave without saving?");
    app.click("Cancel");
    app.click("Save");
    assert_eq!(household(&mut app), ["Maya"]);

    app.click("Edit Maya");
    app.key(Key::Escape);
    assert!(!app.sees("Leave without saving?") && app.find("Start").is_some());
}

#[test]
fn all_who_are_typed_in_get_a_place_in_a_team() {
    let mut app = setting_up(Plan::QuickMystery, &[]);
    app.type_keys("Ann\nBo\nCy\nDi\n");
    assert_eq!(app.labels().iter().filter(|it| it.ends_with("to the other team")).count(), 4);
}
