//! Where files go that are named on the command line or dropped on the window.

use std::path::PathBuf;

use super::{hall, packs, series, sets};
use crate::sheets;
use crate::store::backup;
use crate::store::sets::{SET_FILE, shared};
use crate::ui::state::app::App;

/// What files are, as far as their names tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A saved series or a question pack.
    Ron,
    Backup,
    Sheet,
    SharedSet,
    /// Photos, folders, zips, or several files at once.
    Other,
}

impl Kind {
    pub fn of(files: &[PathBuf]) -> Self {
        let [file] = files else { return Self::Other };
        let is = |ending: &&str| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
        match () {
            _ if is(&shared::ENDING) || file.ends_with(SET_FILE) => Self::SharedSet,
            _ if is(&"ron") => Self::Ron,
            _ if is(&backup::ENDING) => Self::Backup,
            _ if sheets::ENDINGS.iter().any(is) => Self::Sheet,
            _ => Self::Other,
        }
    }
}

pub fn open(app: &mut App, mut files: Vec<PathBuf>) {
    match Kind::of(&files) {
        Kind::Ron => series::opening::open_file(app, files.remove(0)),
        Kind::Backup => hall::open_restore(app, files.remove(0)),
        Kind::Sheet => packs::open_import(app, files.remove(0)),
        Kind::SharedSet | Kind::Other => sets::open_files(app, files),
    }
}
