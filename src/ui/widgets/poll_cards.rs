//! A poll's three answers, large, and the keys that pick them.

use crate::games::split::question::{ByChoice, Choice, Question};
use crate::games::split::show;
use crate::ui::widgets::prelude::*;

/// Past this many letters, an answer starts smaller.
const LONG_ANSWER: usize = 40;

/// The answer whose key has just been pressed.
pub fn key(ui: &Ui) -> Option<Choice> {
    let keys = ByChoice([[Key::A, Key::Num1], [Key::B, Key::Num2], [Key::C, Key::Num3]]);
    let mut pressed = None;
    // Every key is asked after, since asking is what tells it from typing.
    for choice in Choice::ALL {
        for key in keys[choice] {
            if access::key_pressed(ui, key) {
                pressed = Some(choice);
            }
        }
    }
    pressed
}

pub fn paint_letter(ui: &Ui, rect: Rect, choice: Choice) {
    ui.painter().rect_filled(rect, radius::BUTTON, colour::answer(choice));
    let letter =
        Text::title(choice.letter()).size((rect.height() * 0.6).round()).colour(colour::INK);
    letter.paint(ui, rect, Align2::CENTER_CENTER);
}

/// The height of a row of answers on a stage that is `stage` high.
pub fn height(stage: f32) -> f32 {
    (stage * 0.18).clamp(height::LARGE_BUTTON, height::LANE)
}

pub fn spots(rect: Rect) -> impl Iterator<Item = (Choice, Rect)> {
    Choice::ALL.into_iter().zip(layout::columns::<3>(rect, space::PAD))
}

/// Three cards that cannot be clicked, so that no pointer gives a vote away.
pub fn answers(ui: &mut Ui, rect: Rect, question: &Question, tally: Option<ByChoice<usize>>) {
    for (choice, mut card) in spots(rect) {
        let (letter, answer) = (choice.letter(), &question.answers[choice]);
        let words = match tally {
            Some(tally) => say!(poll_answer_votes, letter, answer, count = tally[choice]),
            None => say!(poll_answer, letter, answer),
        };
        access::label(ui, card, &words);
        ui.painter().rect_filled(card, radius::PANEL, colour::answer(choice));
        card.cut_top(space::SNUG);
        ui.painter().rect_filled(card, radius::PANEL, colour::CREAM);
        card = card.shrink2(vec2(space::GAP, space::TIGHT));
        // The letter has a disc of its own, or "A" and "A bear" would run together.
        let disc = card.take_left(card.height().min(card.width() * 0.17), space::GAP);
        ui.painter().circle_filled(disc.center(), disc.width() / 2.0, colour::answer(choice));
        let ink = |words: &str| Text::title(words).colour(colour::INK);
        ink(letter).size(disc.width() * 0.56).paint(ui, disc, Align2::CENTER_CENTER);
        let is_long = crate::base::text::length(answer) > LONG_ANSWER;
        let words = ink(answer).size(if is_long { font_size::LEAD } else { font_size::SOFA });
        words.paint(ui, card, Align2::LEFT_CENTER);
    }
}

/// The number that a countdown has reached after `time` seconds.
pub fn countdown(ui: &mut Ui, rect: Rect, time: f32) {
    let number = show::count_at(time).to_string();
    access::announce(ui, "countdown", &number);
    let height = (rect.height() * 0.6).min(font_size::COUNTDOWN).round();
    Text::title(number).size(height).colour(colour::GOLD).paint(ui, rect, Align2::CENTER_CENTER);
}
