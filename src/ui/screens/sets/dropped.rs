//! What becomes of files that are dropped on the library or the editor.

use std::path::{Path, PathBuf};

use super::collection;
use super::editor::Editor;
use crate::faces::set::FaceSet;
use crate::store::error::FileError;
use crate::store::sets::{self, Library, OpenSet, SetFolder, shared};
use crate::ui::screens::prelude::*;

/// Shared sets are installed, and all else starts a new set.
pub fn on_library(app: &mut App, files: Vec<PathBuf>) {
    let work = move |library: &Library| {
        let (installed, photos) = install_sets(library, files);
        (installed, sets::name_for(&photos), photos)
    };
    collection::run(app, work, |app, (installed, name, photos)| {
        report(app, installed);
        if !photos.is_empty() {
            let mut editor = Editor::of_new(app, FaceSet::empty(&name, &mut rand::rng()));
            editor.import(app, photos);
            app.open(editor);
        }
    });
}

pub type Installed = Vec<Result<OpenSet, FileError>>;

/// Gives back the files that are not sets.
pub fn install_sets(library: &Library, files: Vec<PathBuf>) -> (Installed, Vec<PathBuf>) {
    let (sets, others): (Vec<_>, _) = files.into_iter().partition(|path| is_set(path));
    (sets.iter().map(|path| library.add(&sets::open(Some(path))?)).collect(), others)
}

fn is_set(path: &Path) -> bool {
    shared::is_shared(path)
        || SetFolder::new(path).file().is_file()
        || path.extension().is_some_and(|ending| ending == "ron")
}

pub fn news(installed: &Result<OpenSet, FileError>) -> String {
    match installed {
        Ok(open) => format!("“{}” is now one of your face sets.", open.set.name),
        Err(error) => format!("The set could not be opened. {error}"),
    }
}

pub fn report(app: &mut App, installed: Installed) {
    for result in installed {
        let news = news(&result);
        match result {
            Ok(open) => {
                app.notices.say(news);
                collection::show(app, open.into());
            }
            Err(_) => app.notices.warn(news),
        }
    }
}

/// Shows that the window will take the files that are being held over it.
pub fn invite(ui: &Ui, words: &str) {
    if ui.input(|input| input.raw.hovered_files.is_empty()) {
        return;
    }
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, 0.0, colour::VEIL);
    let inside = layout::edged_panel(
        ui,
        Rect::from_center_size(rect.center(), vec2(560.0, 180.0)),
        colour::GOLD,
    );
    Text::heading(words).paint(ui, inside, Align2::CENTER_CENTER);
}
