//! Typing a face's name.

use std::sync::{Arc, Weak};

use egui::text::{CCursor, CCursorRange};
use egui::{Context, TextEdit, widgets::text_edit::TextEditState};

use super::prelude::*;

/// One field serves every face in turn, so that a quick typist loses no letter between two.
fn id() -> Id {
    Id::unique("face's name")
}

/// The field, in a column's flow.
pub fn ui(ui: &mut Ui, name: &mut String) -> Response {
    controls::styled(ui, say!(editor_name), edit(name), font_size::LEAD)
}

pub fn edit(name: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(name).id(id()).char_limit(MAX_NAME)
}

/// Has the field show up with the focus, and with `name` selected so that typing replaces it.
pub fn ask(ctx: &Context, name: &str) {
    let mut state = TextEditState::default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(name.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ctx, id());
    ctx.memory_mut(|memory| memory.request_focus(id()));
    ctx.request_repaint();
}

/// The order in which Enter looks for a face with no name: on from `at`, and round to the start.
pub fn after(at: usize, count: usize) -> impl Iterator<Item = usize> {
    (at + 1..count).chain(0..at)
}

/// For a face in the set. Each letter is saved, and the whole name is one step to undo.
pub struct NameField {
    pub face: FaceId,
    pub text: String,
    /// The set as the last letter left it.
    typed: Weak<FaceSet>,
}

impl NameField {
    pub fn new(face: &Face) -> Self {
        Self { face: face.id, text: grid::shown_name(face).into(), typed: Weak::new() }
    }

    /// Saves what was typed into `field`, or else keeps up with the set.
    pub fn follow(&mut self, field: &Response, app: &mut App, editing: &mut Editing) {
        let before = Arc::clone(editing.set());
        let Some(face) = before.face(self.face) else { return };
        if field.changed() {
            let rename = |set: &mut FaceSet| set.rename_face(self.face, &self.text);
            if self.typed.ptr_eq(&Arc::downgrade(&before)) {
                editing.amend(app, rename);
            } else {
                editing.edit(app, &say!(editor_step_rename_face, name = called(face)), rename);
            }
            if !Arc::ptr_eq(editing.set(), &before) {
                self.typed = Arc::downgrade(editing.set());
            }
        } else if !field.has_focus() {
            *self = Self::new(face);
        }
    }
}
