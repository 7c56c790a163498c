//! A panel over the screen, which must be dealt with first.

use egui::{Frame, Modal, ScrollArea};

use crate::ui::widgets::prelude::*;

/// Returns whether it stays open: Escape or a click outside closes it, and so does `ui.close()`.
pub fn show(ui: &Ui, title: &str, width: f32, add: impl FnOnce(&mut Ui)) -> bool {
    let room = ui.ctx().content_rect().size() - Vec2::splat(4.0 * size::MARGIN);
    let frame = Frame::new().fill(colour::PANEL).stroke((1.5, colour::LINE));
    let frame = frame.corner_radius(size::ROUND_PANEL).inner_margin(size::MARGIN);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).backdrop_color(colour::VEIL);
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        let area = ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
        area.content_margin(4.0).show(ui, |ui| {
            ui.add(Text::heading(title).lines(2));
            add(ui);
        });
        access::announce(ui, title, &format!("Dialog: {title}"));
    });
    !shown.should_close()
}

/// A dialog's last row, laid out from the right.
pub fn buttons<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(4.0);
    let row = layout::strip(ui, size::BUTTON);
    layout::row_back(ui, "buttons", row, add)
}

/// Asks before something that cannot be taken back. `None` until it is answered.
pub fn confirm(ui: &Ui, title: &str, detail: &str, yes: Button<'_>) -> Option<bool> {
    let mut confirmed = false;
    let open = show(ui, title, 460.0, |ui| {
        ui.add(Text::soft(detail));
        buttons(ui, |ui| {
            confirmed = yes.pressed(ui);
            let cancel = ui.add(Button::plain("Cancel"));
            access::offer_focus(&cancel);
            if confirmed || cancel.clicked() {
                ui.close();
            }
        });
    });
    (!open).then_some(confirmed)
}

/// A last row with nothing but the way out.
pub fn close_button(ui: &mut Ui, label: &str) {
    if buttons(ui, |ui| Button::gold(label).pressed(ui)) {
        ui.close();
    }
}

/// A last row with `button` and "Cancel". Either closes the dialog.
pub fn accept(ui: &mut Ui, button: Button<'_>) -> bool {
    buttons(ui, |ui| {
        let accepted = button.pressed(ui);
        if Button::plain("Cancel").pressed(ui) || accepted {
            ui.close();
        }
        accepted
    })
}
