//! What becomes of files that are dropped on the library or the editor.

use std::path::{Path, PathBuf};

use super::editor::Editor;
use crate::faces::set::FaceSet;
use crate::import;
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::sets::{self, OpenSet, SetFolder, shared};
use crate::ui::screens::prelude::*;

/// Shared sets are installed, and all else starts a new set.
pub fn on_library(app: &mut App, files: Vec<PathBuf>) {
    let sort = move |_: &_| {
        let (sets, photos): (Vec<_>, Vec<_>) = files.into_iter().partition(|path| is_set(path));
        (sets, import::set_name_for(&photos), photos)
    };
    app.in_background(sort, |app, (sets, name, photos)| {
        install(app, sets);
        if !photos.is_empty() {
            let mut editor = Editor::of_new(app, FaceSet::empty(&name, &mut app.table.rng()));
            editor.import(app, photos);
            app.open(editor);
        }
    });
}

fn is_set(path: &Path) -> bool {
    shared::is_shared(path)
        || SetFolder::new(path).file().is_file()
        || path.extension().is_some_and(|ending| ending == "ron")
}

/// Adds shared sets to the library, one after another so that their names differ.
pub fn install(app: &mut App, files: Vec<PathBuf>) {
    let add_all = move |folder: &_| files.iter().map(|file| add(folder, file)).collect();
    app.in_background(add_all, |app, results: Vec<_>| {
        for result in results {
            let news = news(&result);
            match result {
                Ok(open) => {
                    app.notices.say(news);
                    app.notices.warn_of_all(open.warnings);
                }
                Err(_) => app.notices.warn(news),
            }
        }
        app.sets.look_for_new();
    });
}

/// Installs a shared set while another window has the data folder, and says how it went.
pub fn install_for_other_window(folder: &DataFolder, file: &Path) -> String {
    news(&add(folder, file))
}

fn add(folder: &DataFolder, file: &Path) -> Result<OpenSet, FileError> {
    sets::install(folder, &sets::open(Some(file))?)
}

fn news(installed: &Result<OpenSet, FileError>) -> String {
    match installed {
        Ok(open) => say!(sets_installed, name = open.set.name),
        Err(error) => say!(sets_not_installed, cause = error.to_string()),
    }
}

/// Shows that the window will take the files that are being held over it.
pub fn invite(ui: &Ui, words: &str) {
    if ui.input(|input| input.raw.hovered_files.is_empty()) {
        return;
    }
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, 0.0, colour::VEIL);
    let words = Text::heading(words).centred();
    let size = words.galley(ui, width::COLUMN).size() + Vec2::splat(4.0 * space::MARGIN);
    let inside = layout::edged_panel(ui, Rect::from_center_size(rect.center(), size), colour::GOLD);
    words.paint(ui, inside, Align2::CENTER_CENTER);
}
