//! The short tips that teach a first game.

use crate::store::settings::Tip;
use crate::ui::screens::prelude::*;

/// Takes a strip from the foot of `room` until this game's tips have gone for good.
pub fn show(ui: &mut Ui, app: &mut App, room: &mut Rect, tip: Tip, words: &str) {
    if app.settings.tips_seen.contains(&tip) {
        return;
    }
    let strip = room.cut_bottom(size::BUTTON);
    room.cut_bottom(size::GAP);
    ui.painter().rect_filled(strip, size::ROUND_BUTTON, colour::CREAM);
    let mut inside = strip.shrink(size::TIGHT).with_min_x(strip.left() + size::PAD);
    let enough = Button::plain(say!(tips_enough)).small();
    if layout::right(ui, "tip", &mut inside, |ui| enough.pressed(ui)) {
        app.settings.tips_seen.insert(tip);
    }
    Text::strong(say!(tip, words)).colour(colour::INK).put(ui, inside, Align2::LEFT_CENTER);
}
