//! Three-Way Split.

use super::*;
use crate::faces::icon::Icon;
use crate::games::split::question::{Choice, Question};
use crate::games::split::{Move, Voting, pack};
use crate::series::{Action, GameView};

const SIX: [&str; 6] = ["Maya", "Tom", "Priya", "Lou", "Grandpa", "Ana"];

/// Waits for the last beat.
fn reveal(app: &mut Driver) {
    app.control("See the scores");
}

fn vote(app: &mut Driver, letters: &str) {
    letters.chars().for_each(|letter| app.key(Key::from_name(&letter.to_string()).unwrap()));
}

#[test]
fn a_whole_six_player_game() {
    let mut app = Driver::new();
    app.click("Play Three-Way Split");
    app.add_players(&SIX);
    app.click("Start");
    app.click("Write my own");
    app.fill("Your question", "Rainy Sunday?");
    for (field, answer) in [("Answer A", "Games"), ("Answer B", "A film"), ("Answer C", "Baking")] {
        app.fill(field, answer);
    }
    app.click("Ask the room");
    app.expect("It need not be your favourite");
    vote(&mut app, "AABBBC");
    reveal(&mut app);
    app.expect("Split bonus! Maya +6.");
    app.expect("Ana: Nobody else picked C: 0.");
    app.expect("Maya: 8 points");
    app.click("See the scores");
    app.expect("Ana: 0 points. Nobody else picked C: 0.");
    app.click("Next: Tom asks");

    app.click("Ask this");
    app.click("Host");
    app.click("Vote on paper");
    app.click("Count down");
    app.expect("Papers up!");
    SIX.iter().cycle().skip(1).take(6).for_each(|name| app.click(&format!("{name}: A")));
    reveal(&mut app);
    app.expect("6 votes");
    app.expect("Too easy! Tom scores 0.");
    app.click("Host");
    app.click("Correct a vote");
    app.click("Ana: B");
    app.click("Done");
    app.expect("No bonus for Tom.");
    for _ in 0..4 {
        app.click("Next:");
        app.click("Ask this");
        vote(&mut app, "AABBCC");
        reveal(&mut app);
    }
    app.click("See who won");
    app.expect("Priya, Lou and Grandpa share the win!");
    app.expect("Place 1: Grandpa");
    app.expect("Lou: 22 points");
    app.expect("Maya and Tom thought alike, 4 times out of 6.");
    app.expect("Best split, 2–2–2:");
}

#[test]
fn five_play_by_keyboard_with_no_press_but_the_votes_and_two_a_question() {
    let mut app = Driver::at(&Evening::new(5, 5, 1).poll());
    app.tab_to("Ask this");
    for votes in ["ABCAB", "AABBB", "CCCCC", "AABBC", "ABCCC"] {
        // The main control has the focus each time.
        assert!(app.control("Ask this").is_focused());
        app.key(Key::Enter);
        vote(&mut app, votes);
        reveal(&mut app);
        app.settle();
        assert!(app.find("Keep this question").is_none(), "it is from a pack");
        app.key(Key::Enter);
    }
    assert_eq!(app.table().standings.games, 1);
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
    reveal(&mut app);
    app.expect("Grandpa: Nobody else picked C");
}

#[test]
fn players_step_out_and_join_late() {
    let mut app = Driver::at(&Evening::new(4, 5, 1).poll().ask(false));
    app.click("Host");
    app.click("Who’s in");
    app.click("Grandpa");
    app.add_players(&["Bo"]);
    app.click("Done");
    vote(&mut app, "ABC");
    reveal(&mut app);
    app.expect("No vote, so no points: Grandpa and Bo");
    app.control("Next: Priya asks");
}

#[test]
fn with_one_player_left_the_game_waits_for_more() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).poll());
    for label in ["Host", "Who’s in", "Grandpa", "Priya", "Done"] {
        app.click(label);
    }
    app.expect("Bring somebody in");
    assert!(app.find("Ask this").is_none());
    for label in ["Host", "Who’s in", "Grandpa", "Priya", "Done", "Ask this"] {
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
    app.click("Ask this");
    vote(&mut app, "ABC");
    reveal(&mut app);
    assert!(app.sees("Maya: 3 points") && app.sees("Grandpa: 0 points"));
}

#[test]
fn a_rematch_takes_in_whoever_has_joined_since() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).poll().questions(2).ask(false).reveal());
    app.click("See who won");
    let bo = crate::series::player::Player::new("Bo", &[], &mut rand::rng());
    app.app().command(crate::series::Command::Join(bo));
    app.settle();
    app.click("Rematch");
    app.click("Ask this");
    app.expect("0 of 4 have voted");
}

#[test]
fn the_next_set_up_leaves_out_whoever_stepped_out() {
    let mut app = Driver::at(&Evening::new(4, 5, 1).poll().questions(3));
    for label in
        ["Host", "Who’s in", "Tom", "Done", "See who won", "Next game", "Set up Three-Way Split"]
    {
        app.click(label);
    }
    app.expect("3 players");
}

#[test]
fn a_limit_shows_as_it_comes_near() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).poll());
    app.click("Write my own");
    for (length, words) in [(75, "Room for 5 more letters"), (81, "1 letter too many")] {
        app.fill("Answer B", &"o".repeat(length));
        app.expect(words);
    }
}

fn asked(app: &mut Driver) -> Question {
    let GameView::Split(view) = app.table().game.clone().unwrap().view else { panic!() };
    view.poll().expect("a question is up").question.clone()
}

#[test]
fn enter_in_the_last_answer_asks_with_a_face_an_emoji_and_a_picked_picture() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).poll());
    assert!(app.find("Your question").is_none());
    app.click("Write my own");
    app.type_keys("who snores\ngrandpa");
    (0..3).for_each(|_| app.key(Key::Enter));
    app.expect("Answer B is missing");
    app.fill("Answer B", "🐘 Jumbo");
    app.fill("Answer C", "dragon");
    app.click("Picture for C");
    app.click("dragon");
    app.control("Answer C").focus();
    app.settle();
    app.key(Key::Enter);
    let (question, grandpa) = (asked(&mut app), app.table().standings.rows[1].player.portrait());
    assert_eq!(question.answers.0, ["grandpa", "Jumbo", "dragon"]);
    assert_eq!(
        question.pictures.0,
        [Some(Icon::Face(grandpa)), Icon::emoji("🐘"), Icon::emoji("🐉")]
    );
    vote(&mut app, "ABC");
    app.click("Keep this question");
    assert!(app.app().packs.is_kept(&question));
}

#[test]
fn a_household_is_not_dealt_what_it_was_asked_in_an_earlier_series() {
    let (mut earlier, all) = (Evening::new(3, 5, 2).poll(), pack::pooled(pack::usual()));
    for question in &all[3..] {
        earlier.play(Action::Split(Move::Ask(earlier.id(0), question.clone())));
        earlier.play(Action::Split(Move::Withdraw));
    }
    let home = std::sync::Arc::new(tempfile::tempdir().unwrap());
    earlier.save_in(home.path());
    let tonight = Evening::new(3, 5, 1).poll().furnish(home.path());
    let mut app = Driver::start(home, size::USUAL_WINDOW, Some(&tonight));
    app.control("Ask this");
    assert!(all[..3].iter().all(|question| app.sees(&question.text)), "{:?}", app.labels());
}

#[test]
fn a_little_one_picks_and_votes_by_picture_and_the_voice_never_says_her_vote() {
    let [one, other] = ["Maya: A", "Maya: C"].map(|pick| {
        let mut app = Driver::at(&Evening::new(3, 5, 1).little(0).poll());
        app.click("Ask this");
        let question = asked(&mut app);
        assert!(question.is_pictured());
        app.wait_until("her call", |app| {
            app.said().iter().any(|line| line.starts_with("Maya, which"))
        });
        let lines = Choice::ALL.map(|choice| question.spoken_answer(choice));
        assert!(app.said().windows(3).any(|three| three == lines), "{:?}", app.said());
        let before = app.said().len();
        app.click(pick);
        app.expect("Grandpa, press A, B or C");
        assert!(app.find("Grandpa: A").is_none(), "a reader's pointer would give the vote away");
        app.said()[before..].to_vec()
    });
    assert_eq!([one, other], [["Thank you. Eyes open!"]; 2]);
}

#[test]
fn the_voice_carries_a_question_with_no_pictures_by_the_colours_of_its_cards() {
    let mut evening = Evening::new(3, 5, 1).little(1).poll();
    evening.play(Action::Split(Move::VoteBy(Voting::Paper)));
    let question = Question::new("Tea time?", ["Now", "Soon", "Never"]);
    evening.play(Action::Split(Move::Ask(evening.id(0), question)));
    let mut app = Driver::at(&evening);
    let lines = ["Tea time?", "Orange: Now", "Green: Soon", "Purple: Never"];
    app.wait_until("the answers", |app| app.said().windows(4).any(|four| four == lines));
    // She writes no paper.
    let her_answer = app.place_of("Grandpa: B");
    app.click("Grandpa: B");
    app.act(vec![egui::Event::PointerMoved(egui::Pos2::ZERO)], 2.0);
    app.act(hands::click_at(her_answer), 2.0);
    assert!(app.sees("1 of 3 have voted"), "her second click is nobody's paper");
    app.click("Count down");
    app.click("Maya: A");
    app.expect("2 of 3 have voted");
}

#[test]
fn one_little_one_cannot_click_the_vote_of_the_next() {
    for voting in [Voting::Keyboard, Voting::Paper] {
        let mut evening = Evening::new(3, 5, 1).little(0).little(1).poll();
        evening.play(Action::Split(Move::VoteBy(voting)));
        let mut app = Driver::at(&evening.pictured());
        let her_answer = app.place_of("Maya: B");
        app.act(hands::click_at(her_answer), 2.0);
        app.act(hands::click_at(her_answer), 2.0);
        app.key(Key::B);
        assert!(app.sees("1 of 3 have voted"), "{voting:?}");
        let times_said =
            |app: &mut Driver, words: &str| app.said().iter().filter(|line| *line == words).count();
        app.wait_until("the call", |app| times_said(app, "Grandpa’s turn") == 1);
        let his_face = app.place_of("Pass to Grandpa");
        app.act(hands::click_at(his_face), 2.0);
        app.act(hands::click_at(his_face), 2.0);
        let shut = "Everybody else, shut your eyes!";
        app.wait_until("eyes shut again", |app| times_said(app, shut) == 2);
        app.click("Grandpa: C");
        app.expect("2 of 3 have voted");
    }
}

#[test]
fn with_the_asker_skipped_no_vote_is_taken_unseen_and_the_way_back_is_told() {
    let mut app = Driver::at(&Evening::new(4, 5, 1).poll().ask(false));
    app.click("Skip Maya");
    app.expect("Click a greyed face");
    app.key(Key::A);
    assert!(app.sees("Grandpa has not voted"));
    app.click("Maya was skipped");
    app.expect("Maya, press A, B or C");
}

#[test]
fn the_voting_screen_marks_whose_phone_is_away() {
    let evening = Evening::new(3, 5, 1).poll().ask(false);
    let mut app = Driver::at(&evening);
    let seated = [evening.id(1)].into();
    app.app().table.set_phones(crate::series::OnPhones { seated, connected: Vec::new() });
    app.expect("Grandpa: their phone is away");
    assert!(app.sees("Priya has not voted"));
}
