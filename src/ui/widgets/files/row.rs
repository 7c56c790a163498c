//! One file or folder in our own file browser.

use crate::ui::services::files::listing::{self, Listed};
use crate::ui::widgets::prelude::*;

pub fn ui(ui: &mut Ui, mut rect: Rect, listed: &Listed, ticked: bool, enabled: bool) -> Response {
    let sense = if enabled { Sense::click() } else { Sense::hover() };
    let mut response = ui.interact(rect, Id::unique((ui.layer_id(), &listed.path)), sense);
    response.flags.set(egui::response::Flags::ENABLED, enabled);
    let (fill, ink) = match enabled {
        true if ticked => (colour::CREAM, colour::INK),
        true if response.hovered() => (colour::CONTROL, colour::TEXT),
        true => (colour::WELL, colour::TEXT),
        false => (colour::WELL, colour::SOFT),
    };
    ui.painter().rect_filled(rect, radius::SMALL, fill);
    let (icon, name) = (rect.cut_left(width::ICON), listing::name(&listed.path));
    if listed.is_folder {
        let body = Rect::from_center_size(icon.center() + vec2(0.0, 1.5), vec2(21.0, 14.0));
        let tab = Rect::from_min_size(body.min - vec2(0.0, 3.0), vec2(10.0, 8.0));
        ui.painter().rect_filled(tab, 2.5, colour::BRONZE);
        ui.painter().rect_filled(body, 2.5, colour::BRONZE);
        access::control(ui, &response, &say!(files_folder, name), None, radius::SMALL);
    } else {
        if ticked {
            Text::strong("✓").colour(ink).paint(ui, icon, Align2::CENTER_CENTER);
        } else {
            let sheet = Rect::from_center_size(icon.center(), vec2(14.0, 18.0));
            ui.painter().rect_stroke(sheet, 2.5, (1.5, colour::SOFT), egui::StrokeKind::Inside);
        }
        access::control(ui, &response, &name, Some(ticked), radius::SMALL);
    }
    Text::body(name).colour(ink).lines(1).paint(ui, rect, Align2::LEFT_CENTER);
    response
}
