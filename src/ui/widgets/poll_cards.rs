//! A poll's three answers, large, and the keys that pick them.

use crate::games::split::question::{ByChoice, Choice, Question};
use crate::ui::widgets::prelude::*;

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
    ui.painter().rect_filled(rect, size::ROUND_BUTTON, colour::answer(choice));
    let letter = Text::heading(choice.letter()).colour(colour::INK);
    letter.paint(ui, rect, Align2::CENTER_CENTER);
}

/// The letter has a disc of its own, or "A" and "A bear" would run together.
pub fn paint_answer(ui: &Ui, mut rect: Rect, choice: Choice, answer: &str) {
    const LONG: usize = 30;
    let long = crate::base::text::length(answer) > LONG;
    let disc = rect.cut_left(if long { 28.0 } else { (rect.height() * 0.5).clamp(34.0, 44.0) });
    rect.cut_left(if long { 6.0 } else { size::GAP });
    ui.painter().circle_filled(disc.center(), disc.width() / 2.0, colour::INK);
    let letter = Text::heading(choice.letter()).size(disc.width() * 0.6);
    letter.colour(colour::answer(choice)).paint(ui, disc, Align2::CENTER_CENTER);
    let words = Text::lead(answer).size(if long { size::BODY } else { 22.0 });
    words.colour(colour::INK).paint(ui, rect, Align2::LEFT_CENTER);
}

/// Three cards that cannot be clicked, so that no pointer gives a vote away.
pub fn answers(ui: &mut Ui, rect: Rect, question: &Question, tally: Option<ByChoice<usize>>) {
    for (choice, card) in Choice::ALL.into_iter().zip(layout::columns::<3>(rect, 12.0)) {
        ui.painter().rect_filled(card, 14.0, colour::answer(choice));
        let (letter, answer) = (choice.letter(), &question.answers[choice]);
        let mut inside = card.shrink2(vec2(10.0, 6.0));
        let mut words = say!(poll_answer, letter, answer);
        if let Some(count) = tally.map(|tally| tally[choice]) {
            let badge =
                Rect::from_center_size(card.right_top() + vec2(-12.0, 6.0), Vec2::splat(32.0));
            ui.painter().circle(badge.center(), 16.0, colour::CREAM, (2.0, colour::INK));
            let number = Text::heading(count.to_string()).size(18.0).colour(colour::INK);
            number.paint(ui, badge, Align2::CENTER_CENTER);
            inside.cut_right(14.0);
            words = say!(poll_answer_votes, letter, answer, count);
        }
        access::label(ui, card, &words);
        paint_answer(ui, inside, choice, answer);
    }
}
