//! A board that comes from a phone to the shared screen, with flips that were private.

use super::Scene;
use crate::games::mystery::{Move, Side};
use crate::ui::screens::prelude::*;

pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>, side: Side) {
    let inside = layout::edged_panel(ui, ui.max_rect(), scene.colour(side));
    layout::middle(ui, "handover", layout::centre(inside, width::COLUMN), |ui| {
        let face = layout::strip(ui, 2.0 * avatar_size::LARGE);
        avatar::paint(ui, face, &scene.sides[side]);
        ui.add(Text::heading(say!(handover_title, name = scene.name(side))).centred());
        ui.add(Text::soft(say!(handover_why)).centred());
        for (button, keep_flips) in [
            (Button::gold(say!(handover_raise)), false),
            (Button::plain(say!(handover_show)), true),
        ] {
            if button.wide().pressed(ui) {
                scene.play(app, side, Move::ShowBoard { keep_flips });
            }
        }
    });
}
