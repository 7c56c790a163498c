//! A cream card with a face and a name: standing, tipping over, fanned out, or face down.

use std::sync::Arc;

use egui::emath::{GuiRounding, Rot2};
use egui::epaint::{RectShape, Tessellator, TextShape};
use egui::{Galley, Mesh, Shape};

use crate::faces::cast::{Card, Portrait};
use crate::ui::services::pictures::{self, Subject};
use crate::ui::widgets::prelude::*;

/// Height over width.
pub const ASPECT: f32 = 1.2;

/// The largest card that fits in the middle of `rect`.
pub fn fit(rect: Rect) -> Rect {
    let width = rect.width().min(rect.height() / ASPECT).max(0.0);
    Rect::from_center_size(rect.center(), vec2(width, width * ASPECT))
}

pub fn rounding(rect: Rect) -> f32 {
    rect.width() * 0.09
}

/// The strip that holds the name.
pub fn name_strip(rect: Rect) -> Rect {
    rect.with_min_y(rect.top() + rect.width() * 0.965)
}

/// The strip, less a margin at each end.
fn name_rect(rect: Rect) -> Rect {
    name_strip(rect).shrink2(vec2(rect.width() * 0.05, 0.0))
}

/// On one line, for the strip of a card that shows no picture above it.
pub fn name_text(rect: Rect, name: &str) -> Text {
    // A long name starts smaller, since fitting takes away only half.
    let share = (2.0 / name.chars().count() as f32).min(0.155);
    Text::strong(name).size((rect.width() * share).max(font_size::LEAST)).lines(1)
}

/// The name, and its place. A long one wraps, and takes the room for that from the picture.
fn name_block(ui: &Ui, rect: Rect, name: &str) -> (Arc<Galley>, Rect) {
    let (strip, side) = (name_rect(rect), rect.width());
    let (usual, wrapped) =
        ((side * 0.155).max(font_size::LEAST), (side * 0.11).max(font_size::LEAST));
    let text = Text::strong(name).colour(colour::INK).centred();
    let on_one_line = (usual * strip.width() / text.clone().size(usual).width(ui)).floor();
    let galley = match on_one_line >= wrapped.floor() {
        true => text.size(on_one_line.min(usual)).lines(1).fitted(ui, strip.size()),
        false => {
            // Two lines, or three on a card so small that its type cannot shrink.
            let height = (side * 0.29).max(3.8 * font_size::LEAST).min(side * 0.46);
            text.size(wrapped).fitted(ui, vec2(strip.width(), height))
        }
    };
    let margin = if galley.rows.len() > 1 { side * 0.03 } else { 0.0 };
    let top = strip.top().min(strip.bottom() - galley.size().y - margin);
    (galley, strip.with_min_y(top))
}

/// As [`name_strip`], but as high as this name makes it.
pub fn name_place(ui: &Ui, rect: Rect, name: &str) -> Rect {
    rect.with_min_y(name_block(ui, rect, name).1.top())
}

/// On whole pixels, so that the picture is drawn as sharp as it was made.
fn picture_spot(ui: &Ui, rect: Rect, name: Rect) -> Rect {
    let (edge, scale) = (rect.width() * 0.04, ui.pixels_per_point());
    let taken = name_strip(rect).top() - name.top();
    let side = (rect.width() - 2.0 * edge - taken).round_to_pixels(scale);
    let corner = rect.min + vec2(edge + taken / 2.0, edge);
    Rect::from_min_size(corner.round_to_pixels(scale), Vec2::splat(side))
}

/// The card without its words.
fn layers(ui: &Ui, rect: Rect, name: Rect, portrait: &Portrait) -> [RectShape; 3] {
    let (round, spot) = (rounding(rect), picture_spot(ui, rect, name));
    let picture = match pictures::get(ui, Subject::from(portrait), spot.width()) {
        Some(texture) => {
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            RectShape::filled(spot, round * 0.65, Color32::WHITE).with_texture(texture, whole)
        }
        None => RectShape::filled(spot, round * 0.65, colour::SILVER),
    };
    // The card hides all of its shadow but the foot.
    let foot = rect.with_min_y(rect.bottom() - 3.0 * round);
    let shadow = foot.translate(vec2(0.0, rect.width() * 0.025));
    [
        RectShape::filled(shadow, round, colour::SHADOW),
        RectShape::filled(rect, round, colour::CREAM),
        picture,
    ]
}

pub fn paint(ui: &Ui, rect: Rect, card: &Card) {
    paint_parts(ui, rect, &card.name, &card.portrait);
}

/// Where a photo is missing, the name stands in for it.
pub fn paint_parts(ui: &Ui, rect: Rect, name: &str, portrait: &Portrait) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (galley, place) = name_block(ui, rect, name);
    ui.painter().extend(layers(ui, rect, place, portrait).map(Shape::from));
    if pictures::is_missing(ui.ctx(), &Subject::from(portrait)) {
        let large = Text::heading(name).size(rect.width() * 0.22).colour(colour::INK);
        large.paint(ui, picture_spot(ui, rect, place).shrink(4.0), Align2::CENTER_CENTER);
    }
    ui.painter().galley(place.center() - galley.rect.center().to_vec2(), galley, colour::INK);
}

fn mesh(ui: &Ui, shape: &RectShape) -> Mesh {
    let options = ui.ctx().tessellation_options(|options| *options);
    let mut mesh = Mesh::with_texture(shape.fill_texture_id());
    Tessellator::new(ui.pixels_per_point(), options, [1, 1], Vec::new())
        .tessellate_rect(shape, &mut mesh);
    mesh
}

/// With its picture, which egui's own `with_angle` would leave upright.
pub fn turned(ui: &Ui, shape: &RectShape, angle: f32, pivot: Pos2) -> Shape {
    let mut mesh = mesh(ui, shape);
    mesh.rotate(Rot2::from_angle(angle), pivot);
    mesh.into()
}

/// Leaning away on the hinge along its foot: 0 is upright and 1 is flat.
pub fn paint_tipping(ui: &Ui, rect: Rect, portrait: &Portrait, tipped: f32) {
    let (away, up) = (tipped * std::f32::consts::FRAC_PI_2).sin_cos();
    for layer in &layers(ui, rect, name_rect(rect), portrait)[1..] {
        let mut mesh = mesh(ui, layer);
        for vertex in &mut mesh.vertices {
            let from_hinge = vertex.pos - rect.center_bottom();
            let distance = 1.0 - 0.35 * away * from_hinge.y / rect.height();
            vertex.pos = rect.center_bottom() + vec2(from_hinge.x, from_hinge.y * up) / distance;
            vertex.color = vertex.color * Color32::from_gray((255.0 - 130.0 * tipped) as u8);
        }
        ui.painter().add(mesh);
    }
}

/// Turned about its middle by `angle` radians.
pub fn paint_turned(ui: &Ui, rect: Rect, name: &str, portrait: &Portrait, angle: f32) {
    let (galley, place) = name_block(ui, rect, name);
    ui.painter().extend(
        layers(ui, rect, place, portrait).map(|layer| turned(ui, &layer, angle, rect.center())),
    );
    let corner = place.center() - galley.rect.center().to_vec2() - rect.center();
    let at = rect.center() + Rot2::from_angle(angle) * corner;
    ui.painter().add(TextShape::new(at, galley, colour::INK).with_angle(angle));
}

/// These cards in an arc. With none, the back of one.
pub fn fan<'a>(ui: &Ui, rect: Rect, cards: impl ExactSizeIterator<Item = (&'a str, Portrait)>) {
    let count = cards.len();
    let places = count.max(3) as f32;
    let width = (rect.height() * 0.82 / ASPECT).min(rect.width() / (1.1 * places)).floor();
    let size = vec2(1.0, ASPECT) * width;
    if count == 0 {
        paint_back(ui, Rect::from_center_size(rect.center(), size), colour::LINE);
    }
    // Too small a card has no room for its name. Larger ones stand apart, so as to cover none.
    let is_named = width >= 50.0;
    let spread = if is_named { 1.05 } else { 0.86 };
    for (at, (name, portrait)) in cards.enumerate() {
        let from_middle = at as f32 - (count - 1) as f32 / 2.0;
        let lean = from_middle * 2.0 / (places - 1.0);
        let droop = lean * lean * 0.035 * (places - 1.0) - 0.02 * places;
        let centre = rect.center() + vec2(from_middle * spread, droop) * width;
        let name = if is_named { name } else { "" };
        let spot = Rect::from_center_size(centre, size);
        paint_turned(ui, spot, name, &portrait, lean * 0.14);
    }
}

/// The picture alone, for where a card would be too small to read.
pub fn paint_portrait(ui: &Ui, rect: Rect, portrait: &Portrait) {
    let [.., picture] = layers(ui, rect, name_rect(rect), portrait);
    ui.painter().add(picture);
}

/// `count` cards side by side in the middle of `rect`, as large as fits.
pub fn row(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let row = layout::centre(rect, (rect.height() / ASPECT + space::GAP) * count as f32);
    (0..count).map(move |at| fit(layout::cell(row, count, row.height(), space::GAP, at)))
}

/// Face down, in its owner's colour.
pub fn paint_back(ui: &Ui, rect: Rect, colour: Color32) {
    let (painter, round) = (ui.painter(), rounding(rect));
    painter.rect_filled(rect.translate(vec2(0.0, rect.width() * 0.025)), round, colour::SHADOW);
    painter.rect_filled(rect, round, colour::CREAM);
    painter.rect_filled(rect.shrink(rect.width() * 0.05), round * 0.6, colour);
    painter.circle_filled(rect.center(), rect.width() * 0.3, colour::CREAM);
    let mark = Text::title("?").size(rect.width() * 0.42).colour(colour::INK);
    mark.paint(ui, rect, Align2::CENTER_CENTER);
}

#[cfg(test)]
mod tests;
