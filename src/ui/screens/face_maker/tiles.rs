//! One part's choices, as a row of small faces.

use std::collections::HashMap;

use egui::epaint::RectShape;

use crate::base::text;
use crate::faces::look::{Group, Look, Part};
use crate::ui::screens::prelude::*;
use crate::ui::services::pictures::{self, Subject};

const TILE: Vec2 = vec2(88.0, 108.0);
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// From the eyebrows to the chin, where small parts would be hard to tell apart.
const CLOSE_UP: Rect = Rect::from_min_max(pos2(0.22, 0.31), pos2(0.78, 0.87));

/// The face that each place last showed. It stays until the next is drawn, so nothing blinks.
#[derive(Default)]
pub struct Shown(HashMap<String, Look>);

impl Shown {
    pub fn paint(&mut self, ui: &Ui, place: &str, rect: Rect, look: &Look, crop: Rect) {
        let round = (rect.width() * 0.11).min(size::ROUND_BUTTON);
        let texture =
            |look: &Look| pictures::get(ui, Subject::Face(*look), rect.width() / crop.width());
        let fresh = texture(look);
        if fresh.is_some() {
            self.0.insert(place.to_owned(), *look);
        }
        ui.painter().add(match fresh.or_else(|| texture(self.0.get(place)?)) {
            Some(id) => RectShape::filled(rect, round, Color32::WHITE).with_texture(id, crop),
            None => RectShape::filled(rect, round, colour::SILVER),
        });
    }
}

/// Returns the face with the choice that was pressed.
pub fn part(ui: &mut Ui, part: Part, look: &Look, shown: &mut Shown) -> Option<Look> {
    if !part.shows_on(look) {
        return None;
    }
    ui.add(Text::caption(part.label));
    let crop = if part.group == Group::Features { CLOSE_UP } else { WHOLE };
    let mut chosen = None;
    layout::wrap(ui, |ui| {
        for (word, choice) in part.choices(look) {
            let name = format!("{}: {word}", part.label);
            let (_, rect) = ui.allocate_space(TILE);
            let response = ui.interact(rect, Id::unique(("face choice", &name)), Sense::click());
            let selected = choice == *look;
            if ui.is_rect_visible(rect) {
                let picture = tile(ui, rect, word, selected, response.hovered());
                shown.paint(ui, &name, picture, &choice, crop);
                if selected {
                    avatar::tick(
                        ui,
                        Rect::from_min_max(picture.max - Vec2::splat(52.0), picture.max),
                    );
                }
            }
            access::control(ui, &response, &name, Some(selected), size::ROUND_BUTTON);
            if response.clicked() {
                chosen = Some(choice);
            }
        }
    });
    ui.add_space(2.0);
    chosen
}

/// Returns the room for the picture.
fn tile(ui: &Ui, rect: Rect, word: &str, selected: bool, hovered: bool) -> Rect {
    let (fill, ink) = match (selected, hovered) {
        (true, _) => (colour::CREAM, colour::INK),
        (_, true) => (colour::hovered(colour::CONTROL), colour::TEXT),
        (_, false) => (colour::CONTROL, colour::TEXT),
    };
    ui.painter().rect_filled(rect, size::ROUND_BUTTON, fill);
    let mut room = rect.shrink(4.0);
    let picture = room.cut_top(room.width());
    let caption = Text::strong(text::capitalised(word)).size(size::CAPTION).lines(1).colour(ink);
    caption.paint(
        ui,
        room.translate(vec2(0.0, 1.0)).expand2(vec2(3.0, 0.0)),
        Align2::CENTER_CENTER,
    );
    picture
}
