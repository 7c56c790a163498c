//! Making a guess, which asks for confirmation since a wrong one loses.

use super::Scene;
use crate::faces::mask::Faces;
use crate::games::mystery::{Hand, Move};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;

/// Returns the faces that stay chosen, or `None` to go back to asking.
pub fn ui(
    ui: &mut Ui,
    mut room: Rect,
    app: &mut App,
    scene: &Scene<'_>,
    chosen: Faces,
) -> Option<Faces> {
    let (view, side) = (scene.view, scene.view.mover);
    let count = view.rules.variant.hand_size();
    if Button::plain("Ask a question instead").put(ui, room.cut_bottom(size::BUTTON)).clicked() {
        return None;
    }
    let prompt = match count {
        1 => "Who is it?\nChoose a face on the board.",
        _ => "Who are they?\nChoose two faces on the board.",
    };
    Text::heading(prompt).put(ui, room, Align2::CENTER_CENTER);
    if chosen.len() < count {
        return Some(chosen);
    }
    let hand = Hand::from(chosen);
    let open = dialog::show(ui, &format!("Is it {}?", hand.names(&view.cast)), 440.0, |ui| {
        let row = layout::centre(layout::strip(ui, 230.0), 205.0 * count as f32);
        for (at, place) in chosen.iter().enumerate() {
            let spot = layout::cell(row, count, row.height(), size::PAD, at);
            card::paint(ui, card::fit(spot), &view.cast[place]);
        }
        let stake = if view.rules.forgiven[side] { "costs your turn" } else { "loses the game" };
        ui.add(Text::lead(format!("A wrong guess {stake}.")).centred());
        if dialog::accept(ui, Button::gold("Yes, that’s my guess")) {
            scene.play(app, side, Move::Guess(hand));
        }
    });
    Some(if open { chosen } else { Faces::NONE })
}
