//! Asking what the set is called.

use super::name_field;
use super::work::Work;
use crate::faces::naming;
use crate::faces::set::MAX_NAME;
use crate::ui::screens::prelude::*;

pub struct RenameDialog {
    name: String,
    opened: bool,
}

impl RenameDialog {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), opened: false }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, app: &mut App, work: &mut Work) -> bool {
        dialog::show(ui, "What is this set called?", 420.0, |ui| {
            let edit = egui::TextEdit::singleline(&mut self.name).char_limit(MAX_NAME);
            let field = controls::styled(ui, "Name of the set", edit, size::LEAD);
            if !self.opened && !ui.is_sizing_pass() {
                self.opened = true;
                name_field::focus(&field, &self.name);
            }
            let (entered, name) = (controls::entered(&field), naming::shortened(&self.name));
            dialog::buttons(ui, |ui| {
                let done = Button::gold("Done").enabled(!name.is_empty()).pressed(ui);
                if (done || entered) && !name.is_empty() {
                    work.edit(app, "rename the set", |set| set.name = name);
                    ui.close();
                }
                Button::plain("Cancel").pressed(ui).then(|| ui.close());
            });
        })
    }
}
