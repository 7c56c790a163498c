//! Every set as a tile: play it, edit it, or start another.

use std::path::PathBuf;
use std::sync::Arc;

use super::collection::{self, Entry};
use super::dropped;
use super::editor::Editor;
use super::sharing::Sharing;
use super::tile::{self, Pressed, Start};
use crate::faces::set::{FaceSet, MAX_NAME};
use crate::faces::{naming, random};
use crate::store::sets::{self, shared};
use crate::ui::screens::open_files::Kind;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::files::{Chooser, Request};

#[derive(Default)]
pub struct LibraryScreen {
    /// The set whose further choices are showing, and its name as typed there.
    more: Option<(Entry, String)>,
    chooser: Chooser,
    sharing: Sharing,
}

impl Screen for LibraryScreen {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            collection::scan(app);
        }
        self.more_dialog(ui, app);
        self.sharing.ui(ui, app);
        if let Some(files) = self.chooser.show(ui.ctx()) {
            dropped::on_library(app, files);
        }
        let page = top_bar::page(ui, "Face sets");
        if page.back {
            app.back();
        }
        layout::row_back(ui, "bar", page.bar, |ui| {
            if Button::plain("Open a shared set…").small().pressed(ui) {
                let request = Request::files("Open a shared face set");
                self.chooser.open(request.kind("Face sets", &[shared::ENDING, "zip"]));
            }
        });
        layout::scroll(ui, "tiles", page.body, |ui| self.tiles(ui, app));
        dropped::invite(ui, "Drop photos to make a set, or a shared set to open it");
    }

    fn dropped(&mut self, files: Vec<PathBuf>, app: &mut App) -> Option<Vec<PathBuf>> {
        if !matches!(Kind::of(&files), Kind::SharedSet | Kind::Other) {
            return Some(files);
        }
        dropped::on_library(app, files);
        None
    }
}

impl LibraryScreen {
    fn tiles(&mut self, ui: &mut Ui, app: &mut App) {
        let entries = app.sets.all();
        let columns =
            ((ui.available_width() / 380.0).round() as usize).max(3).min(entries.len() + 1);
        let height = (ui.available_width() / columns as f32 * 0.86).clamp(270.0, 480.0);
        let rows = (entries.len() + 1).div_ceil(columns) as f32;
        let room = layout::strip(ui, rows * (height + size::PAD) - size::PAD);
        let spot = |at| layout::cell(room, columns, height, size::PAD, at);
        let rng = &mut rand::rng();
        match tile::start(ui, spot(0)) {
            Some(Start::Empty) => edit_new(app, FaceSet::empty(&sets::name_for(&[]), rng)),
            Some(Start::RandomCast) => {
                let mut editor = Editor::of_new(app, random::cast(rng));
                editor.save(app);
                app.open(editor);
            }
            None => {}
        }
        for (at, entry) in (1..).zip(entries) {
            match (tile::set(ui, spot(at), &entry), &entry.folder) {
                (Some(Pressed::Play), _) => collection::play(app, entry.id()),
                (Some(Pressed::Edit), Some(folder)) => {
                    let editor = Editor::new(app, folder.clone(), FaceSet::clone(&entry.set));
                    app.open(editor);
                }
                (Some(Pressed::Edit), None) => edit_new(app, entry.set.copied("Our own cast", rng)),
                (Some(Pressed::More), _) => {
                    self.more = Some((entry.clone(), entry.set.name.clone()))
                }
                (None, _) => {}
            }
        }
    }

    fn more_dialog(&mut self, ui: &Ui, app: &mut App) {
        let Some((entry, name)) = &mut self.more else { return };
        let title = if entry.folder.is_some() { "This set" } else { "The built-in set" };
        let open = dialog::show(ui, title, 420.0, |ui| {
            if let Some(folder) = &entry.folder {
                ui.add(Text::caption("Its name"));
                let edit = egui::TextEdit::singleline(name).char_limit(MAX_NAME);
                let field = controls::styled(ui, "Name of the set", edit, size::LEAD);
                if field.changed() && !naming::shortened(name).is_empty() {
                    Arc::make_mut(&mut entry.set).name = naming::shortened(name);
                    collection::save(app, folder, &entry.set);
                }
                if controls::entered(&field) {
                    ui.close();
                }
            }
            let mut choice =
                |button: Button<'_>| button.wide().pressed(ui).then(|| ui.close()).is_some();
            if choice(Button::plain("Make a copy")) {
                collection::copy(app, entry.clone());
            }
            if choice(Button::plain("Share as a file…")) {
                self.sharing.export(entry.clone());
            }
            if choice(Button::plain("Print the cards…")) {
                self.sharing.print(entry);
            }
            if entry.folder.is_some() && choice(Button::danger("Delete the set")) {
                collection::delete(app, entry.clone());
            }
            dialog::close_button(ui, "Done");
        });
        self.more.take_if(|_| !open);
    }
}

fn edit_new(app: &mut App, set: FaceSet) {
    let editor = Editor::of_new(app, set);
    app.open(editor);
}
