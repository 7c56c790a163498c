use std::sync::Arc;

use tempfile::TempDir;

use crate::faces::traits::Scope;
use crate::games::mystery::computer::tests::robot::table;
use crate::games::mystery::computer::tests::{faces, rng};
use crate::games::mystery::{Move, Question, Side, Topic, Variant};
use crate::series::Action;
use crate::series::house::HouseRules;
use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::tests::driver::Driver;

/// Maya to move against Tom, with two decks, in the smallest window.
fn game(variant: Variant) -> Driver {
    let home = Arc::new(TempDir::new().unwrap());
    let players =
        [("Maya", 1), ("Tom", 2)].map(|(name, seed)| Player::new(name, &[], &mut rng(seed)));
    drop(table(
        &home,
        players,
        HouseRules { variant, two_decks: true, with_pictures: true, ..HouseRules::default() },
    ));
    let save = home.path().join("save.ron");
    let mut driver = Driver::start(home, size::SMALLEST_WINDOW, Some(&save));
    driver.expect("Maya’s mystery card");
    Side::BOTH.into_iter().for_each(|side| assert!(play(&mut driver, side, Move::Ready)));
    driver
}

fn play(driver: &mut Driver, side: Side, action: Move) -> bool {
    let seen = driver.table().game.clone().unwrap();
    let accepted = driver.app().table.host(&seen, Action::Mystery(side, action)).is_ok();
    driver.app().table.writer().flush();
    driver.settle();
    accepted
}

fn ask(driver: &mut Driver, side: Side, topic: Topic) {
    assert!(play(driver, side, Move::Ask(Question { topic, scope: Scope::One })));
    // The second is refused if the first was true.
    let accepted = [false, true].map(|yes| play(driver, side.other(), Move::Answer(yes)));
    assert!(accepted[0]);
}

#[test]
fn the_coach_is_silent_until_asked_and_its_hint_sets_up_the_question() {
    let mut driver = game(Variant::Classic);
    assert!(!driver.sees("Chance of winning"));
    driver.press_by_keyboard("Coach");
    driver.expect("Chance of winning: Maya 56%, Tom 44%");
    assert!(!driver.sees("Hint:"));
    driver.press_by_keyboard("Give me a hint");
    driver.expect("Hint: Is your person a woman? Yes leaves 12 faces, no leaves 12.");
    driver.press_by_keyboard("Ask");
    driver.control("Yes");
    assert!(driver.sees("Is your person a woman?") && !driver.sees("Hint:"));
}

#[test]
fn a_challenge_hint_counts_pairs() {
    let mut driver = game(Variant::Challenge);
    driver.click("Coach");
    driver.click("Give me a hint");
    driver.expect("pairs, no leaves");
}

#[test]
fn after_own_words_it_goes_by_the_faces_left_standing_and_says_so() {
    let mut driver = game(Variant::Classic);
    driver.click("Coach");
    ask(&mut driver, Side::First, Topic::OwnWords("A cat?".into()));
    play(&mut driver, Side::First, Move::FlipDown(faces(16..24)));
    driver.expect("Going by the faces that Maya left standing.");
    // W(24, 16) is a half.
    driver.expect("Maya 50%, Tom 50%");
}

#[test]
fn the_review_opens_on_the_costliest_move_and_can_be_read_by_keyboard() {
    let mut driver = game(Variant::Classic);
    for (side, places) in [(Side::First, 0..12), (Side::Second, 0..1)] {
        ask(&mut driver, side, Topic::Among(faces(places)));
        play(&mut driver, side, Move::Done);
    }
    play(&mut driver, Side::Second, Move::Concede);
    driver.press_by_keyboard("Review the game");
    driver.expect("Tom’s costliest move. Turn 2");
    driver.expect("Maya made no slip");
    driver.expect("Maya’s chance, turn by turn: 56%, 56%");
    assert!(driver.sees("Is yours Ada?") && driver.sees("Better, wins 44%"));
    driver.press_by_keyboard("Turn 1, Maya");
    driver.expect("A good move.");
    driver.click("Tom’s costliest move");
    driver.expect("Better, wins 44%");
    driver.key(Key::Escape);
    driver.expect("Maya wins!");
}

#[test]
fn a_game_given_up_at_once_has_nothing_to_review() {
    let mut driver = game(Variant::Challenge);
    play(&mut driver, Side::First, Move::Concede);
    assert!(driver.sees("Maya gave up") && !driver.sees("Review"));
}
