//! Naming a new pack, or renaming one.

use egui::TextEdit;

use super::change;
use crate::base::text;
use crate::games::split::pack::{MAX_NAME_LENGTH, Pack, PackId};
use crate::ui::screens::prelude::*;

pub struct Naming {
    /// `None` for a new pack.
    pack: Option<PackId>,
    name: String,
    has_had_focus: bool,
}

impl Naming {
    pub fn new(pack: Option<PackId>, name: &str) -> Self {
        Self { pack, name: name.to_owned(), has_had_focus: false }
    }

    /// Something once it has closed: the pack, unless it was cancelled.
    pub fn ui(&mut self, ui: &Ui, app: &mut App) -> Option<Option<PackId>> {
        let (title, verb) = match self.pack {
            Some(_) => ("Rename this pack", "Keep this name"),
            None => ("What is the new pack called?", "Make it"),
        };
        let mut accepted = false;
        let open = dialog::show(ui, title, 480.0, |ui| {
            let edit = TextEdit::singleline(&mut self.name).char_limit(MAX_NAME_LENGTH);
            let field = controls::styled(ui, "Name of the pack", edit, size::LEAD);
            self.has_had_focus |= field.has_focus();
            if !self.has_had_focus {
                field.request_focus();
            }
            accepted = controls::entered(&field) | dialog::accept(ui, Button::gold(verb));
        });
        (accepted || !open).then(|| accepted.then(|| self.save(app)))
    }

    fn save(&self, app: &mut App) -> PackId {
        let id = self.pack.unwrap_or_else(|| PackId::random(&mut rand::rng()));
        let name = text::tidy(&self.name);
        change(app, |packs| {
            let mut pack = packs.get(id).cloned().unwrap_or_else(|| Pack::new(id, ""));
            pack.name = match (name.is_empty(), self.pack) {
                (true, Some(_)) => return,
                (true, None) => packs.free_name("Our questions"),
                _ if text::name_key(&name) == text::name_key(&pack.name) => name,
                _ => packs.free_name(&name),
            };
            packs.put(pack);
        });
        id
    }
}
