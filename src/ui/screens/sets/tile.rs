//! The library's tiles.

use super::collection::Entry;
use super::grid;
use crate::base::text;
use crate::faces::mask::MIN_BOARD;
use crate::faces::set::FaceSet;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;

pub enum Pressed {
    Play,
    Edit,
    More,
}

pub enum Start {
    Empty,
    RandomCast,
}

pub fn set(ui: &mut Ui, rect: Rect, entry: &Entry) -> Option<Pressed> {
    layout::column(ui, ("set", entry.id()), rect, |ui| {
        let (mut inside, set) = (layout::panel(ui, rect), &entry.set);
        let mut buttons = inside.cut_bottom(size::BUTTON - 2.0);
        inside.cut_bottom(size::GAP);
        let (counts, name) = (inside.cut_bottom(22.0), inside.cut_bottom(30.0));
        Text::heading(&set.name).size(22.0).lines(1).put(ui, name, Align2::LEFT_CENTER);
        let built_in = if entry.folder.is_none() { "Built in · " } else { "" };
        Text::small(format!("{built_in}{}", summary(set))).put(ui, counts, Align2::LEFT_CENTER);
        fan(ui, inside, set);

        let outer = buttons.width() * 0.28;
        let (play, more) = (buttons.cut_left(outer), buttons.cut_right(outer));
        let edit = buttons.shrink2(vec2(8.0, 0.0));
        let edit_word = if entry.folder.is_some() { "Edit" } else { "Edit a copy" };
        let mut press =
            |button: Button<'_>, name: String, rect| button.named(name).put(ui, rect).clicked();
        let playable = Button::cream("Play").enabled(set.faces.len() >= MIN_BOARD);
        let pressed = [
            press(playable, format!("Play with {}", set.name), play).then_some(Pressed::Play),
            press(Button::plain(edit_word), format!("{edit_word}: {}", set.name), edit)
                .then_some(Pressed::Edit),
            press(Button::plain("More…"), format!("More: {}", set.name), more)
                .then_some(Pressed::More),
        ];
        pressed.into_iter().flatten().next()
    })
}

/// "24 faces · 14 traits".
pub fn summary(set: &FaceSet) -> String {
    let faces = text::count(set.faces.len(), "face");
    match set.traits.len() {
        _ if set.faces.len() < MIN_BOARD => format!("{faces} · a game needs {MIN_BOARD}"),
        0 => faces,
        traits => format!("{faces} · {}", text::count(traits, "trait")),
    }
}

/// A few of the set's cards, held as a hand.
pub fn fan(ui: &Ui, rect: Rect, set: &FaceSet) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let width = (rect.height() * 0.82 / card::ASPECT).min(rect.width() / 3.0).floor();
    let size = vec2(1.0, card::ASPECT) * width;
    let shown = set.faces.len().min(3);
    if shown == 0 {
        card::paint_back(ui, Rect::from_center_size(rect.center(), size), colour::LINE);
    }
    for at in 0..shown {
        let face = &set.faces[at * set.faces.len() / shown];
        let lean = at as f32 - (shown - 1) as f32 / 2.0;
        let centre = rect.center() + vec2(lean * 0.86, lean * lean * 0.07 - 0.06) * width;
        // Too small a card has no room for its name.
        let name = if width < 50.0 { "" } else { grid::shown_name(face) };
        let spot = Rect::from_center_size(centre, size);
        card::paint_turned(ui, spot, name, &(&face.picture).into(), lean * 0.14);
    }
}

/// The tile that leads to a new set.
pub fn start(ui: &mut Ui, rect: Rect) -> Option<Start> {
    let mut inside = layout::edged_panel(ui, rect, colour::LINE);
    let [new, random] = layout::columns(inside.cut_bottom(size::BUTTON - 2.0), 8.0);
    inside.cut_bottom(size::GAP);
    let (note, title) = (inside.cut_bottom(22.0), inside.cut_bottom(30.0));
    Text::heading("Your own faces").size(22.0).put(ui, title, Align2::LEFT_CENTER);
    Text::small("Drop photos, a folder or a zip here").put(ui, note, Align2::LEFT_CENTER);
    blanks(ui, inside);
    let empty = Button::gold("New set").put(ui, new).clicked();
    let drawn = Button::plain("Random cast").named("New random cast").put(ui, random).clicked();
    empty.then_some(Start::Empty).or(drawn.then_some(Start::RandomCast))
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
