//! The list of keys, which F1 shows over any screen.

use crate::ui::screens::prelude::*;

const KEYS: [(&str, &str); 9] = [
    ("Tab, Shift+Tab", "Go to the next or the previous control"),
    ("Arrows", "Move across the board, and between controls"),
    ("Enter or Space", "Press a button, or flip a face"),
    ("Escape", "Go back, or open a game’s menu"),
    ("Hold P", "Peek at your mystery card"),
    ("Y, N", "Answer yes or no"),
    ("A, B, C", "Vote, or enter a paper vote; 1, 2 and 3 work too"),
    ("F11", "Full screen"),
    ("F1", "Show this list"),
];

pub fn list(ui: &mut Ui) {
    for (key, does) in KEYS {
        let mut row = layout::strip(ui, 26.0);
        access::label(ui, row, &format!("{key}: {does}"));
        Text::strong(key).colour(colour::GOLD).paint(ui, row.cut_left(140.0), Align2::LEFT_CENTER);
        Text::body(does).paint(ui, row, Align2::LEFT_CENTER);
    }
}

pub fn ui(ui: &mut Ui) {
    let id = Id::unique("keys shown");
    let was_open = ui.data(|data| data.get_temp(id).unwrap_or(false));
    let open = was_open != ui.input(|input| input.key_pressed(Key::F1))
        && dialog::show(ui, "Keys", 560.0, |ui| {
            list(ui);
            dialog::close_button(ui, "Close");
        });
    ui.data_mut(|data| data.insert_temp(id, open));
}
