//! The parts of the library's tiles.

use super::grid;
use crate::faces::mask::MIN_BOARD;
use crate::faces::set::{Face, FaceSet};
use crate::ui::screens::housekeeping;
use crate::ui::screens::prelude::*;
use crate::ui::state::sets::ListedSet;
use crate::ui::widgets::card;
use crate::ui::widgets::two_lines::TwoLines;

/// Fills the foot of `rect` with a title, a note and buttons. Says which were pressed.
pub fn foot<const N: usize>(
    ui: &mut Ui,
    rect: &mut Rect,
    title: &str,
    note: &str,
    buttons: [Button<'_>; N],
) -> [bool; N] {
    let mut row = rect.cut_bottom(height::BUTTON);
    rect.cut_bottom(space::GAP);
    let lines = TwoLines::new(Text::heading(title).size(font_size::SUBHEADING), note);
    let spot = rect.cut_bottom(lines.height(ui));
    lines.put(ui, spot);
    // The buttons share the row in proportion to their words.
    let wanted: f32 = buttons.iter().map(|button| button.natural_size(ui).x).sum();
    let scale = (row.width() - (N - 1) as f32 * space::GAP) / wanted;
    buttons.map(|button| {
        let spot = row.cut_left(button.natural_size(ui).x * scale);
        row.cut_left(space::GAP);
        button.put(ui, spot).clicked()
    })
}

/// "24 faces · 14 traits".
pub fn summary(listed: &ListedSet) -> String {
    let (faces, traits) = (listed.set.faces.len(), listed.set.traits.len());
    let mut facts = vec![say!(sets_faces, count = faces)];
    if faces < MIN_BOARD {
        facts.push(say!(sets_too_few, count = MIN_BOARD));
    } else if traits > 0 {
        facts.push(say!(sets_traits, count = traits));
    }
    housekeeping::about(listed, facts)
}

/// A few of the set's cards, held as a hand.
pub fn fan(ui: &Ui, rect: Rect, set: &FaceSet) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let faces = set.cover_faces();
    let shown = faces.len().min(3);
    hand(ui, rect, &Vec::from_iter((0..shown).map(|at| faces[at * faces.len() / shown])));
}

pub fn hand(ui: &Ui, rect: Rect, faces: &[&Face]) {
    card::fan(ui, rect, faces.iter().map(|face| (grid::shown_name(face), (&face.picture).into())));
}

/// Three cards that are waiting for their people.
pub fn blanks(ui: &Ui, rect: Rect) {
    let width = (rect.height() * 0.82 / card::ASPECT).min(rect.width() / 3.2);
    for (place, scale, fill) in
        [(-1.0, 0.8, colour::WELL), (1.0, 0.8, colour::WELL), (0.0, 1.0, colour::CONTROL)]
    {
        let centre = rect.center() + vec2(place * 1.02, -0.04) * width;
        let spot = Rect::from_center_size(centre, vec2(1.0, card::ASPECT) * width * scale);
        let (painter, unit) = (ui.painter(), spot.width());
        painter.rect_filled(spot, card::rounding(spot), fill);
        let figure = if place == 0.0 { colour::SOFT } else { colour::LINE };
        painter.circle_filled(spot.center() - vec2(0.0, 0.18 * unit), 0.19 * unit, figure);
        let body =
            Rect::from_center_size(spot.center() + vec2(0.0, 0.22 * unit), vec2(0.62, 0.32) * unit);
        let (top, bottom) = ((0.28 * unit) as u8, (0.05 * unit) as u8);
        painter.rect_filled(
            body,
            egui::CornerRadius { nw: top, ne: top, sw: bottom, se: bottom },
            figure,
        );
    }
}
