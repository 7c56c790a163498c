//! A board of faces that fills the room it is given.

use egui::StrokeKind;

use super::card;
use crate::faces::cast::Cast;
use crate::faces::mask::{Faces, Place};
use crate::ui::services::pictures::{self, Subject};
use crate::ui::widgets::prelude::*;

pub struct FaceGrid<'a> {
    /// Tells boards apart, so that one's flips do not animate into another's.
    pub id: Id,
    pub cast: &'a Cast,
    pub down: Faces,
    /// Ringed in gold, such as the faces that a question fits.
    pub lit: Faces,
    /// The owner's.
    pub colour: Color32,
}

/// Where `count` cards go so as to be as large as can be, in reading order.
pub fn spots(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    const GAP: f32 = 0.075;
    let shape = move |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let width = move |columns: usize| {
        let cells = shape(columns) * vec2(1.0 + GAP, card::ASPECT + GAP) - Vec2::splat(GAP);
        (rect.size() / cells).min_elem().max(0.0)
    };
    // Full rows are worth slightly smaller cards.
    let merit =
        |&columns: &usize| width(columns) * if count.is_multiple_of(columns) { 1.06 } else { 1.0 };
    let columns = (1..=count).max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(1);
    let size = vec2(1.0, card::ASPECT) * width(columns).floor();
    let spare = (rect.size() - shape(columns) * size)
        / (shape(columns) - Vec2::splat(1.0)).max(Vec2::splat(1.0));
    let step = size + spare.min(Vec2::splat(size.x * 0.22));
    let corner = rect.center() - (step * (shape(columns) - Vec2::splat(1.0)) + size) / 2.0;
    (0..count).map(move |at| {
        let place = vec2((at % columns) as f32, (at / columns) as f32);
        Rect::from_min_size((corner + place * step).round(), size)
    })
}

fn badge(ui: &Ui, card: Rect, sign: &str, fill: Color32) {
    let side = (card.width() * 0.26).clamp(18.0, 32.0);
    let spot =
        Rect::from_center_size(card.right_top() + vec2(-0.36, 0.36) * side, Vec2::splat(side));
    ui.painter().circle_filled(spot.center(), side / 2.0, fill);
    Text::heading(sign).size(side * 0.62).colour(colour::INK).paint(
        ui,
        spot,
        Align2::CENTER_CENTER,
    );
}

impl FaceGrid<'_> {
    /// Returns the face that was clicked.
    pub fn ui(&self, ui: &mut Ui, rect: Rect) -> Option<Place> {
        self.ui_with_falling(ui, rect, Faces::NONE)
    }

    /// With an arrow on each face that an answer has ruled out.
    pub fn ui_with_falling(&self, ui: &mut Ui, rect: Rect, falling: Faces) -> Option<Place> {
        let mut clicked = None;
        for ((place, card), spot) in self.cast.cards().zip(spots(rect, self.cast.all().len())) {
            let response = ui.interact(spot, ui.scope_id().with(place), Sense::click());
            let tipped = self.tipped(ui, place);
            let round = card::rounding(spot);
            if tipped == 0.0 {
                card::paint(ui, spot, card);
            } else {
                ui.painter().rect_filled(spot, round, colour::WELL);
                let back = card::name_strip(spot);
                ui.painter().rect_filled(back, round, colour::frame_back(self.colour));
                card::name_text(spot, &card.name).paint(ui, back, Align2::CENTER_CENTER);
                if tipped < 1.0 {
                    card::paint_tipping(ui, spot, &card.portrait, tipped);
                }
            }
            if falling.contains(place) {
                ui.painter().rect_filled(spot, round, colour::SHADOW);
                badge(ui, spot, "↓", self.colour);
            }
            let lit = self.lit.contains(place);
            if lit {
                ui.painter().rect_stroke(spot, round, (5.0, colour::GOLD), StrokeKind::Middle);
                badge(ui, spot, "★", colour::GOLD);
            } else if response.hovered() {
                ui.painter().rect_stroke(spot, round, (3.0, self.colour), StrokeKind::Middle);
            }
            let attended = response.hovered() || response.has_focus();
            // Describing every face on every frame is wasted unless somebody is listening.
            let words =
                (attended || ui.ctx().has_accesskit_node(response.id)).then(|| self.words(place));
            access::control(ui, &response, words.as_deref().unwrap_or_default(), Some(lit), round);
            let traits = |ui: &mut Ui| drop(ui.add(Text::body(self.traits(place))));
            if response.has_focus() {
                response.show_tooltip_ui(traits);
            } else if attended {
                response.clone().on_hover_ui(traits);
            }
            if response.clicked() {
                clicked = Some(place);
            }
        }
        clicked
    }

    /// A small board to glance at, with no names and no clicks.
    pub fn paint_small(&self, ui: &Ui, rect: Rect) {
        for ((place, card), spot) in self.cast.cards().zip(spots(rect, self.cast.all().len())) {
            let standing = 1.0 - self.tipped(ui, place);
            ui.painter().rect_filled(spot, 3.0, colour::WELL);
            let top = spot.bottom() - spot.height() * standing.max(0.16);
            let frame = spot.with_min_y(top);
            let texture = pictures::get(ui, Subject::from(&card.portrait), spot.height());
            let shape = match texture.filter(|_| standing > 0.16) {
                Some(texture) => egui::epaint::RectShape::filled(frame, 3.0, Color32::WHITE)
                    .with_texture(texture, Rect::from_min_max(pos2(0.08, 0.0), pos2(0.92, 1.0))),
                None => egui::epaint::RectShape::filled(frame, 2.0, colour::shaded(self.colour)),
            };
            ui.painter().add(shape);
        }
    }

    fn tipped(&self, ui: &Ui, place: Place) -> f32 {
        let down = f32::from(self.down.contains(place));
        motion::follow(ui.ctx(), self.id.with(place), down, motion::FLIP)
    }

    fn traits(&self, place: Place) -> String {
        let (name, traits) = (&self.cast[place].name, self.cast.describe(place));
        if traits.is_empty() { name.clone() } else { say!(face_with_traits, name, traits) }
    }

    fn words(&self, place: Place) -> String {
        let face = self.traits(place);
        if self.down.contains(place) { say!(face_down, face) } else { say!(face_standing, face) }
    }
}

#[cfg(test)]
mod tests;
