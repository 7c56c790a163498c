//! A child who cannot read plays the computer.

use super::*;
use crate::faces::cast::FeatureId;
use crate::games::mystery::{Ending, Said, Side, Stage, View};
use crate::series::GameView;
use crate::ui::theme::colour;

pub fn view(app: &mut Driver) -> View {
    match &app.table().game.as_ref().unwrap().view {
        GameView::Mystery(view) => view.board.clone(),
        _ => panic!("another game"),
    }
}

/// Waits for the computer, and for the frames to go down.
pub fn await_turn(app: &mut Driver) -> View {
    app.wait_until("the child’s move", |app| {
        let view = view(app);
        let is_due = view.waiting_for() == Some(Side::First) && view.stage != Stage::Flipping;
        is_due || view.ending().is_some()
    });
    app.settle();
    view(app)
}

/// The traits that she is shown, on all their pages.
pub fn offers(view: &View) -> Vec<FeatureId> {
    let turn = view.options(Side::First, false, true).little.unwrap();
    turn.pages.iter().flatten().map(|offer| offer.feature).collect()
}

/// The picture that the hand points at.
pub fn first_picture(app: &mut Driver) {
    let view = view(app);
    let feature = view.cast.feature(offers(&view)[0]).unwrap();
    app.click(&crate::base::text::capitalised(&feature.label()));
}

#[test]
fn a_whole_game_takes_two_presses_a_round_and_leads_to_the_next() {
    for (challenge, seed) in [(false, 1), (false, 2), (true, 3)] {
        let mut app = Driver::at(&Evening::new(2, 5, seed).little_one(challenge));
        app.click("I’m ready");
        let mut before = 25;
        loop {
            let view = await_turn(&mut app);
            match &view.stage {
                Stage::Over(_) => break,
                Stage::Answering(_) => app.answer_truly(),
                _ if offers(&view).is_empty() => {
                    for name in app.standing() {
                        app.click(&format!("{name}:"));
                    }
                }
                _ => {
                    let left = view.knows[Side::First].hands().len();
                    assert!(view.log.is_empty() || left < before, "every picture helps");
                    before = left;
                    first_picture(&mut app);
                }
            }
        }
        app.click("Next game");
        app.click("Play the next game");
        app.control("I’m ready");
        let is_result = |line: &String| line == "Maya wins!" || line == "Easy Bot wins this time";
        assert!(app.said().iter().any(is_result), "the voice is on");
    }
}

#[test]
fn a_face_is_a_guess_only_once_few_are_left_and_a_wrong_one_is_forgiven() {
    let near_the_end = |seed| {
        let evening = Evening::new(2, 5, seed).little_one(false).ready();
        let answer = evening.mystery().hand(Side::Second).names(&evening.mystery().view().cast);
        let mut app = Driver::at(&evening);
        app.click("Ada:");
        assert_eq!((app.standing().len(), view(&mut app).log.len()), (24, 0));
        loop {
            let view = await_turn(&mut app);
            match view.stage {
                Stage::Over(_) => return None,
                Stage::Answering(_) => app.answer_truly(),
                _ if view
                    .options(Side::First, false, true)
                    .little
                    .is_some_and(|turn| !turn.guesses.is_empty()) =>
                {
                    break;
                }
                _ => first_picture(&mut app),
            }
        }
        Some((app.standing().into_iter().find(|name| *name != answer)?, app))
    };
    let (wrong, mut app) = (1..20).find_map(near_the_end).unwrap();
    app.click(&format!("{wrong}:"));
    let after = await_turn(&mut app);
    let own = after.log.iter().rfind(|line| line.side == Side::First).unwrap();
    assert!(matches!(own.said, Said::Missed(_)));
    // The computer's turn comes next, and it may end the game with a guess of its own.
    assert!(matches!(after.ending().and_then(Ending::guess), None | Some((Side::Second, _))));
}

#[test]
fn the_voice_says_what_the_next_game_is_only_with_a_little_one_in() {
    let is_told = |evening: Evening| {
        let mut app = Driver::at(&evening);
        app.control("Play the next game");
        app.said().iter().any(|line| line.starts_with("Next: "))
    };
    let family = || Evening::new(4, 5, 1);
    // The first two play these games, so she has had no part in the last.
    assert!(is_told(family().little(3)) && is_told(family().little(3).games(1)));
    assert!(!is_told(family().games(1)));
}

#[test]
fn a_click_shows_her_card_for_a_moment_and_a_hold_no_longer_than_it_lasts() {
    let shown_after = |is_little: bool, press: f64, wait: f64| {
        let evening = Evening::new(2, 5, 1);
        let evening = if is_little { evening.little(0).little(1) } else { evening };
        let mut app = Driver::at(&evening.deal(false, 24));
        let mut events = hands::click_at(app.place_of("Hold to peek"));
        let release = events.split_off(2);
        app.act(events, press);
        assert!(app.sees("Your card: "));
        app.act(release, wait);
        app.sees("Your card: ")
    };
    assert!(shown_after(true, 0.1, 1.5));
    assert!(!shown_after(true, 0.1, 3.0));
    assert!(!shown_after(true, 1.0, 0.1));
    assert!(!shown_after(false, 0.1, 0.1));
}

#[test]
fn with_nobody_who_reads_a_hand_leads_into_a_championship_back_to_it_and_on_to_the_next() {
    let has_hand = |app: Driver| {
        app.harness.output().shapes.iter().any(|it| {
            matches!(&it.shape, egui::Shape::Rect(it) if it.fill == colour::FOCUS && it.brush.is_none())
        })
    };
    let hands = |little: usize| {
        let pair = || (0..little).fold(Evening::new(2, 1, 1), Evening::little);
        [Driver::at(&pair()), Driver::at(&pair()).restart(), Driver::at(&pair().crowned())]
            .map(has_hand)
    };
    assert_eq!([0, 1, 2].map(hands), [[false; 3], [true, false, false], [true; 3]]);
}
