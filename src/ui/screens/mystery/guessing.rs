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
    if Button::plain(say!(guess_ask_instead)).put(ui, room.cut_bottom(size::BUTTON)).clicked() {
        return None;
    }
    let prompt = say!(guess_prompt, game = view.rules.variant.key());
    Text::heading(prompt).put(ui, room, Align2::CENTER_CENTER);
    if chosen.len() < count {
        return Some(chosen);
    }
    let hand = Hand::from(chosen);
    let open =
        dialog::show(ui, &say!(guess_is_it, names = hand.names(&view.cast)), size::NARROW, |ui| {
            let row = layout::centre(
                layout::strip(ui, size::NARROW / 2.0),
                size::NARROW / 2.0 * count as f32,
            );
            for (at, place) in chosen.iter().enumerate() {
                let spot = layout::cell(row, count, row.height(), size::PAD, at);
                card::paint(ui, card::fit(spot), &view.cast[place]);
            }
            ui.add(Text::lead(view.guess_warning(side)).centred());
            if dialog::accept(ui, Button::gold(say!(guess_confirm))) {
                scene.play(app, side, Move::Guess(hand));
            }
        });
    Some(if open { chosen } else { Faces::NONE })
}
