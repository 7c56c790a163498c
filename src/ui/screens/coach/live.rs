//! The coach beside the board.

use super::meter;
use crate::base::text;
use crate::games::mystery::computer::coach::{Advice, Hint, Outlook};
use crate::games::mystery::{BySide, Hand, Question, Side, Stage, Variant, View};
use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;

/// What the longer hints need.
const HINT_HEIGHT: f32 = 100.0;

/// A hint that the player has asked to have set up for them.
pub enum Suggestion {
    Ask(Question),
    Guess(Hand),
}

/// What the coach makes of one view.
struct Reading {
    view: View,
    outlook: Outlook,
    hint: Option<Hint>,
}

#[derive(Default)]
pub struct Coach {
    /// Stays on show while the next one is worked out, so that nothing flickers.
    reading: Option<Reading>,
    thinking: Option<Task<Reading>>,
    /// The turn in which a hint was asked for.
    hinted: Option<u32>,
}

impl Coach {
    /// `side` is the one whose board is shown.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        view: &View,
        players: BySide<&Player>,
        side: Side,
    ) -> Option<Suggestion> {
        self.think(ui, view);
        let reading = self.reading.as_ref()?;
        let left = if players.first.is_human() { Side::First } else { Side::Second };
        let may_hint =
            view.stage == Stage::Asking && view.mover == side && players[side].is_human();
        let hint = reading.hint.as_ref().filter(|_| may_hint && reading.view.turn == view.turn);
        let shown = hint.filter(|_| self.hinted == Some(view.turn));
        rect.cut_bottom(3.0);
        // In a small window a hint needs the meter's room.
        if shown.is_none() || rect.height() > meter::HEIGHT + HINT_HEIGHT {
            meter::ui(ui, rect.cut_top(meter::HEIGHT), &reading.outlook, players, left);
        }
        rect.cut_top(4.0);
        if let Some(note) = flips_note(&reading.outlook, players) {
            let note = Text::small(note).size(size::CAPTION).colour(colour::GOLD).lines(1);
            note.put(ui, rect.cut_top(16.0), Align2::LEFT_TOP);
        }
        rect.cut_top(2.0);
        let wanted = if let Some(hint) = shown {
            show_hint(ui, rect, hint, view)
        } else {
            let spot = rect.cut_bottom(size::CHIP);
            if rect.height() > 2.0 * size::BODY {
                let words = Text::small(how_it_stands(&reading.outlook, view, left));
                words.put(ui, rect.shrink2(vec2(0.0, 2.0)), Align2::LEFT_TOP);
            }
            Button::plain("Give me a hint").enabled(hint.is_some()).put(ui, spot).clicked()
        };
        let advice = &hint.filter(|_| wanted)?.advice;
        self.hinted = Some(view.turn);
        match advice {
            Advice::Ask(question) => Some(Suggestion::Ask(question.clone())),
            Advice::Guess(hands) if hands.len() == 1 => Some(Suggestion::Guess(hands[0])),
            // The coach would only be tossing a coin, and might pick the player's own card.
            Advice::Guess(_) => None,
        }
    }

    fn think(&mut self, ui: &Ui, view: &View) {
        if let Some(reading) = Task::finished(&mut self.thinking) {
            self.reading = Some(reading);
        }
        if self.thinking.is_none() && self.reading.as_ref().is_none_or(|it| it.view != *view) {
            let view = view.clone();
            self.thinking = Some(Task::start(ui.ctx(), move || {
                let outlook = Outlook::of(&view);
                Reading { hint: Hint::of(&view, &outlook), outlook, view }
            }));
        }
    }
}

/// Returns whether it was pressed, to have it set up again.
fn show_hint(ui: &mut Ui, rect: Rect, hint: &Hint, view: &View) -> bool {
    let words = hint.advice.words(&view.cast);
    let response = ui.interact(rect, ui.scope_id().with("hint"), Sense::click());
    let fill = if response.hovered() { colour::CONTROL } else { colour::WELL };
    ui.painter().rect_filled(rect, size::ROUND_BUTTON, fill);
    let mut inside = rect.shrink2(vec2(10.0, 6.0));
    let advice = Text::strong(&words).colour(colour::GOLD);
    let room = inside.with_max_y(inside.center().y);
    inside.cut_top(advice.paint(ui, room, Align2::LEFT_TOP).height() + 2.0);
    Text::body(&hint.reason).size(size::SMALL).paint(ui, inside, Align2::LEFT_TOP);
    let spoken = format!("Hint: {words} {}", hint.reason);
    access::control(ui, &response, &spoken, None, size::ROUND_BUTTON);
    access::announce(ui, "hint", &spoken);
    let clicked = response.clicked();
    response.on_hover_text(spoken);
    clicked
}

fn how_it_stands(outlook: &Outlook, view: &View, left: Side) -> String {
    let noun = if view.rules.variant == Variant::Classic { "face" } else { "pair" };
    let ours = text::count(outlook.left[left].len(), noun);
    let theirs = outlook.left[left.other()].len();
    let trust =
        if Outlook::is_exact(view.rules) { "The chance" } else { "A close guide to the chance" };
    format!("{ours} left against {theirs}. {trust} of winning, if both play their best.")
}

pub(super) fn flips_note(outlook: &Outlook, players: BySide<&Player>) -> Option<String> {
    let whose = match (outlook.by_flips.first, outlook.by_flips.second) {
        (false, false) => return None,
        (true, true) => "you both",
        (true, false) => &players.first.name,
        (false, true) => &players.second.name,
    };
    Some(format!("Going by the faces that {whose} left standing."))
}
