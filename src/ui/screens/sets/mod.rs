//! The library of face sets and their editor.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::faces::cast::Cast;
use crate::faces::set::FaceSet;
use crate::series::house::Board;
use crate::store::folder::DataFolder;
use crate::ui::prelude::*;

#[derive(Default)]
pub struct Sets {}

pub fn open(_app: &mut App) {}

/// Files that are no save, from the command line or dropped on a screen that does not want them.
pub fn open_files(_app: &mut App, _files: Vec<PathBuf>) {}

/// Installs a shared set while another window has the data folder. Runs off the UI thread.
pub fn install_for_other_window(_folder: &DataFolder, _file: &Path) -> Result<String, String> {
    Err(String::new())
}

/// Set-up's rows for choosing a set and picking faces, in a column's flow.
pub fn choose_board(_ui: &mut Ui, _app: &mut App, _board: &mut Board) {}

/// The set that `board` names, or `None` while it is being read.
pub fn chosen(_app: &mut App, _board: &Board) -> Option<Arc<FaceSet>> {
    Some(Arc::new(crate::faces::standard::set().clone()))
}

/// Called just before a game starts with this cast.
pub fn keep_photos(_app: &mut App, _board: &Board, _cast: &Arc<Cast>) {}
