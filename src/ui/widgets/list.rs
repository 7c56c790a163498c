//! A long list, of which only the rows in sight are laid out.

use crate::ui::widgets::prelude::*;

const PADDING: Vec2 = vec2(14.0, 8.0);
/// Rows beyond each edge, so that Tab and the arrows always have somewhere to go.
const SPARE: usize = 3;

/// For a scrolling column. `row` gets each row's rectangle and index.
pub fn rows(ui: &mut Ui, count: usize, height: f32, mut row: impl FnMut(&mut Ui, Rect, usize)) {
    let step = height + space::SNUG;
    let whole = layout::strip(ui, (count as f32 * step - space::SNUG).max(0.0));
    let index_at = |y: f32| ((y - whole.top()) / step) as usize;
    let first = index_at(ui.clip_rect().top()).saturating_sub(SPARE);
    for at in first..count.min(index_at(ui.clip_rect().bottom()) + SPARE + 1) {
        let rect = layout::cell(whole, 1, height, space::SNUG, at);
        layout::column(ui, at, rect, |ui| row(ui, rect, at));
    }
}

/// A row's ground. Returns the space inside it.
pub fn ground(ui: &Ui, rect: Rect, fill: Color32) -> Rect {
    ui.painter().rect_filled(rect, radius::BUTTON, fill);
    rect.shrink2(PADDING)
}

/// A row that is one button, to be painted over. Returns whether it was pressed, and the space inside it.
pub fn button(ui: &mut Ui, rect: Rect, name: &str, selected: Option<bool>) -> (bool, Rect) {
    let fill = if selected == Some(true) { colour::CONTROL } else { colour::WELL };
    let response =
        Tile::new(name, fill).selected(selected).put(ui, rect, ui.scope_id().with("row"));
    if selected == Some(true) {
        let edge = (2.0, colour::CREAM);
        ui.painter().rect_stroke(rect, radius::BUTTON, edge, egui::StrokeKind::Inside);
    }
    (response.clicked(), rect.shrink2(PADDING))
}

/// Names a row that has no control, and lets the keyboard reach it and so scroll the list.
pub fn readable(ui: &mut Ui, rect: Rect, words: &str) {
    let response = ui.interact(rect, ui.scope_id().with("row"), Sense::focusable_noninteractive());
    response.widget_info(|| egui::WidgetInfo::labeled(Role::Label, true, words));
    access::show_focus(ui, &response, radius::BUTTON);
}

/// What an empty list says, in the middle of `rect`.
pub fn empty(ui: &mut Ui, rect: Rect, title: &str, detail: &str) {
    let mut words = layout::centre(rect, 520.0);
    let above = words.cut_top(rect.height() * 0.46);
    Text::heading(title).put(ui, above, Align2::CENTER_BOTTOM);
    words.cut_top(space::GAP);
    Text::soft(detail).put(ui, words, Align2::CENTER_TOP);
}
