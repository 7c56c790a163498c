//! Championships, from set-up to the Champion.

use super::*;
use crate::series::Command;
use crate::series::player::{Level, Player};

/// The mover guesses the other's card, which they saw at the deal. The first player starts.
fn play_mystery(app: &mut Driver, first_wins: bool) {
    let cards = [(); 2].map(|()| {
        let card = app.peek().remove(0);
        app.click("I’m ready");
        card
    });
    if !first_wins {
        app.click("Pass to ");
    }
    app.click("Guess…");
    app.click(&format!("{}:", cards[usize::from(first_wins)]));
    app.click("Yes, that’s my guess");
    app.expect("Game over");
}

#[test]
fn a_whole_championship_with_a_restart_in_the_middle() {
    let mut app = Driver::new();
    app.click("Play Game night");
    app.add_players(&["Maya", "Grandpa"]);
    app.click("Start");
    app.click("Set up Mystery Faces");
    app.click("Maya is younger");
    app.click("Start");
    for first_wins in [true, false, true] {
        play_mystery(&mut app, first_wins);
        app.expect(if first_wins { "Maya wins!" } else { "Grandpa wins!" });
        app.click("Rematch");
    }
    let mut app = app.restart();
    app.expect("Maya: 2 wins");
    app.click("Continue");
    play_mystery(&mut app, true);
    app.click("Next game");
    app.click("A win on a real board");
    app.click("Maya");
    app.click("Add the win");
    app.expect("Maya: 4 wins");
    app.expect("Match point for Maya!");
    // After four of the usual game, hunches come first and then the Challenge, with either set.
    let changes = ["Hunches", "Mystery Faces Challenge"];
    for next in changes
        .iter()
        .flat_map(|game| [format!("{game}. Faces: The monsters"), format!("{game}. ")])
    {
        app.expect(&next);
        app.click("Something else");
    }

    app.click("Play the next game");
    play_mystery(&mut app, true);
    app.click("Crown the Champion");
    app.expect("Maya is the Champion!");
    app.expect("5 wins in 6 games");
    for label in ["Games so far", "Take back game 5", "Take back"] {
        app.click(label);
    }
    app.expect("Maya: 4 wins");
    assert!(!app.sees("Champion!"));
}

#[test]
fn a_series_is_renamed_deleted_and_brought_back() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).games(1)).restart();
    app.click("Saved games");
    app.click("Rename Winter Cup");
    app.fill("New name", "Summer Cup");
    app.click("Save");
    app.click("Delete Summer Cup");
    app.expect("Nothing is under way.");
    app.app().table.writer().flush();
    assert!(crate::store::library::paths::<crate::series::Series>(&app.app().folder).is_empty());
    app.click("Undo");
    let mut app = app.restart();
    app.expect("In progress: Summer Cup");
    app.expect("Maya: 1 win");
}

#[test]
fn renaming_another_series_leaves_tonights_on_the_table() {
    let home = Arc::new(tempfile::TempDir::new().unwrap());
    let mut old = Evening::new(2, 5, 2).games(1);
    old.command(crate::series::Command::Rename("Old Cup".into()));
    old.save_in(home.path());
    let tonight = Evening::new(2, 5, 1).furnish(home.path());
    let mut app = Driver::start(home, size::USUAL_WINDOW, Some(&tonight));
    app.app().home();
    app.click("Saved games");
    app.click("Rename Old Cup");
    app.fill("New name", "Older Cup");
    app.click("Save");
    app.expect("Rename Older Cup");
    assert_eq!(app.table().path, tonight);
}

#[test]
fn a_stand_in_who_is_renamed_in_a_series_stays_in_that_series() {
    let mut app = Driver::new();
    for label in ["Play Game night", "Start", "Set up Mystery Faces", "Edit Player 2"] {
        app.click(label);
    }
    app.fill("Name", "Bob");
    app.click("Save");
    app.control("Bob is younger");
    let mut app = app.restart();
    app.click("Play Mystery Faces");
    app.control("Player 2 is younger");
}

#[test]
fn players_join_and_leave_and_the_night_can_finish_early() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).games(1));
    app.click("Host");
    app.click("Join or leave");
    app.click("Somebody new");
    app.fill("New player’s name", " maya ");
    app.expect("Maya is taken");
    app.add_players(&["Zoë"]);
    app.click("Grandpa");
    app.click("Done");
    app.click("Set up Mystery Faces");
    app.expect("Zoë");
    assert!(!app.sees("Grandpa"));
    app.key(Key::Escape);
    app.click("Host");
    app.click("Target, or finish tonight");
    app.click("Finish tonight");
    app.expect("Maya is the Champion!");
}

#[test]
fn players_and_settings_are_remembered() {
    let mut app = Driver::new();
    app.click("Players");
    app.add_players(&["美咲"]);
    app.click("Edit 美咲");
    app.click("Violet");
    app.click("Save");
    app.click("Back");
    app.click("Settings");
    app.click("Always flip them for me");
    let mut app = app.restart();
    assert_eq!(app.app().roster.players[0].colour, crate::series::player::Colour::Violet);
    assert!(app.app().settings.assist.flip);
}

#[test]
fn a_save_opened_by_another_spelling_of_its_path_is_listed_once() {
    let home = Arc::new(tempfile::TempDir::new().unwrap());
    let save = Evening::new(2, 5, 1).games(1).furnish(home.path());
    std::fs::create_dir(home.path().join("aside")).unwrap();
    let detour = home.path().join("aside").join("..").join(save.strip_prefix(home.path()).unwrap());
    let mut app = Driver::start(home, size::USUAL_WINDOW, Some(&detour));
    app.expect("First to five");
    assert_eq!(app.table().path, save);
    assert_eq!(app.app().saves.items().len(), 1);
}

#[test]
fn the_proposed_games_take_turns_and_one_press_starts_each() {
    let mut app = Driver::at(&Evening::new(5, 5, 1));
    app.expect("Next: Mystery Faces, in teams");
    for label in ["Play the next game", "Menu", "Team ", "Team ", "Next game"] {
        app.click(label);
    }
    app.expect("Next: Three-Way Split");
    app.click("Play the next game");
    app.expect("Question 1 of 5");
}

#[test]
fn a_real_board_is_entered_during_a_game_and_the_apps_own_result_can_be_taken_back() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).deal(false, 24).turns(1));
    for label in [
        "Menu",
        "Championship scores",
        "A win on",
        "Priya",
        "Lost: Maya",
        "Add the win",
        "Games so far",
    ] {
        app.click(label);
    }
    app.expect("Priya beat Maya");
    let mut app = app.restart();
    for label in [
        "Continue",
        "Menu",
        "Maya gives up",
        "Maya gives up",
        "Next game",
        "Host",
        "Take back the latest",
    ] {
        app.click(label);
    }
    app.expect("“Grandpa beat Maya” will no longer count.");
    app.click("Take back");
    assert!(app.sees("Grandpa: 0 wins") && app.sees("Priya: 1 win"));
}

#[test]
fn the_champion_is_the_headline_on_phones_and_reigns_on_the_first_screen() {
    let mut app = Driver::at(&Evening::new(3, 1, 1).games(1));
    app.expect("Priya: 0 wins. Came along to watch");
    let mut phone = crate::phones::tests::Onlooker::at(app.app().table.clone(), "Maya");
    assert!(phone.has_seen("You are the Champion!") && phone.has_seen(r#""kind":"Lobby""#));
    let mut app = app.restart();
    app.expect("Maya wears the crown");
    for label in ["Hall of fame", "Winter Cup", "Delete Winter Cup", "Back"] {
        app.click(label);
    }
    assert!(!app.sees("Maya wears the crown"));
}

#[test]
fn the_big_screen_follows_the_phones_from_the_scores_to_a_game_and_the_next_championship() {
    let evening = Evening::new(2, 1, 1);
    let mut app = Driver::at(&evening);
    app.expect("Next: Mystery Faces");
    let press = |app: &mut Driver| {
        let next = app.app().table.seat_view(evening.id(1)).unwrap().next[0];
        app.app().table.go(crate::series::Actor::Player(evening.id(1)), next).unwrap();
    };
    app.click("Games so far");
    press(&mut app);
    for label in ["Menu", "Maya gives up", "Maya gives up", "Crown the Champion"] {
        app.click(label);
    }
    app.expect("Grandpa is the Champion!");
    press(&mut app);
    app.expect("Next: Mystery Faces. Faces: The monsters");
    app.expect("Grandpa: 0 wins");
}

#[test]
fn set_up_gives_way_to_a_game_that_a_phone_starts() {
    let evening = Evening::new(3, 5, 1);
    let mut app = Driver::at(&evening);
    app.click("Set up Three-Way Split");
    let next = app.app().table.seat_view(evening.id(1)).unwrap().next[0];
    app.app().table.go(crate::series::Actor::Player(evening.id(1)), next).unwrap();
    app.control("I’m ready");
}

#[test]
fn twelve_can_join_or_leave_with_done_in_sight() {
    let mut app = Driver::at_size(&Evening::new(12, 5, 1), size::SMALLEST_WINDOW);
    app.click("Host");
    app.click("Join or leave");
    let done = app.place_of("Done");
    app.act(hands::click_at(done), 1.0);
    app.control("Play the next game");
}

#[test]
fn the_game_that_leads_to_a_decider_is_not_called_one() {
    let mut app = Driver::at(&Evening::new(2, 2, 1).games(1).deal(false, 24).ready());
    app.expect("Match point!");
    let leader = app.table().standings.ranked()[0].player.name.clone();
    app.click("Menu");
    app.click(&format!("{leader} gives up"));
    app.click(&format!("{leader} gives up"));
    app.control("Next game");
    assert!(app.table().is_decider && !app.sees("The decider!") && !app.sees("Match point"));
    app.click("Next game");
    app.click("Play the next game");
    app.expect("The decider!");
}

#[test]
fn the_race_says_why_a_win_on_a_real_board_has_crowned_nobody_during_a_game() {
    let mut app = Driver::at(&Evening::new(3, 1, 1).poll());
    for label in ["Menu", "Championship scores", "A win on a real board", "Maya", "Add the win"] {
        app.click(label);
    }
    app.expect("The crown waits for this game");
    assert!(!app.sees("Match point"));
}

#[test]
fn a_game_is_match_point_only_for_somebody_who_plays_it() {
    for (leader, is_at_stake) in [(0, true), (2, false)] {
        let mut evening = Evening::new(3, 2, 1);
        evening.command(Command::EnterWin { winners: vec![evening.id(leader)], losers: vec![] });
        assert_eq!(Driver::at(&evening.deal(false, 24)).sees("Match point!"), is_at_stake);
    }
}

#[test]
fn nobody_is_forgotten_until_they_have_left_the_championship() {
    let mut app = Driver::at(&Evening::new(3, 5, 1));
    let forget = ["Back", "Players", "Edit Priya", "Forget this player"];
    forget.iter().for_each(|label| app.click(label));
    app.expect("Priya is still playing in “Winter Cup”");
    for label in
        ["Back", "Continue", "Host", "Join or leave", "Priya", "Done"].iter().chain(&forget)
    {
        app.click(label);
    }
    app.expect("Priya is forgotten");
    assert!(app.find("Edit Priya").is_none());
    app.click("Back");
    assert!(!app.sees("Priya is forgotten"), "the news would cover the first screen's links");
}

#[test]
fn a_championship_whose_last_win_is_taken_back_is_the_one_to_continue() {
    let mut app = Driver::at(&Evening::new(2, 1, 1).games(1));
    let way_back = ["Another championship", "Back", "Hall of fame", "Winter Cup", "Open"];
    for label in way_back.iter().chain(&["Host", "Take back the", "Take back", "Back"]) {
        app.click(label);
    }
    app.restart().expect("In progress: Winter Cup");
}

#[test]
fn the_hall_calls_the_computer_no_champion() {
    let (mut evening, bot) = (Evening::new(2, 1, 1), Player::computer(Level::Easy));
    evening.command(Command::Join(bot.clone()));
    evening.command(Command::EnterWin { winners: vec![bot.id], losers: vec![] });
    let mut app = Driver::at(&evening);
    app.click("Back");
    app.click("Hall of fame");
    app.expect("Easy Bot wins this time");
    assert!(app.sees("No Champion yet") && !app.sees("Champion: "));
}
