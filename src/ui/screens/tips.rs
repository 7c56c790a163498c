//! The short tips that teach a first game.

use crate::store::settings::Tip;
use crate::ui::screens::prelude::*;

/// Takes a strip from the foot of `rect` until this game's tips have gone for good.
pub fn show(ui: &mut Ui, app: &mut App, rect: &mut Rect, tip: Tip, words: &str) {
    if app.settings.tips_seen.contains(&tip) {
        return;
    }
    let strip = rect.take_bottom(height::BUTTON, space::GAP);
    ui.painter().rect_filled(strip, radius::BUTTON, colour::CREAM);
    let mut inside = strip.shrink(space::TIGHT).with_min_x(strip.left() + space::PAD);
    if Button::plain(say!(tips_enough)).small().at_right(ui, &mut inside) {
        app.settings.tips_seen.insert(tip);
    }
    Text::strong(say!(tip, words)).colour(colour::INK).put(ui, inside, Align2::LEFT_CENTER);
}
