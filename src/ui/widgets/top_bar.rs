//! The strip across the top of every screen but the first.

use crate::ui::widgets::prelude::*;

pub struct Page {
    /// Whether the way back, or Escape, was pressed.
    pub back: bool,
    /// The space in the bar after the title.
    pub bar: Rect,
    /// The space below the bar.
    pub body: Rect,
}

/// A bar with "Back" and a title. Call it after the screen's dialogs, so that they get Escape.
pub fn page(ui: &mut Ui, title: &str) -> Page {
    let mut page = bare(ui, say!(back));
    page.bar.cut_left(space::GAP);
    let title_rect = page.bar.with_max_x(page.bar.left() + page.bar.width() * 0.55);
    let used = Text::heading(title).lines(1).put(ui, title_rect, Align2::LEFT_CENTER);
    page.bar.cut_left(used.width() + space::PAD);
    page
}

/// A bar with only the way back.
pub fn bare(ui: &mut Ui, back: &str) -> Page {
    let mut bar = ui.max_rect().cut_top(height::TOP_BAR).shrink2(vec2(space::MARGIN, 0.0));
    let button = Button::quiet(format!("‹  {back}")).named(back);
    let size = button.natural_size(ui);
    let clicked =
        button.put(ui, Rect::from_center_size(bar.cut_left(size.x).center(), size)).clicked();
    // egui has taken the focus from a text field by now, so ask whether one had it before.
    let was_typing = ui.data(|data| data.get_temp(was_typing_key()).unwrap_or(false));
    let escaped = !was_typing && access::key_pressed(ui, Key::Escape);
    Page { back: clicked || escaped, bar, body: body(ui) }
}

/// The space that a bar leaves, for a screen that draws its bar last.
pub fn body(ui: &Ui) -> Rect {
    let mut body = ui.max_rect().shrink2(vec2(space::MARGIN, 0.0));
    body.cut_top(height::TOP_BAR);
    body.cut_bottom(space::PAD);
    body
}

/// Called at the end of each frame, so that Escape leaves a field before it leaves the screen.
pub fn note_typing(ctx: &egui::Context) {
    let typing = ctx.text_edit_focused();
    ctx.data_mut(|data| data.insert_temp(was_typing_key(), typing));
}

fn was_typing_key() -> Id {
    Id::unique("was typing")
}
