//! Where files go that are named on the command line or dropped on the window.

use std::path::PathBuf;

use super::{hall, packs, series, sets};
use crate::sheets;
use crate::store::backup;
use crate::store::sets::{SET_FILE, shared};
use crate::ui::state::app::App;

/// What files are, as far as their names tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    SaveOrPack,
    Backup,
    Sheet,
    SharedSet,
    /// Also folders, zips, and several files at once.
    Photos,
}

impl FileKind {
    pub fn of(files: &[PathBuf]) -> Self {
        let [file] = files else { return Self::Photos };
        match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            shared::ENDING => Self::SharedSet,
            "ron" if file.ends_with(SET_FILE) => Self::SharedSet,
            "ron" => Self::SaveOrPack,
            backup::ENDING => Self::Backup,
            ending if sheets::ENDINGS.contains(&ending) => Self::Sheet,
            _ => Self::Photos,
        }
    }
}

pub fn open(app: &mut App, mut files: Vec<PathBuf>) {
    match FileKind::of(&files) {
        FileKind::SaveOrPack => series::opening::open_file(app, files.remove(0)),
        FileKind::Backup => hall::open_restore(app, files.remove(0)),
        FileKind::Sheet => packs::open_import(app, files.remove(0)),
        FileKind::SharedSet | FileKind::Photos => sets::open_files(app, files),
    }
}
