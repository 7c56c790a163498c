//! Typing a face's name. Each letter is saved, and the whole name is one step to undo.

use std::sync::{Arc, Weak};

use egui::text::{CCursor, CCursorRange};
use egui::{TextEdit, widgets::text_edit::TextEditState};

use super::super::grid;
use super::work::Work;
use crate::faces::health;
use crate::faces::set::{Face, FaceId, FaceSet, MAX_NAME};
use crate::ui::screens::prelude::*;

pub struct NameField {
    pub face: FaceId,
    text: String,
    /// The set as the last letter left it.
    typed: Weak<FaceSet>,
    wants_focus: bool,
}

impl NameField {
    pub fn new(face: &Face, wants_focus: bool) -> Self {
        Self { face: face.id, text: grid::shown_name(face).into(), typed: Weak::new(), wants_focus }
    }

    /// `add` styles the field and adds it.
    pub fn ui(
        &mut self,
        app: &mut App,
        work: &mut Work,
        add: impl FnOnce(TextEdit<'_>) -> Response,
    ) -> Response {
        let field = add(TextEdit::singleline(&mut self.text).char_limit(MAX_NAME));
        if std::mem::take(&mut self.wants_focus) {
            focus(&field, &self.text);
        }
        let before = Arc::clone(work.set());
        let Some(face) = before.face(self.face) else { return field };
        if field.changed() {
            let rename = |set: &mut FaceSet| set.rename_face(self.face, &self.text);
            if self.typed.ptr_eq(&Arc::downgrade(&before)) {
                work.amend(app, rename);
            } else {
                work.edit(app, &format!("rename {}", health::called(face)), rename);
            }
            if !Arc::ptr_eq(work.set(), &before) {
                self.typed = Arc::downgrade(work.set());
            }
        } else if !field.has_focus() {
            *self = Self::new(face, false);
        }
        field
    }
}

/// With its text selected, so that typing replaces it.
pub fn focus(field: &Response, text: &str) {
    field.request_focus();
    field.scroll_to_me(None);
    let mut state = TextEditState::load(&field.ctx, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
    field.ctx.request_repaint();
}
