//! A row of the hall's lists.

use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;

pub const HEIGHT: f32 = 68.0;

/// A row that leads further: a face, a title over its detail, and a few words at the end.
pub fn button(
    ui: &mut Ui,
    rect: Rect,
    face: Option<&Player>,
    [title, detail, end]: [&str; 3],
) -> bool {
    let (pressed, mut room) = list::button(ui, rect, &format!("{title}. {detail}. {end}"), None);
    Text::lead("›").colour(colour::SOFT).paint(ui, room.cut_right(20.0), Align2::RIGHT_CENTER);
    let end = Text::small(end);
    let width = end.width(ui) + size::GAP;
    end.paint(ui, room.cut_right(width), Align2::RIGHT_CENTER);
    paint(ui, room, face, title, detail);
    pressed
}

pub fn paint(ui: &Ui, mut room: Rect, face: Option<&Player>, title: &str, detail: &str) {
    let spot = room.cut_left(room.height());
    face.into_iter().for_each(|player| avatar::paint(ui, spot, player));
    room.cut_left(12.0);
    let is_long = Text::small(detail).width(ui) > room.width();
    Text::small(detail).lines(2).paint(
        ui,
        room.cut_bottom(room.height() * if is_long { 0.55 } else { 0.48 }),
        Align2::LEFT_CENTER,
    );
    Text::strong(title).size(size::BODY + 1.0).lines(1).paint(ui, room, Align2::LEFT_CENTER);
}
