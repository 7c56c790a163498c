//! With pictures: one tray, and beside it a column in which the app puts the question.

use super::draft::Draft;
use super::{Scene, answering, asking, board, guessing, hunches, little, log, peek};
use crate::games::mystery::{Stage, Variant};
use crate::store::settings::Tip;
use crate::ui::screens::coach::Coach;
use crate::ui::screens::prelude::*;
use crate::ui::screens::tips;

#[derive(Default)]
pub struct WithPictures {
    coach: Coach,
    coaching: bool,
    /// Whether the whole log is open over the board.
    reading: bool,
}

impl WithPictures {
    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>, draft: &mut Draft) {
        let (view, side, mut rect) = (scene.view, scene.shown(), ui.max_rect());
        // What takes room goes by the whole side, so that no face moves as a team's askers change.
        let is_little = view.rules.is_little(side) && scene.is_here(side);
        let offers_coach = view.rules.offers_coach(side) && !scene.may(side).is_little;
        let is_coaching = self.coaching && offers_coach;
        access::announce(ui, "turn", &scene.tell().news());
        let share = if view.is_hunches() { 0.39 } else { 0.31 };
        let mut column =
            rect.cut_right((rect.width() * share).clamp(width::SIDEBAR, width::COLUMN));
        rect.cut_right(space::PAD);
        if scene.is_here(side) && !is_little && !view.is_hunches() {
            tips::show(ui, app, &mut rect, Tip::Mystery, tip(scene));
        }

        let share = if is_little || scene.may(side).is_little { 0.27 } else { 0.16 };
        let corner = column.cut_bottom(column.height() * share);
        column.cut_bottom(space::GAP);
        layout::column(ui, ("turn", view.turn), column, |ui| {
            match (&scene.may(view.mover).little, draft.guess) {
                _ if hunches::is_choosing(scene, draft) => hunches::ui(ui, app, scene, draft),
                _ if !scene.is_asking() => answering::ui(ui, app, scene),
                (Some(turn), _) => little::ui(ui, app, scene, turn, draft),
                (None, Some(_)) => guessing::ui(ui, app, scene, draft),
                (None, None) => asking::ui(ui, app, scene, draft, is_coaching),
            }
        });

        let reminds = view.rules.variant == Variant::Challenge && view.rules.helps(side);
        let lines = if is_little { 0.0 } else { 1.0 + f32::from(reminds) };
        let mut parts = scene.tray(ui, rect, side, false, lines * height::BUTTON);
        board::ui(ui, parts.well, app, scene, side, draft);
        if !is_little {
            let mut line = parts.foot.cut_bottom(height::CHIP);
            if offers_coach {
                let toggle = Button::chip(say!(board_coach), self.coaching);
                self.coaching ^= layout::right(ui, "coach", &mut line, |ui| toggle.pressed(ui));
            }
            if is_coaching {
                let meter = parts.head.with_max_x(parts.foot.right());
                self.coach(ui, [meter, line.expand2(vec2(0.0, space::HAIR))], scene, draft);
            } else {
                log::latest(ui, line, scene, &mut self.reading);
            }
            if reminds {
                log::reminders(ui, parts.foot, scene);
            }
        }

        layout::column(ui, "cards", corner, |ui| peek::corner(ui, app, scene, rect));
    }

    /// It sits on the tray's rim, so that no face and no picture moves for it.
    fn coach(&mut self, ui: &mut Ui, places: [Rect; 2], scene: &Scene<'_>, draft: &mut Draft) {
        let hint = self.coach.show(ui, places, scene.view, scene.players(), scene.shown());
        if let Some(hint) = hint.filter(|_| scene.is_asking()) {
            *draft = Draft { words: std::mem::take(&mut draft.words), ..hint.into() };
        }
    }
}

fn tip(scene: &Scene<'_>) -> &'static str {
    let (view, side) = (scene.view, scene.shown());
    match view.stage {
        Stage::Answering(_) if scene.are_people() && scene.is_here(view.mover.other()) => {
            say!(tip_peek)
        }
        _ if side != view.mover || !scene.is_here(side) => say!(tip_small_board),
        // A little one has the hand, and none of the buttons that the tips name.
        _ if scene.may(side).is_little => say!(tip_small_board),
        Stage::Flipping if !view.falling(side).is_empty() => say!(tip_arrows),
        Stage::Flipping => say!(tip_flip),
        _ if view.standing(side).len() <= 2 => say!(tip_guess),
        _ => say!(tip_ask),
    }
}
