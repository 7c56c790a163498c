//! The dialog that asks for a name.

use egui::TextEdit;
use egui::text::{CCursor, CCursorRange};

use crate::base::text;
use crate::ui::widgets::prelude::*;

/// Asks what to call a `T`, which comes back with the answer.
pub struct Rename<T = ()> {
    subject: T,
    title: &'static str,
    name: String,
    limit: usize,
    has_had_focus: bool,
}

impl<T> Rename<T> {
    pub fn new(subject: T, title: &'static str, name: &str, limit: usize) -> Self {
        Self { subject, title, name: name.to_owned(), limit, has_had_focus: false }
    }

    /// Shows the dialog, if there is one, and empties the slot when it closes.
    /// A name that comes back is tidy, not empty, and within the limit.
    pub fn show(slot: &mut Option<Self>, ui: &Ui) -> Option<(T, String)> {
        let rename = slot.as_mut()?;
        let mut accepted = false;
        let open = dialog::show(ui, rename.title, width::DIALOG, |ui| accepted = rename.form(ui));
        if open && !accepted {
            return None;
        }
        let Self { subject, name, .. } = slot.take()?;
        accepted.then_some((subject, text::tidy(&name)))
    }

    fn form(&mut self, ui: &mut Ui) -> bool {
        let edit = TextEdit::singleline(&mut self.name);
        let field = controls::styled(ui, say!(rename_field), edit, font_size::LEAD);
        if !self.has_had_focus && !ui.is_sizing_pass() {
            self.has_had_focus = true;
            focus_and_select(&field, &self.name);
        }
        let name = text::tidy(&self.name);
        let is_good = !name.is_empty() && text::fits(&name, self.limit);
        // One line either way, so that the buttons stay where they are.
        let rule = say!(rename_rule, limit = self.limit);
        if is_good {
            ui.add(Text::small(rule));
        } else {
            controls::problem(ui, &rule);
        }
        let entered = controls::entered(&field);
        if entered && !is_good {
            field.request_focus();
        }
        dialog::accept(ui, Button::gold(say!(rename_save)).enabled(is_good)) || (entered && is_good)
    }
}

/// Gives a text field the focus with all its text selected, so that typing replaces it.
pub fn focus_and_select(field: &Response, text: &str) {
    field.request_focus();
    field.scroll_to_me(None);
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
    field.ctx.request_repaint();
}
