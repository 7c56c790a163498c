//! Moving, zooming and turning a photo behind its card's frame.

use egui::emath::Rot2;
use egui::{CursorIcon, Mesh, StrokeKind};

use super::slider::{self, Slider};
use super::whole::Whole;
use crate::faces::crop::{CLOSEST, Crop, Extent};
use crate::ui::screens::prelude::*;

/// How far an arrow key moves the photo, in parts of the card.
const NUDGE: f32 = 0.04;

/// The photo in `room`, with the frame in the middle. Returns the crop as the user has left it.
pub fn stage(ui: &mut Ui, room: Rect, whole: &Whole, mut crop: Crop) -> Crop {
    let frame = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem() * 0.74));
    let response = ui.interact(room, ui.scope_id().with("stage"), Sense::click_and_drag());
    let picture = whole.extent();
    let moved = response.drag_delta() / frame.width() + slider::arrows(&response, true) * NUDGE;
    if moved != Vec2::ZERO {
        crop = crop.dragged(moved.x, moved.y, picture);
    }
    let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 400.0).exp());
    if response.hovered() && zoom != 1.0 {
        crop = Crop { size: crop.size / zoom, ..crop }.within(picture);
    }

    let size = vec2(picture.width, picture.height) * frame.width() / crop.side(picture);
    let mut mesh = Mesh::with_texture(whole.texture.id());
    let place = Rect::from_min_size(frame.center() - vec2(crop.x, crop.y) * size, size);
    mesh.add_rect_with_uv(place, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    mesh.rotate(Rot2::from_angle(crop.turn.to_radians()), frame.center());
    let painter = ui.painter_at(room);
    painter.rect_filled(frame, 0.0, colour::CREAM);
    painter.add(mesh);
    let mut around = room;
    let sides = [
        around.cut_top(frame.top() - room.top()),
        around.cut_bottom(room.bottom() - frame.bottom()),
        around.cut_left(frame.left() - room.left()),
        around.cut_right(room.right() - frame.right()),
    ];
    // As a mesh, which has no soft edges to show seams.
    let mut veil = Mesh::default();
    sides
        .into_iter()
        .for_each(|side| veil.add_colored_rect(side, colour::PANEL.gamma_multiply(0.72)));
    painter.add(veil);
    painter.rect_stroke(frame, 6.0, (5.0, colour::CREAM), StrokeKind::Middle);

    access::control(ui, &response, "The photo. Arrow keys move it", None, 4.0);
    if response.hovered() || response.dragged() {
        ui.ctx().set_cursor_icon(if response.dragged() {
            CursorIcon::Grabbing
        } else {
            CursorIcon::Grab
        });
    }
    crop
}

/// Zoom, tilt and quarter turns, in a column's flow.
pub fn controls(ui: &mut Ui, picture: Extent, before: Crop) -> Crop {
    let mut crop = before;
    // By ratio, so that every step looks as large as the last.
    let range = (CLOSEST / picture.farthest()).ln();
    let zoom = Slider { name: "Zoom", ends: ["Zoom out", "Zoom in"], steps: 36.0 };
    if let Some(part) = zoom.ui(ui, (crop.size / picture.farthest()).ln() / range) {
        crop.size = picture.farthest() * (part * range).exp();
    }
    let upright = (crop.turn / 90.0).round() * 90.0;
    let tilt = Slider { name: "Tilt", ends: ["Tilt left", "Tilt right"], steps: 40.0 };
    if let Some(part) = tilt.ui(ui, (crop.turn - upright) / 80.0 + 0.5) {
        crop.turn = upright + ((part - 0.5) * 80.0).round();
    }
    let [left, right] = layout::columns(layout::strip(ui, size::CHIP), 8.0);
    for (label, rect, turn) in [("Turn left", left, -90.0), ("Turn right", right, 90.0)] {
        if Button::plain(label).put(ui, rect).clicked() {
            crop.turn += turn;
        }
    }
    if crop == before { before } else { crop.within(picture) }
}
