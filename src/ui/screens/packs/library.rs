//! The packs down one side, and the chosen one's questions beside them.

use std::path::PathBuf;

use super::import::Import;
use super::naming::Naming;
use super::questions::Questions;
use super::{change, loaded};
use crate::base::text;
use crate::games::split::pack::{self, Pack, PackId};
use crate::ui::screens::open_files::Kind;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;

pub struct Library {
    chosen: PackId,
    questions: Questions,
    import: Option<Import>,
    /// What was typed for an import that was then left, in case that was a slip.
    unused_text: String,
    naming: Option<Naming>,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            chosen: pack::built_in().id,
            questions: Questions::default(),
            import: None,
            unused_text: String::new(),
            naming: None,
        }
    }
}

impl Screen for Library {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let is_known = loaded(app).map(|packs| packs.get(self.chosen).is_some());
        if is_known == Some(false) {
            self.choose(pack::built_in().id);
        }
        if let Some(import) = &mut self.import {
            let finished =
                layout::column(ui, "import", ui.max_rect(), |ui| import.ui(ui, app, self.chosen));
            if let Some(pack) = finished {
                self.unused_text = std::mem::take(&mut import.pasted);
                self.import = None;
                self.choose(pack);
                ui.ctx().request_repaint();
            }
            return;
        }
        if let Some(named) = self.naming.as_mut().and_then(|naming| naming.ui(ui, app)) {
            self.naming = None;
            named.into_iter().for_each(|pack| self.choose(pack));
        }
        self.questions.dialog(ui, app, self.chosen);
        let mut page = top_bar::page(ui, "Question packs");
        if page.back {
            app.back();
        }
        let side = page.body.cut_left((page.body.width() * 0.25).clamp(240.0, 320.0));
        page.body.cut_left(size::PAD);
        let (side, mut main) = (layout::panel(ui, side), layout::panel(ui, page.body));
        self.packs(ui, side, app);
        self.heading(ui, main.cut_top(size::BUTTON), app);
        main.cut_top(size::GAP);
        layout::column(ui, self.chosen, main, |ui| self.questions.ui(ui, main, app, self.chosen));
    }

    fn dropped(&mut self, mut files: Vec<PathBuf>, app: &mut App) -> Option<Vec<PathBuf>> {
        if matches!(Kind::of(&files), Kind::Backup | Kind::SharedSet) {
            return Some(files);
        }
        if files.len() > 1 {
            app.notices.say("One file at a time, please. This is the first.");
        }
        self.questions.close(app, self.chosen);
        self.import(&app.ctx, files.swap_remove(0));
        None
    }
}

impl Library {
    pub fn import(&mut self, ctx: &egui::Context, path: PathBuf) {
        let resume = || Import::of_text(std::mem::take(&mut self.unused_text));
        self.import.get_or_insert_with(resume).read_file(ctx, path);
    }

    fn choose(&mut self, pack: PackId) {
        (self.chosen, self.questions) = (pack, Questions::default());
    }

    fn packs(&mut self, ui: &mut Ui, mut rect: Rect, app: &mut App) {
        let Some(packs) = loaded(app) else { return };
        let buttons = rect.cut_bottom(2.0 * size::BUTTON + size::GAP);
        rect.cut_bottom(size::GAP);
        let all: Vec<&Pack> = packs.all().collect();
        layout::scroll(ui, "packs", rect, |ui| {
            list::rows(ui, all.len(), 68.0, |ui, rect, at| {
                let pack = all[at];
                let count = text::count(pack.questions.len(), "question");
                let name = format!("{}, {count}", pack.name);
                let (pressed, mut room) =
                    list::button(ui, rect, &name, Some(pack.id == self.chosen));
                let count = if at == 0 { format!("{count} · built in") } else { count };
                Text::small(count).paint(ui, room.cut_bottom(20.0), Align2::LEFT_CENTER);
                Text::strong(&pack.name).lines(2).paint(ui, room, Align2::LEFT_CENTER);
                if pressed {
                    self.choose(pack.id);
                }
            });
        });
        layout::column(ui, "new", buttons, |ui| {
            let is_own = self.chosen != pack::built_in().id;
            if Button::gold_if(!is_own, "New pack").wide().pressed(ui) {
                self.naming = Some(Naming::new(None, ""));
            }
            if Button::plain("Paste or import…").wide().pressed(ui) {
                self.import = Some(Import::of_text(std::mem::take(&mut self.unused_text)));
            }
        });
    }

    fn heading(&mut self, ui: &mut Ui, mut rect: Rect, app: &mut App) {
        let id = self.chosen;
        let Some(name) = loaded(app).and_then(|packs| Some(packs.get(id)?.name.clone())) else {
            return;
        };
        let is_own = id != pack::built_in().id;
        let buttons = rect.cut_right(if is_own { 290.0 } else { 190.0 });
        Text::heading(&name).lines(2).put(ui, rect.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER);
        let [rename, copy, delete] = layout::columns(buttons.shrink2(vec2(0.0, 5.0)), 8.0);
        if is_own && Button::plain("Rename").put(ui, rename).clicked() {
            self.naming = Some(Naming::new(Some(id), &name));
        }
        let (label, spot) =
            if is_own { ("Copy", copy) } else { ("Make a copy to edit", rename | delete) };
        if Button::plain(label).put(ui, spot).clicked() {
            let new = PackId::random(&mut rand::rng());
            change(app, |packs| {
                let questions = packs.get(id)?.questions.clone();
                packs.put(Pack { questions, ..Pack::new(new, &packs.free_name(&name)) });
                Some(())
            });
            self.choose(new);
        }
        if is_own
            && Button::plain("Delete").put(ui, delete).clicked()
            && let Some(deleted) = change(app, |packs| packs.delete(id)).flatten()
        {
            app.notices.offer_undo(format!("Deleted “{name}”."), move |app| {
                change(app, |packs| packs.put(deleted));
            });
        }
    }
}
