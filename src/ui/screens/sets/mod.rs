//! The library of face sets and their editor.

mod board;
mod collection;
mod dropped;
mod editor;
mod grid;
mod jobs;
mod library;
mod sharing;
#[cfg(test)]
mod tests;
mod tile;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::faces::cast::Cast;
use crate::faces::set::FaceSet;
use crate::series::house::Board;
use crate::store::folder::DataFolder;
use crate::store::sets::{self, Library};
use crate::ui::screens::prelude::*;
pub use board::choose_board;
pub use collection::{Sets, receive};
use library::LibraryScreen;

pub fn open(app: &mut App) {
    collection::scan(app);
    app.open(LibraryScreen::default());
}

/// Files that are no save, from the command line or dropped on a screen that does not want them.
pub fn open_files(app: &mut App, files: Vec<PathBuf>) {
    open(app);
    dropped::on_library(app, files);
}

/// Installs a shared set while another window has the data folder, and says how it went.
pub fn install_for_other_window(folder: &DataFolder, file: &Path) -> String {
    let installed = sets::open(Some(file)).and_then(|open| Library::new(folder).add(&open));
    dropped::news(&installed)
}

/// The set that `board` names, or `None` while it is being read. The standard set stands in for
/// one that is gone.
pub fn chosen(app: &mut App, board: &Board) -> Option<Arc<FaceSet>> {
    collection::receive(app);
    (board.set.is_none() || app.sets.is_read()).then(|| app.sets.get(board.set).set)
}

/// Called just before a game starts with this cast.
pub fn keep_photos(app: &mut App, board: &Board, cast: &Arc<Cast>) {
    let entry = app.sets.get(board.set);
    if entry.set.photos().next().is_some() {
        let (cast, data) = (Arc::clone(cast), app.folder.clone());
        // Under a name of its own, since later work on one path would replace it.
        let key = data.photos().join(rand::random::<u64>().to_string());
        app.table.writer().run(key, move || entry.open().keep_photos(&cast, &data));
    }
}
