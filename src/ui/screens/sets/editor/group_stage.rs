//! The group photo, with a square around each person.

use egui::epaint::RectShape;
use egui::{CursorIcon, StrokeKind};

use super::group::{GroupPage, Person};
use super::slider;
use crate::faces::crop::{Crop, Extent};
use crate::ui::screens::prelude::*;

pub fn square_id(at: usize) -> Id {
    Id::unique(("group square", at))
}

/// The part of the picture that an unturned crop covers, from 0 to 1 each way.
pub fn part(crop: Crop, picture: Extent) -> Rect {
    let size = crop.side(picture) * vec2(1.0 / picture.width, 1.0 / picture.height);
    Rect::from_center_size(pos2(crop.x, crop.y), size)
}

pub fn ui(ui: &mut Ui, mut room: Rect, page: &mut GroupPage) {
    let hint = "Click anyone who was missed. Drag a square to move it, or press its × to drop it.";
    Text::small(hint).put(ui, room.cut_bottom(28.0), Align2::CENTER_BOTTOM);
    let picture = page.whole.extent();
    let size = vec2(picture.width, picture.height);
    let shown = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
    let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    ui.painter().add(
        RectShape::filled(shown, 8.0, Color32::WHITE).with_texture(page.whole.texture.id(), all),
    );
    // For the mouse alone: the keyboard has a button for this.
    let photo = ui.interact(shown, ui.scope_id().with("photo"), Sense::CLICK);
    photo.widget_info(|| egui::WidgetInfo::labeled(Role::Image, true, "The group photo"));
    let photo = photo.on_hover_cursor(CursorIcon::Crosshair);
    if let Some(pointer) = photo.interact_pointer_pos().filter(|_| photo.clicked()) {
        let at = (pointer - shown.min) / shown.size();
        page.add(at.x, at.y);
        page.ask_name = true;
    }

    let on_screen = |person: &Person| {
        let part = part(person.crop, picture);
        Rect::from_min_max(
            shown.lerp_inside(part.min.to_vec2()),
            shown.lerp_inside(part.max.to_vec2()),
        )
    };
    let mut dropped = None;
    for (at, person) in page.people.iter_mut().enumerate() {
        let square = on_screen(person);
        let response = ui.interact(square, square_id(at), Sense::click_and_drag());
        let moved = response.drag_delta() / square.width() + slider::arrows(&response, true) * 0.1;
        if moved != Vec2::ZERO {
            person.crop = person.crop.dragged(-moved.x, -moved.y, picture);
        }
        if response.clicked() || response.dragged() || response.gained_focus() {
            page.chosen = at;
        }
        page.ask_name |= response.clicked() || response.drag_stopped();
        if response.has_focus()
            && [Key::Delete, Key::Backspace].iter().any(|&key| access::key_pressed(ui, key))
        {
            dropped = Some(at);
        }
        let chosen = page.chosen == at;
        let tint = match person.name.is_empty() {
            _ if chosen => colour::GOLD,
            true => colour::CREAM,
            false => colour::GOOD,
        };
        let width = if chosen { 4.0 } else { 2.0 };
        ui.painter().rect_stroke(square, 6.0, (width + 2.0, colour::SHADOW), StrokeKind::Middle);
        ui.painter().rect_stroke(square, 6.0, (width, tint), StrokeKind::Middle);
        let name = format!(
            "Face {}: {}",
            at + 1,
            if person.name.is_empty() { "no name" } else { &person.name }
        );
        access::control(ui, &response, &name, Some(chosen), 6.0);
    }
    // After all the squares, so that none lies over another's name or cross.
    for (at, person) in page.people.iter().enumerate() {
        let square = on_screen(person);
        if !person.name.is_empty() {
            let text = Text::strong(&person.name).size(size::CAPTION).colour(colour::INK).lines(1);
            let width = (text.width(ui) + 12.0).min(square.width() + 16.0);
            let pill = Rect::from_center_size(square.center_bottom(), vec2(width, 18.0));
            ui.painter().rect_filled(
                pill,
                9.0,
                if page.chosen == at { colour::GOLD } else { colour::GOOD },
            );
            text.paint(ui, pill.shrink2(vec2(3.0, 0.0)), Align2::CENTER_CENTER);
        }
        let corner = Rect::from_center_size(square.right_top(), Vec2::splat(22.0));
        // In a crowd, every cross at once would hide the faces.
        let attended = page.chosen == at || ui.rect_contains_pointer(square.union(corner));
        if (attended || square.width() > 80.0) && cross(ui, corner, at) {
            dropped = Some(at);
        }
    }
    if let Some(at) = dropped {
        page.remove(at);
        page.ask_name = !access::keyboard_in_use(ui.ctx());
    }
}

fn cross(ui: &Ui, rect: Rect, at: usize) -> bool {
    let response = ui.interact(rect, square_id(at).with("cross"), Sense::CLICK);
    let fill = if response.hovered() { colour::BAD } else { colour::CREAM };
    ui.painter().circle(rect.center(), rect.width() / 2.0, fill, (1.0, colour::INK));
    Text::strong("×").colour(colour::INK).paint(ui, rect, Align2::CENTER_CENTER);
    access::control(ui, &response, &format!("Drop face {}", at + 1), None, rect.width() / 2.0);
    response.clicked()
}
