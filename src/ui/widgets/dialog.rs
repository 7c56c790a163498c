//! A panel over the screen, which must be dealt with first.

use egui::{Frame, Layout, Modal, ScrollArea, UiBuilder};

use crate::ui::widgets::prelude::*;

/// Returns whether it stays open. Escape and `ui.close()` close it, and so does a click outside,
/// unless that would throw away typing.
pub fn show(ui: &Ui, title: &str, width: f32, add: impl FnOnce(&mut Ui)) -> bool {
    let most = ui.ctx().content_rect().size() - Vec2::splat(4.0 * space::MARGIN);
    let frame = Frame::new().fill(colour::PANEL).stroke((1.5, colour::LINE));
    let frame = frame.corner_radius(radius::PANEL).inner_margin(space::MARGIN);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).backdrop_color(colour::VEIL);
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(most.x));
        ui.set_max_height(most.y);
        let area = ScrollArea::vertical().max_height(most.y).min_scrolled_height(most.y);
        area.content_margin(space::TIGHT).show(ui, |ui| {
            ui.add(Text::heading(title).lines(2));
            add(ui);
        });
        access::announce(ui, title, &say!(dialog_opened, title));
    });
    let is_slip = shown.backdrop_response.clicked()
        && presses::has_typed_in(ui.ctx(), shown.response.layer_id);
    is_slip || !shown.should_close()
}

/// A dialog's last row, laid out from the right. It wraps.
pub fn buttons<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(space::TIGHT);
    let rows = Layout::right_to_left(Align::Center).with_main_wrap(true);
    let row = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height::BUTTON));
    let named = UiBuilder::new().scope_id(ui.scope_id().with("buttons"));
    ui.scope_builder(named.max_rect(row).layout(rows), add).inner
}

/// Asks before something that cannot be taken back. `None` until it is answered.
pub fn confirm(ui: &Ui, title: &str, detail: &str, yes: Button<'_>) -> Option<bool> {
    let mut confirmed = false;
    let open = show(ui, title, width::DIALOG, |ui| {
        ui.add(Text::soft(detail));
        buttons(ui, |ui| {
            confirmed = yes.closes(ui);
            let cancel = ui.add(Button::plain(say!(cancel)));
            access::offer_focus(&cancel);
            if cancel.clicked() {
                ui.close();
            }
        });
    });
    (!open).then_some(confirmed)
}

/// A last row with nothing but the way out.
pub fn close_button(ui: &mut Ui, label: &str) {
    buttons(ui, |ui| Button::gold(label).closes(ui));
}

/// A last row with `button` and "Cancel". Either closes the dialog.
pub fn accept(ui: &mut Ui, button: Button<'_>) -> bool {
    buttons(ui, |ui| {
        let accepted = button.closes(ui);
        Button::plain(say!(cancel)).closes(ui);
        accepted
    })
}

/// Shows the dialog in `slot`, if there is one, and empties the slot once `show` says it is closed.
pub fn keep_open<T>(slot: &mut Option<T>, show: impl FnOnce(&mut T) -> bool) {
    if slot.as_mut().is_some_and(|dialog| !show(dialog)) {
        *slot = None;
    }
}

/// One of a list of choices, which closes the dialog.
pub fn choice(ui: &mut Ui, button: Button<'_>) -> bool {
    button.wide().closes(ui)
}
