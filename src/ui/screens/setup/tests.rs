use egui::Event;
use egui_kittest::kittest::NodeT;

use super::*;
use crate::faces::look::Age;
use crate::phones::tests::connect;
use crate::test_support::scenes::Evening;
use crate::ui::tests::driver::Driver;
use crate::ui::tests::hands::stroke;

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

/// A plus stands for a stepper's, whose label has another message inside it, and a question mark
/// for the tile that counts the questions.
fn press(app: &mut Driver, label: &str) {
    let stepped = |label: &str| {
        let mut all = app.controls().into_iter().map(|(name, _)| name);
        all.rfind(|name| name.starts_with(label))
    };
    let questions = app
        .controls()
        .into_iter()
        .map(|(name, _)| name)
        .find(|name| label == "?" && name.contains("packs and rounds"));
    let label = label.strip_prefix('+').and_then(stepped).or(questions).unwrap_or(label.into());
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
            (
                Plan::QuickMystery,
                &[
                    "Challenge",
                    "Easy Bot",
                    "Harder",
                    "Faces: ",
                    "Cancel",
                    "House rules",
                    "Two decks",
                    "Done",
                ][..],
            ),
            (Plan::QuickSplit, &["Paper", "?", "+Rounds", "Done"]),
            (
                Plan::Championship,
                &[
                    "House rules",
                    "+Wins to be Champion",
                    "Done",
                    "Play with phones",
                    "Yes, I trust it",
                ],
            ),
        ] {
            let mut app = setting_up(plan, &names).squeezed();
            app.check_fit();
            for label in options {
                press(&mut app, label);
                app.check_fit();
            }
            app.click("Somebody new");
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
fn nothing_moves_as_players_are_ticked_and_choices_made() {
    let names = ["Maya", "Tom", "Gran"];
    for squeeze in [std::convert::identity, Driver::squeezed] {
        let mut app = squeeze(setting_up(Plan::QuickMystery, &names));
        let watched = ["Gran", "Somebody new", "House rules", "With pictures", "Start"];
        assert_still(&mut app, &["Tom", "Easy Bot", "Harder", "Gran", "Challenge"], &watched);
        let mut app = squeeze(setting_up(Plan::QuickSplit, &names));
        assert_still(&mut app, &["Paper", "Tom"], &["Gran", "Keyboard"]);
        let mut app = squeeze(setting_up(Plan::Championship, &names));
        assert_still(&mut app, &["Tom", "Maya", "First to two"], &["Gran", "First to five"]);
    }
}

#[test]
fn mystery_faces_shows_each_person_once_with_few_buttons() {
    let names = ["Maya", "Tom", "Gran", "Lou", "Bo"];
    let app = setting_up(Plan::QuickMystery, &names);
    let shapes = &app.harness.output().shapes;
    for name in names {
        let is_name = |it: &&egui::epaint::ClippedShape| matches!(&it.shape, egui::Shape::Text(text) if text.galley.text() == name);
        assert_eq!(shapes.iter().filter(is_name).count(), 1, "{name}");
    }
    assert!(app.find("Faces: ").is_some() && app.find("Aloud").is_some() && !app.sees("Help for"));
}

#[test]
fn the_way_of_asking_is_chosen_here_and_the_computer_needs_pictures() {
    for (label, aloud) in [("Aloud", true), ("With pictures", false), ("Easy Bot", false)] {
        let mut app = setting_up(Plan::QuickMystery, &["Maya", "Tom"]);
        app.click(label);
        assert_eq!(app.find("Aloud").is_some(), label != "Easy Bot");
        app.click("Start");
        let crate::series::GameView::Mystery(view) = app.table().game.clone().unwrap().view else {
            panic!("another game")
        };
        assert_eq!(view.board.aloud, aloud, "{label}");
    }
}

#[test]
fn each_length_has_an_estimate_for_those_who_play() {
    let mut app = setting_up(Plan::Championship, &["Maya", "Tom", "Gran", "Lou", "Bo"]);
    let minutes = |app: &Driver| {
        let labels = app.controls().into_iter().map(|(name, _)| name);
        Vec::from_iter(labels.filter_map(|it| {
            it.split("about ").nth(1)?.strip_suffix(" minutes")?.parse::<u32>().ok()
        }))
    };
    let of_five = minutes(&app);
    assert!(of_five.len() == 3 && of_five.is_sorted_by(|a, b| a < b), "{of_five:?}");
    assert_eq!(app.control("First to five").accesskit_node().toggled(), Some(true.into()));
    ["Gran", "Lou", "Bo"].iter().for_each(|name| app.click(name));
    assert!(minutes(&app)[2] < of_five[2]);
}

#[test]
fn the_code_comes_on_the_same_screen_and_guests_appear_as_they_join() {
    let mut app = setting_up(Plan::Championship, &["Maya", "Tom"]);
    app.click("Play with phones");
    app.click("Yes, I trust it");
    app.expect("QR code for");
    assert!(app.find("Can’t connect?").is_some() && !app.sees("firewall"));
    app.frame(30.0, Vec::new());
    assert!(app.sees("firewall"));
    let phone = connect(app.app().phones.room().unwrap());
    phone.add_name("Zoë").unwrap();
    app.expect("on a phone");
    assert!(!app.sees("firewall") && app.sees("QR code for"));
    app.click("Start");
    assert_eq!(app.table().standings.active().count(), 3);
}

#[test]
fn more_than_eight_get_a_short_game_with_the_printed_round_one_press_away() {
    let names = Vec::from_iter((1..=11).map(|number| format!("Cousin {number}")));
    for (presses, questions) in [(&[][..], 8), (&["Everybody asks"], 11)] {
        let mut app =
            setting_up(Plan::QuickSplit, &Vec::from_iter(names.iter().map(String::as_str)));
        presses.iter().for_each(|label| app.click(label));
        app.control(&format!("{questions} questions"));
        app.click("Start");
        app.expect(&format!("1 of {questions}"));
    }
}

#[test]
fn a_new_little_one_picks_from_children_s_faces() {
    let mut app = setting_up(Plan::Championship, &[]);
    app.click("Somebody new");
    app.fill(NEW_NAME, "Rosie");
    for label in ["Little one", "Other faces", "Face 11", "Add player"] {
        app.click(label);
    }
    let rosie = app.app().roster.players[0].clone();
    assert!(rosie.little && rosie.face.age == Age::Child && app.sees("little one"));
    assert_eq!(rosie.suggested_faces().nth(10), Some(rosie.face));
}

#[test]
fn a_double_click_ticks_a_player_once_and_steps_a_number_twice() {
    let mut app = setting_up(Plan::Championship, &["Maya", "Tom", "Gran"]);
    app.double_click("Gran", 0.2);
    app.expect("2 players, about");
    app.click("House rules");
    app.double_click("Wins to be Champion: fewer", 0.2);
    app.expect(&format!("Wins to be Champion: {}", USUAL_TARGET - 2));
}

#[test]
fn enter_after_a_name_never_starts_the_game() {
    let mut app = setting_up(Plan::Championship, &[]);
    app.add_players(&["Maya"]);
    for _ in 0..3 {
        app.key(Key::Enter);
    }
    assert!(app.control(NEW_NAME).is_focused() && app.app().table.view().is_none());
    assert_eq!(household(&mut app), ["Maya"]);
}

#[test]
fn the_next_name_can_be_typed_straight_after_add() {
    let mut app = setting_up(Plan::QuickSplit, &[]);
    app.add_players(&["Maya"]);
    app.type_keys("Tom Lee\n");
    assert_eq!(household(&mut app), ["Maya", "Tom Lee"]);
}

#[test]
fn names_that_are_typed_faster_than_their_dialog_opens_keep_their_letters_in_order() {
    let mut app = setting_up(Plan::Championship, &[]);
    let names = ["Bo", "Christopher", "Eve", "Mary Ann", "J", "Zoë"];
    for name in names {
        app.act(name.chars().chain(['\n']).flat_map(stroke).collect(), 0.1);
        app.settle();
    }
    assert_eq!(household(&mut app), names);
}

#[test]
fn a_name_that_was_typed_and_left_is_there_on_coming_back() {
    let mut app = setting_up(Plan::Championship, &[]);
    app.click("Somebody new");
    app.fill(NEW_NAME, "Maya");
    for label in ["Cancel", "Back", "Play Three-Way Split", "Somebody new", "Add player"] {
        app.click(label);
    }
    assert_eq!(household(&mut app), ["Maya"]);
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

    app.click("Edit players");
    app.click("Edit Maya");
    app.key(Key::Escape);
    assert!(!app.sees("Leave without saving?") && app.find("Edit Maya").is_some());
}

#[test]
fn all_who_are_typed_in_get_a_place_in_a_team() {
    let mut app = setting_up(Plan::QuickMystery, &[]);
    app.type_keys("Ann\nBo\nCy\nDi\n");
    assert_eq!(app.labels().iter().filter(|it| it.contains("to the other team")).count(), 4);
}

#[test]
fn a_latecomer_is_among_those_whom_the_next_game_night_offers() {
    let mut app = Driver::new();
    app.click("Play Game night");
    app.add_players(&["Maya", "Tom"]);
    app.click("Start");
    let late = Player::new("Bo", &app.app().roster.players.clone(), &mut app.app().table.rng());
    app.app().roster.remember(late.clone());
    app.app().command(crate::series::Command::Join(late));
    app.settle();
    app.app().home();
    app.click("Play Game night");
    app.click("Start");
    assert_eq!(app.table().standings.active().count(), 3);
}
