//! What the lists of saved games, face sets and question packs have in common.

use crate::store::library::Item;
use crate::ui::screens::prelude::*;
use crate::ui::state::library::{self, Listed};
use crate::ui::widgets::rename::Rename;

/// Renames and deletes a library's items.
pub struct Housekeeping<T> {
    renaming: Option<Rename<T>>,
}

impl<T> Default for Housekeeping<T> {
    fn default() -> Self {
        Self { renaming: None }
    }
}

impl<T: Listed> Housekeeping<T> {
    pub fn dialog(&mut self, ui: &Ui, app: &mut App) {
        if let Some((item, name)) = Rename::show(&mut self.renaming, ui) {
            item.rename(app, name);
        }
    }

    pub fn rename(&mut self, item: &T) {
        self.renaming =
            Some(Rename::new(item.clone(), say!(rename), item.name(), T::Document::LONGEST_NAME));
    }

    /// They take what they need from the right of `row`.
    pub fn buttons(&mut self, ui: &mut Ui, row: &mut Rect, app: &mut App, item: &T) {
        let name = item.name();
        if Button::quiet(say!(rename)).named(say!(library_rename, name)).at_right(ui, row) {
            self.rename(item);
        }
        if Button::quiet(say!(delete)).named(say!(library_delete, name)).at_right(ui, row) {
            library::delete(app, item);
        }
    }
}

/// The line under an item's name.
pub fn about(item: &impl Listed, mut facts: Vec<String>) -> String {
    if !item.is_own() {
        facts.insert(0, say!(library_built_in).to_owned());
    }
    facts.join(" · ")
}
