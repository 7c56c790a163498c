//! A row of the hall's lists.

use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;
use crate::ui::widgets::two_lines::TwoLines;

pub fn height(ui: &Ui) -> f32 {
    TwoLines::row_height(ui)
}

/// A row that leads further: a face, a title over its detail, and a few words at the end.
pub fn button(
    ui: &mut Ui,
    rect: Rect,
    face: Option<&Player>,
    [title, detail, end]: [&str; 3],
) -> bool {
    let (pressed, mut room) = list::button(ui, rect, &format!("{title}. {detail}. {end}"), None);
    Text::lead("›").colour(colour::SOFT).paint_right(ui, &mut room);
    Text::small(end).paint_right(ui, &mut room);
    paint(ui, room, face, title, detail);
    pressed
}

pub fn paint(ui: &Ui, mut room: Rect, face: Option<&Player>, title: &str, detail: &str) {
    let spot = room.cut_left(room.height());
    if let Some(player) = face {
        avatar::paint(ui, spot, player);
    }
    room.cut_left(size::GAP);
    TwoLines::new(Text::strong(title), detail).paint(ui, room);
}
