//! The household's question packs and their editor.

mod editor;
mod import;
mod in_game;
mod library;
mod naming;
mod preview;
mod questions;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use crate::games::split::pack::PackId;
use crate::games::split::question::Question;
use crate::store::packs as store;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
pub use in_game::{choose, keep_button, supply};

/// Read in the background when first needed, and then kept.
#[derive(Default)]
pub struct Packs {
    store: Option<store::Packs>,
    loading: Option<Task<(store::Packs, Vec<String>)>>,
    /// The packs whose questions the table has, or soon will.
    supplied: Option<Vec<PackId>>,
    pooling: Option<Task<Vec<Question>>>,
}

/// `None` until they have been read, when the window is woken.
fn loaded(app: &mut App) -> Option<&store::Packs> {
    let packs = &mut app.packs;
    if let Some((store, warnings)) = Task::finished(&mut packs.loading) {
        warnings.into_iter().for_each(|warning| app.notices.warn(warning));
        packs.store = Some(store);
    }
    if packs.store.is_none() && packs.loading.is_none() {
        let (folder, writer) = (app.folder.clone(), app.table.writer().clone());
        packs.loading = Some(Task::start(&app.ctx, move || store::Packs::load(folder, writer)));
    }
    packs.store.as_ref()
}

/// Every change goes through here, so that a game under way gets the new questions.
fn change<R>(app: &mut App, change: impl FnOnce(&mut store::Packs) -> R) -> Option<R> {
    app.packs.supplied = None;
    app.ctx.request_repaint();
    app.packs.store.as_mut().map(change)
}

pub fn open(app: &mut App) {
    app.open(library::Library::default());
}

/// Shows what a sheet or a pack holds, before any of it is added.
pub fn open_import(app: &mut App, path: PathBuf) {
    let mut library = library::Library::default();
    library.import(&app.ctx, path);
    app.open(library);
}
