//! Mystery Faces and the Challenge.

use super::*;

const TRAITS: [&str; 19] = [
    "Woman",
    "Brown eyes",
    "Glasses",
    "Hat",
    "Black hair",
    "Beard",
    "Blue eyes",
    "Big nose",
    "Long hair",
    "Earrings",
    "Rosy cheeks",
    "Red hair",
    "Moustache",
    "Curly hair",
    "Freckles",
    "White hair",
    "Bald",
    "Yellow hair",
    "Brown hair",
];

/// Plays a human's turns to the end of the game, pressing each control with `press`.
fn play_out(app: &mut Driver, cards: usize, press: fn(&mut Driver, &str)) {
    let mut turn = 0;
    while !app.sees("Game over") {
        app.wait_until("something to do", |app| {
            ["Guess…", "Yes", "Flip them for me", "Done flipping", "Rematch"]
                .iter()
                .any(|it| app.find(it).is_some())
        });
        if app.find("Yes").is_some() {
            app.answer_truly();
        } else if let Some(label) =
            ["Flip them for me", "Done flipping"].into_iter().find(|it| app.find(it).is_some())
        {
            press(app, label);
        } else if app.find("Guess…").is_some() && app.standing().len() == cards {
            press(app, "Guess…");
            press(app, "Yes, that’s my guess");
        } else if app.find("Guess…").is_some() {
            let either_player = if app.sees("Bot") { turn } else { turn / 2 };
            if either_player / TRAITS.len() % 2 == 1 {
                press(app, "Both of them");
            }
            press(app, TRAITS[either_player % TRAITS.len()]);
            press(app, "Ask");
            turn += 1;
        }
    }
    app.expect("and was right");
}

#[test]
fn answering_while_peeking_does_not_show_the_askers_card() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(false, 24));
    app.click("Hat");
    app.click("Ask");
    app.harness.key_down(Key::P);
    app.settle();
    assert!(app.sees("Your card"));
    app.answer_truly();
    assert!(app.sees("Done flipping") && !app.sees("Your card"));
}

#[test]
fn a_quick_game_by_keyboard_alone_needs_no_typing() {
    let mut app = Driver::new();
    app.press_by_keyboard("Play Mystery Faces");
    app.press_by_keyboard("Start");
    for _ in 0..2 {
        assert_eq!(app.peek().len(), 1);
        app.press_by_keyboard("I’m ready");
    }
    app.expect("Tip:");
    app.tab_to("Ada:");
    app.key(Key::ArrowRight);
    app.key(Key::ArrowDown);
    app.key(Key::Space);
    assert!(app.labels().iter().any(|label| label.starts_with("Hugo:") && label.ends_with("Down")));
    app.key(Key::Space);
    play_out(&mut app, 1, Driver::press_by_keyboard);
    app.press_by_keyboard("Rematch");
    app.press_by_keyboard("I’m ready");
    app.press_by_keyboard("I’m ready");
    assert!(app.sees("’s turn") && !app.sees("Tip:"), "the tips have gone for good");
}

#[test]
fn a_challenge_against_the_computer_by_keyboard_alone() {
    let mut app = Driver::new();
    for label in ["Play Mystery Faces", "Sharp Bot", "Challenge: two cards", "Start"] {
        app.press_by_keyboard(label);
    }
    assert_eq!(app.peek().len(), 2);
    app.press_by_keyboard("I’m ready");
    play_out(&mut app, 2, Driver::press_by_keyboard);
}

#[test]
fn each_kind_of_question_is_asked_and_logged() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(false, 24));
    for (clicks, sentence, logged) in [
        (
            &["Any of…", "Hat", "Beard", "Ask"][..],
            "Any of these? Hat, beard",
            "Maya: Hat or beard?",
        ),
        (
            &["Name", "Leo:", "Ask"],
            "Does the name come before Leo in the alphabet?",
            "Grandpa: Before Leo?",
        ),
        (&["Point", "Ada:", "Zeke:", "Ask"], "Is your person Ada or Zeke?", "Maya: Ada or Zeke?"),
        (&["Own words", "I asked out loud"], "Asked out loud", "Grandpa: Asked out loud Yes"),
    ] {
        clicks.iter().for_each(|label| app.click(label));
        app.expect(sentence);
        app.answer_truly();
        app.expect(logged);
        app.click("Done flipping");
    }
}

#[test]
fn dealing_again_and_conceding_ask_first() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(false, 24).turns(1));
    app.key(Key::Escape);
    app.click("Deal again");
    app.click("Cancel");
    app.expect("Grandpa’s turn");
    for way_out in ["Deal again", "Maya gives up"] {
        app.click("Menu");
        app.click(way_out);
        app.click(way_out);
    }
    app.expect("Grandpa wins! Maya gave up.");
    assert_eq!(app.table().standings.games, 1);
}

#[test]
fn nothing_on_the_board_tells_of_a_card_until_it_is_held() {
    let [mut a, mut b] = [1, 3].map(|seed| Driver::at(&Evening::new(2, 5, seed).deal(false, 24)));
    assert_eq!(a.labels(), b.labels());
    assert_ne!(a.peek(), b.peek());
}

#[test]
fn house_rules_are_folded_away_until_one_is_in_force() {
    let mut app = Driver::new();
    app.click("Play Mystery Faces");
    assert!(!app.sees("Two decks"));
    for label in ["House rules", "Two decks", "Start", "Menu", "Home", "Play Mystery Faces"] {
        app.click(label);
    }
    app.control("Two decks");
}

#[test]
fn a_player_makes_their_own_face() {
    use crate::faces::look::Hat;
    let mut app = Driver::new();
    app.click("Players");
    app.add_players(&["Maya"]);
    for label in ["Edit Maya", "Make my face", "Hat and glasses", "Hat: bowler", "Done", "Save"] {
        app.click(label);
    }
    assert_eq!(app.restart().app().roster.players[0].face.hat, Hat::Bowler);
}
