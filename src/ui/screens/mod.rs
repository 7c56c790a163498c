//! The pages of the app, one struct each.

pub mod game;
mod game_menu;
pub mod hall;
pub mod home;
pub mod keys;
mod mystery;
pub mod packs;
mod player_editor;
mod players;
mod rules;
pub mod second_window;
mod series;
pub mod sets;
mod settings;
mod setup;
mod split;
mod tips;

use std::path::{Path, PathBuf};

use crate::sheets;
use crate::store::backup;
use crate::ui::app::App;

fn ends_in(file: &Path, endings: &[&str]) -> bool {
    let ending = file.extension().unwrap_or_default();
    endings.iter().any(|one| ending.eq_ignore_ascii_case(one))
}

pub fn is_save(file: &Path) -> bool {
    ends_in(file, &["ron"]) && file.file_name().is_some_and(|name| name != "set.ron")
}

/// Opens what was named on the command line or dropped on the window.
pub fn open_files(app: &mut App, files: Vec<PathBuf>) {
    match files.as_slice() {
        [save] if is_save(save) => series::opening::open_file(app, save.clone()),
        [file] if ends_in(file, &[backup::ENDING]) => hall::open_restore(app, file.clone()),
        [file] if ends_in(file, sheets::ENDINGS) => packs::open_import(app, file.clone()),
        _ => sets::open_files(app, files),
    }
}
