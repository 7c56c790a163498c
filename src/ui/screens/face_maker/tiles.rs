//! One part's choices, as a row of small faces.

use std::collections::HashMap;

use egui::epaint::RectShape;

use crate::base::text;
use crate::faces::cast::Portrait;
use crate::faces::look::{Group, Look, Part};
use crate::ui::screens::prelude::*;
use crate::ui::services::pictures::{self, Subject};

/// The side of a choice's picture.
const PICTURE: f32 = 80.0;
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// From the eyebrows to the chin, where small parts would be hard to tell apart.
const CLOSE_UP: Rect = Rect::from_min_max(pos2(0.22, 0.31), pos2(0.78, 0.87));

/// The face that each place last showed. It stays until the next is drawn, so nothing blinks.
#[derive(Default)]
pub struct LastShown(HashMap<String, Look>);

impl LastShown {
    pub fn paint(&mut self, ui: &Ui, place: &str, rect: Rect, look: &Look, crop: Rect) {
        let round = (rect.width() * 0.11).min(radius::BUTTON);
        let texture = |look: &Look| {
            let face = Subject::Portrait(Portrait::Drawn(*look));
            pictures::get(ui, face, rect.width() / crop.width())
        };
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

pub fn part(ui: &mut Ui, part: Part, look: &mut Look, shown: &mut LastShown) {
    ui.add(Text::caption(part.label()));
    let crop = if part.group == Group::Features { CLOSE_UP } else { WHOLE };
    let caption =
        |word: &str| Text::strong(text::capitalised(word)).size(font_size::CAPTION).lines(1);
    let choices = part.choices(look);
    let width = layout::widest(ui, choices.iter().map(|(word, _)| caption(word))).max(PICTURE);
    let inside = vec2(width, width + space::TIGHT + caption("").line_height(ui));
    layout::wrap(ui, |ui| {
        for (word, choice) in choices {
            let name = say!(maker_choice, part = part.label(), choice = word);
            let (_, rect) = ui.allocate_space(inside + Vec2::splat(2.0 * space::TIGHT));
            let selected = choice == *look;
            let (fill, ink) = match selected {
                true => (colour::CREAM, colour::INK),
                false => (colour::CONTROL, colour::TEXT),
            };
            let id = Id::unique(("face choice", &name));
            if Tile::new(&name, fill).selected(selected).put(ui, rect, id).clicked() {
                *look = choice;
            }
            if ui.is_rect_visible(rect) {
                let mut content = rect.shrink(space::TIGHT);
                let picture = content.cut_top(width);
                shown.paint(ui, &name, picture, &choice, crop);
                caption(word).colour(ink).paint(ui, content, Align2::CENTER_BOTTOM);
                if selected {
                    let corner = picture.max - picture.size() * 0.65;
                    avatar::tick(ui, Rect::from_min_max(corner, picture.max));
                }
            }
        }
    });
}
