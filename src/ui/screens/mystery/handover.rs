//! A board that comes from a phone to the shared screen, with flips that were private.

use super::Scene;
use crate::faces::mask::Faces;
use crate::games::mystery::{Move, Side};
use crate::ui::screens::prelude::*;

/// Asks what is to become of them. Says whether there are any.
pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>) -> bool {
    let is_covered = |&side: &Side| scene.table.covered.contains(&scene.sides[side].id);
    let Some(side) = Side::BOTH.into_iter().find(is_covered) else { return false };
    let inside = layout::edged_panel(ui, ui.max_rect(), scene.colour(side));
    layout::middle(ui, "handover", layout::centre(inside, width::COLUMN), |ui| {
        let face = layout::strip(ui, 2.0 * avatar_size::LARGE);
        avatar::paint(ui, face, &scene.sides[side]);
        ui.add(Text::heading(say!(handover_title, name = scene.name(side))).centred());
        ui.add(Text::soft(say!(handover_why)).centred());
        if Button::gold(say!(handover_raise)).wide().pressed(ui)
            && let Some((_, own)) = app.table.seat_view(scene.sides[side].id)
        {
            scene.play(app, side, Move::FlipUp(own.down - scene.view.down[side]));
        }
        if Button::plain(say!(handover_show)).wide().pressed(ui) {
            // Any flip that is made here brings the board into the open.
            scene.play(app, side, Move::FlipUp(Faces::NONE));
        }
    });
    true
}
