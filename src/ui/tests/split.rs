//! Three-Way Split.

use super::*;

const SIX: [&str; 6] = ["Maya", "Tom", "Priya", "Lou", "Grandpa", "Ana"];

fn vote(app: &mut Driver, letters: &str) {
    letters.chars().for_each(|letter| app.key(Key::from_name(&letter.to_string()).unwrap()));
}

#[test]
fn a_whole_six_player_game() {
    let mut app = Driver::new();
    app.click("Play Three-Way Split");
    app.add_players(&SIX);
    app.click("Start");
    app.fill("Your question", "Rainy Sunday?");
    for (field, answer) in [("Answer A", "Games"), ("Answer B", "A film"), ("Answer C", "Baking")] {
        app.fill(field, answer);
    }
    app.click("Ask the room");
    app.expect("It need not be your favourite");
    vote(&mut app, "AABBBC");
    app.click("Reveal");
    app.expect("Split bonus! Maya +6.");
    app.expect("Ana: Nobody else picked C: 0.");
    app.expect("Maya: 8 points");
    app.click("Next: Tom asks");

    app.click("Draw a question");
    app.click("Ask the room");
    app.click("Paper");
    SIX.iter().for_each(|name| app.click(&format!("{name}: A")));
    app.expect("6 votes");
    app.click("Reveal");
    app.expect("Too easy! Tom scores 0.");
    app.click("Correct a vote");
    app.click("Ana: B");
    app.click("Done");
    app.expect("No bonus for Tom.");
    for _ in 0..4 {
        app.click("Next:");
        app.click("Draw a question");
        app.click("Ask the room");
        vote(&mut app, "AABBCC");
        app.click("Reveal");
    }
    app.click("See who won");
    app.expect("Priya, Lou and Grandpa share the win!");
    app.expect("Place 1: Grandpa");
    app.expect("Lou: 22 points");
}

#[test]
fn a_whole_game_by_keyboard_alone() {
    let mut app = Driver::new();
    app.press_by_keyboard("Play Three-Way Split");
    app.press_by_keyboard("Start");
    for votes in ["ABC", "AAB", "CCC"] {
        app.press_by_keyboard("Draw a question");
        app.press_by_keyboard("Ask the room");
        vote(&mut app, votes);
        // The main button has the focus each time.
        app.key(Key::Enter);
        app.key(Key::Enter);
    }
    app.expect("Player 1 wins!");
}

#[test]
fn passing_the_keyboard_shows_who_voted_and_never_what() {
    let evening = Evening::new(4, 5, 1).poll().ask(false);
    let [a, b] = ["AB", "CC"].map(|votes| {
        let mut app = Driver::at(&evening);
        vote(&mut app, votes);
        app.expect("Priya, press A, B or C");
        (app.labels(), app.harness.output().shapes.len())
    });
    assert_eq!(a, b);
}

#[test]
fn keys_that_arrive_in_one_frame_each_count() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).poll().ask(false));
    for key in [Key::B, Key::C, Key::B] {
        let event = |pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Default::default(),
        };
        app.harness.input_mut().events.extend([event(true), event(false)]);
    }
    app.click("Reveal");
    app.expect("Grandpa: Nobody else picked C");
}

#[test]
fn players_step_out_and_join_late() {
    let mut app = Driver::at(&Evening::new(4, 5, 1).poll().ask(false));
    app.click("Who’s in");
    app.click("Grandpa");
    app.add_players(&["Bo"]);
    app.click("Done");
    vote(&mut app, "ABC");
    app.click("Reveal");
    app.expect("No vote, so no points: Grandpa and Bo");
    app.control("Next: Priya asks");
}

#[test]
fn with_one_player_left_the_game_waits_for_more() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).poll());
    for label in ["Draw a question", "Who’s in", "Grandpa", "Priya", "Done"] {
        app.click(label);
    }
    app.expect("Bring somebody in");
    assert!(app.find("Ask the room").is_none());
    for label in ["Who’s in", "Grandpa", "Priya", "Done", "Ask the room"] {
        app.click(label);
    }
    app.expect("0 of 3 have voted");
}

#[test]
fn a_rematch_starts_everybody_from_nothing() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).poll().questions(2).ask(false).reveal());
    app.click("See who won");
    app.click("Rematch");
    app.expect("Question 1 of 3");
    assert_eq!(app.labels().iter().filter(|label| label.ends_with(": 0 points")).count(), 3);
}
