//! The list of keys, which F1 shows over any screen.

use crate::ui::screens::prelude::*;

/// A Mac keeps F11 for itself.
pub fn full_screen_pressed(ctx: &egui::Context) -> bool {
    let is_mac = ctx.os().is_mac();
    ctx.input_mut(|input| match is_mac {
        true => input.consume_key(egui::Modifiers::CTRL | egui::Modifiers::MAC_CMD, Key::F),
        false => input.key_pressed(Key::F11),
    })
}

pub fn list(ui: &mut Ui) {
    let (undo, full_screen) = match ui.ctx().os().is_mac() {
        true => ("⌘ Z", "⌃ ⌘ F"),
        false => (say!(keys_undo), "F11"),
    };
    let keys = [
        (say!(keys_tab), say!(keys_tab_does)),
        (say!(keys_arrows), say!(keys_arrows_does)),
        (say!(keys_enter), say!(keys_enter_does)),
        (say!(keys_escape), say!(keys_escape_does)),
        (say!(keys_pass), say!(keys_pass_does)),
        (say!(keys_peek), say!(keys_peek_does)),
        (say!(keys_answer), say!(keys_answer_does)),
        (say!(keys_vote), say!(keys_vote_does)),
        (undo, say!(keys_undo_does)),
        (full_screen, say!(settings_full_screen)),
        ("F1", say!(keys_list_does)),
    ];
    let column = layout::widest(ui, keys.map(|(key, _)| Text::strong(key))) + space::MARGIN;
    for (key, does) in keys {
        let height = Text::body(does).height(ui, ui.available_width() - column);
        let mut row = layout::strip(ui, height + space::TIGHT);
        access::label(ui, row, &say!(keys_line, key, does));
        Text::strong(key).colour(colour::GOLD).paint(ui, row.cut_left(column), Align2::LEFT_TOP);
        Text::body(does).paint(ui, row, Align2::LEFT_TOP);
    }
}

pub fn ui(ui: &mut Ui) {
    let id = Id::unique("keys shown");
    let mut open = ui.data(|data| data.get_temp(id).unwrap_or(false));
    open ^= ui.input(|input| input.key_pressed(Key::F1));
    if open {
        open = dialog::show(ui, say!(keys_title), width::FORM, |ui| {
            list(ui);
            dialog::close_button(ui, say!(close));
        });
    }
    ui.data_mut(|data| data.insert_temp(id, open));
}
