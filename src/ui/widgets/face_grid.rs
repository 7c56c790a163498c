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
    /// Marked with an arrow, since an answer has ruled them out.
    pub falling: Faces,
    /// The owner's.
    pub colour: Color32,
    /// Whether a drag across the frames flips them.
    pub sweeps: bool,
    /// Whether pointing at a face lists its traits.
    pub describes: bool,
}

pub enum Touch {
    Press(Place),
    /// A drag has reached these, which are to go the way of the one that it began on.
    Sweep {
        faces: Faces,
        down: bool,
    },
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

pub fn badge(ui: &Ui, card: Rect, sign: &str, fill: Color32) {
    let side = (card.width() * 0.26).clamp(18.0, 32.0);
    let spot =
        Rect::from_center_size(card.right_top() + vec2(-0.36, 0.36) * side, Vec2::splat(side));
    ui.painter().circle_filled(spot.center(), side / 2.0, fill);
    let sign = Text::heading(sign).size(side * 0.62).colour(colour::INK);
    sign.paint(ui, spot, Align2::CENTER_CENTER);
}

impl<'a> FaceGrid<'a> {
    pub fn new(id: Id, cast: &'a Cast, down: Faces, colour: Color32) -> Self {
        let (lit, falling) = (Faces::NONE, Faces::NONE);
        Self { id, cast, down, lit, falling, colour, sweeps: false, describes: true }
    }

    pub fn ui(&self, ui: &mut Ui, rect: Rect) -> Option<Touch> {
        let (mut touch, shown_down) = (None, self.down_so_far(ui));
        let sense = if self.sweeps { Sense::click_and_drag() } else { Sense::click() };
        let sweep = self.id.with("sweep");
        for (place, spot) in self.spots(rect) {
            let response = ui.interact(spot, ui.scope_id().with(place), sense);
            self.paint_frame(ui, spot, place, shown_down);
            self.name(ui, &response, place);
            if response.drag_started() {
                ui.data_mut(|data| data.insert_temp(sweep, !self.down.contains(place)));
            }
            let reached =
                Faces::from_iter(layout::crossed(&response, self.spots(rect))) - place.into();
            // A press that wobbles is still a press.
            if response.clicked() || (response.drag_started() && reached.is_empty()) {
                touch = Some(Touch::Press(place));
            } else if !reached.is_empty() {
                let down = ui.data(|data| data.get_temp(sweep)).unwrap_or(true);
                let reached = reached | place.into();
                let faces = if down { reached - self.down } else { reached & self.down };
                touch = (!faces.is_empty()).then_some(Touch::Sweep { faces, down });
            }
        }
        touch
    }

    pub fn spots(&self, rect: Rect) -> impl Iterator<Item = (Place, Rect)> + use<> {
        self.cast.all().iter().zip(spots(rect, self.cast.all().len()))
    }

    /// Frames that are flipped together go down one after another.
    fn down_so_far(&self, ui: &Ui) -> Faces {
        const ALL_WITHIN: f32 = 1.2;
        const MOST_APART: f32 = 0.14;
        let now = ui.ctx().time();
        let (run, since) = ui.data_mut(|data| {
            let seen = data.get_temp_mut_or(self.id.with("run"), (self.down, Faces::NONE, now));
            if seen.0 != self.down {
                *seen = (self.down, self.down - seen.0, now);
            }
            (seen.1, seen.2)
        });
        let apart = (ALL_WITHIN / run.len() as f32).min(MOST_APART);
        let waiting: Faces = run.iter().skip(1 + ((now - since) as f32 / apart) as usize).collect();
        if waiting.is_empty() || motion::is_reduced(ui.ctx()) {
            return self.down;
        }
        ui.ctx().request_repaint();
        self.down - waiting
    }

    fn paint_frame(&self, ui: &Ui, spot: Rect, place: Place, down: Faces) {
        let (card, round) = (&self.cast[place], card::rounding(spot));
        let tipped = self.tipped(ui, place, down);
        if tipped == 0.0 {
            card::paint(ui, spot, card);
        } else {
            ui.painter().rect_filled(spot, round, colour::hollow(self.colour));
            // Seen from the front, a frame that lies flat narrows towards its far edge.
            let (back, lean) = (card::name_strip(spot), vec2(spot.width() * 0.06, 0.0));
            let corners = vec![
                back.left_top() + lean,
                back.right_top() - lean,
                back.right_bottom(),
                back.left_bottom(),
            ];
            ui.painter().add(egui::Shape::convex_polygon(corners, self.colour, egui::Stroke::NONE));
            let name = card::name_text(spot, &card.name).colour(colour::INK);
            name.paint(ui, back.shrink2(lean), Align2::CENTER_CENTER);
            if tipped < 1.0 {
                card::paint_tipping(ui, spot, &card.portrait, tipped);
            }
        }
        if self.falling.contains(place) {
            ui.painter().rect_filled(spot, round, colour::SHADOW);
            badge(ui, spot, "↓", colour::CREAM);
        }
        if self.lit.contains(place) {
            ui.painter().rect_stroke(spot, round, (5.0, colour::GOLD), StrokeKind::Middle);
            badge(ui, spot, "★", colour::GOLD);
        }
    }

    fn name(&self, ui: &Ui, response: &Response, place: Place) {
        let (round, is_lit) = (card::rounding(response.rect), self.lit.contains(place));
        if response.hovered() && !is_lit {
            let edge = (stroke::EDGE, colour::INK);
            ui.painter().rect_stroke(response.rect, round, edge, StrokeKind::Middle);
        }
        let attended = response.hovered() || response.has_focus();
        // Describing every face on every frame is wasted unless somebody is listening.
        let words =
            (attended || ui.ctx().has_accesskit_node(response.id)).then(|| self.words(place));
        access::control(ui, response, words.as_deref().unwrap_or_default(), Some(is_lit), round);
        let traits = |ui: &mut Ui| drop(ui.add(Text::body(self.traits(place))));
        if self.describes && response.has_focus() {
            response.show_tooltip_ui(traits);
        } else if self.describes && attended {
            response.clone().on_hover_ui(traits);
        }
    }

    /// A small board to glance at, with no names and no clicks.
    pub fn paint_small(&self, ui: &Ui, rect: Rect) {
        for ((place, card), spot) in self.cast.cards().zip(spots(rect, self.cast.all().len())) {
            let standing = 1.0 - self.tipped(ui, place, self.down);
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

    fn tipped(&self, ui: &Ui, place: Place, down: Faces) -> f32 {
        let down = f32::from(down.contains(place));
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
