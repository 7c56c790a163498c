//! A row of the hall's lists.

use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;
use crate::ui::widgets::two_lines::TwoLines;

/// A row that leads further: a face, a title over its detail, and a few words at the end.
pub fn button(
    ui: &mut Ui,
    rect: Rect,
    face: Option<&Player>,
    [title, detail, end]: [&str; 3],
) -> bool {
    let (pressed, mut inside) = list::button(ui, rect, &format!("{title}. {detail}. {end}"), None);
    Text::lead("›").colour(colour::SOFT).paint_right(ui, &mut inside);
    Text::small(end).paint_right(ui, &mut inside);
    paint(ui, inside, face, title, detail);
    pressed
}

pub fn paint(ui: &Ui, mut rect: Rect, face: Option<&Player>, title: &str, detail: &str) {
    let side = rect.height();
    avatar::paint_left(ui, &mut rect, side, face);
    TwoLines::new(Text::strong(title), detail).paint(ui, rect);
}
