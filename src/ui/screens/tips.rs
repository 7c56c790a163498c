//! The short tips that teach a first game.

use crate::store::settings::Tip;
use crate::ui::screens::prelude::*;

/// Takes a strip from the foot of `room` until this game's tips have gone for good.
pub fn show(ui: &mut Ui, app: &mut App, room: &mut Rect, tip: Tip, words: &str) {
    if app.settings.tips_seen.contains(&tip) {
        return;
    }
    let strip = room.cut_bottom(44.0);
    room.cut_bottom(size::GAP);
    ui.painter().rect_filled(strip, size::ROUND_BUTTON, colour::CREAM);
    layout::row_back(ui, "tip", strip.shrink(4.0), |ui| {
        if Button::plain("No more tips").small().pressed(ui) {
            app.settings.tips_seen.insert(tip);
        }
        let rest = ui.available_rect_before_wrap().with_min_x(strip.left() + size::PAD);
        Text::strong(format!("Tip: {words}")).colour(colour::INK).put(
            ui,
            rest,
            Align2::LEFT_CENTER,
        );
    });
}
