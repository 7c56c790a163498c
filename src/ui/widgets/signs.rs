//! Signs that need no reading.

use std::f32::consts::TAU;

use crate::series::player::Player;
use crate::ui::widgets::prelude::*;

/// How long a sign moves before it rests, so that an idle screen draws no frames.
const SECONDS: f32 = 3.0;

/// From -1 to 1 and back, and then 0. It begins when `id` is first seen.
pub fn wobble(ui: &Ui, id: Id) -> f32 {
    (motion::elapsed(ui.ctx(), id.with("wobble"), SECONDS) * TAU).sin()
}

/// A hand that taps the corner of `target`.
pub fn point_at(ui: &Ui, target: Rect, id: Id) {
    let unit =
        (target.width() * 0.4).min(target.height()).clamp(avatar_size::SMALL, avatar_size::LARGE);
    // On a wide button it keeps clear of the words.
    let along = (1.0 - 0.3 * target.height() / target.width()).max(0.84);
    let tip = target.lerp_inside(vec2(along, 0.42)) + vec2(0.0, wobble(ui, id) * unit * 0.1);
    let part = |left, top, right, bottom| {
        Rect::from_min_max(tip + vec2(left, top) * unit, tip + vec2(right, bottom) * unit)
    };
    let parts = [
        part(-0.1, 0.0, 0.1, 0.7),
        part(0.06, 0.32, 0.25, 0.7),
        part(0.21, 0.37, 0.39, 0.7),
        part(-0.3, 0.5, 0.1, 0.72),
        part(-0.14, 0.48, 0.42, 0.98),
    ];
    for (fill, edge) in [(colour::INK, unit * 0.05), (colour::FOCUS, 0.0)] {
        for part in parts {
            ui.painter().rect_filled(part.expand(edge), unit * 0.18, fill);
        }
    }
}

/// A button with the face of whoever goes `next`, and a hand on it once it `is_due`.
pub fn pass_to(ui: &mut Ui, rect: Rect, next: &Player, is_due: bool, id: Id) -> bool {
    let button = Button::gold_if(is_due, "").named(say!(aloud_pass, name = next.name));
    let pressed = button.put(ui, rect).clicked();
    let [arrow, face] = layout::columns(layout::centre(rect, 1.8 * rect.height()), 0.0);
    Text::title("▶").colour(if is_due { colour::INK } else { colour::TEXT }).paint(
        ui,
        arrow,
        Align2::CENTER_CENTER,
    );
    avatar::paint(ui, face, next);
    if is_due {
        point_at(ui, rect.translate(vec2(0.0, -space::GAP)), id);
    }
    pressed
}

/// Two eyes that look down.
pub fn eyes(ui: &Ui, rect: Rect) {
    let radius = rect.height().min(rect.width() / 2.0) * 0.45;
    for side in [-1.0, 1.0] {
        let centre = rect.center() + vec2(side * radius, 0.0);
        ui.painter().circle(centre, radius, colour::FOCUS, (stroke::EDGE, colour::INK));
        ui.painter().circle_filled(centre + vec2(-0.2, 0.42) * radius, radius * 0.45, colour::INK);
    }
}

/// A speech bubble that says to ask out loud. It comes from its left.
pub fn asking(ui: &Ui, rect: Rect) {
    let tail = [vec2(2.0, -space::SNUG), vec2(2.0, space::SNUG), vec2(-space::SNUG, 0.0)];
    let tail = tail.map(|corner| rect.left_center() + corner);
    ui.painter().add(egui::Shape::convex_polygon(tail.into(), colour::CREAM, egui::Stroke::NONE));
    ui.painter().rect_filled(rect, radius::PANEL, colour::CREAM);
    let [speaking, mark] = layout::columns(rect.shrink(space::SNUG), 0.0);
    picture(ui, speaking, "🗣️");
    Text::title("?").colour(colour::INK).paint(ui, mark, Align2::CENTER_CENTER);
}

/// A phone as tall as `rect`, with a screen of this colour.
pub fn phone(ui: &Ui, rect: Rect, screen: Color32) {
    let unit = rect.height();
    let body = layout::centre(rect, unit * 0.56);
    ui.painter().rect_filled(body, unit * 0.11, colour::CREAM);
    let glass = body.shrink((unit * 0.04).max(1.5));
    ui.painter().rect_filled(glass, unit * 0.08, screen);
    let notch = Rect::from_center_size(glass.center_top(), vec2(0.2, 0.07) * unit);
    ui.painter().rect_filled(notch, unit * 0.04, colour::CREAM);
}

pub fn cross(ui: &Ui, rect: Rect) {
    for (fill, width) in [(colour::INK, 0.16), (colour::BAD, 0.11)] {
        for ends in [[rect.left_top(), rect.right_bottom()], [rect.right_top(), rect.left_bottom()]]
        {
            ui.painter().line_segment(ends, (rect.width() * width, fill));
        }
    }
}

/// Over the eyes of the face in `rect`.
pub fn blindfold(ui: &Ui, rect: Rect) {
    let side = rect.size().min_elem();
    let band = Rect::from_center_size(rect.center(), vec2(0.9, 0.24) * side);
    ui.painter().rect_filled(band, side * 0.08, colour::INK);
    for x in [-0.15, 0.15] {
        let lid = [(-0.09, -0.03), (-0.04, 0.03), (0.04, 0.03), (0.09, -0.03)];
        let lid = lid.map(|(along, down)| band.center() + vec2(x + along, down) * side);
        ui.painter().line(lid.into(), (side * 0.03, colour::CREAM));
    }
}

/// On the face in `rect`, whose phone is away.
pub fn asleep(ui: &Ui, rect: Rect) {
    let side = rect.size().min_elem();
    ui.painter().circle_filled(rect.center(), side / 2.0, colour::VEIL);
    let badge =
        Rect::from_center_size(rect.center() + Vec2::splat(side * 0.3), Vec2::splat(side * 0.45));
    picture(ui, badge, "💤");
}

/// An emoji of the picture library.
pub fn picture(ui: &Ui, rect: Rect, emoji: &str) {
    if let Some(picture) = crate::faces::icon::Icon::emoji(emoji) {
        super::icon::paint(ui, rect, &picture);
    }
}

/// A triangle that points onward, in the middle of `rect`.
pub fn onward(ui: &Ui, rect: Rect) {
    let unit = rect.size().min_elem();
    let corners = [vec2(-0.2, -0.26), vec2(0.28, 0.0), vec2(-0.2, 0.26)];
    let corners = corners.map(|corner| rect.center() + corner * unit);
    ui.painter().add(egui::Shape::convex_polygon(corners.into(), colour::INK, egui::Stroke::NONE));
}
