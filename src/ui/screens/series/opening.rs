//! Bringing a saved series to the table without holding up the window.

use std::path::{Path, PathBuf};

use super::lobby::Lobby;
use crate::games::split::pack::Pack;
use crate::series::Order;
use crate::store::document;
use crate::store::error::FileError;
use crate::table::OpenSeries;
use crate::ui::screens::game::Game;
use crate::ui::screens::packs;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::state::shelf::Shelved;

type Then = Box<dyn FnOnce(&mut App) + Send>;

enum Found {
    Series(Box<OpenSeries>, Vec<String>),
    /// A question pack has the same ending as a save.
    Pack(PathBuf),
}

struct Opening {
    reading: Option<Task<Result<Found, FileError>>>,
    then: Option<Then>,
}

pub fn resume(app: &mut App, shelved: &Shelved) {
    bring(app, shelved.path.clone(), show);
}

pub fn open_file(app: &mut App, path: PathBuf) {
    let path = as_on_shelf(&path, &app.folder.series()).unwrap_or(path);
    bring(app, path, show);
}

/// A series is known by its path, so one of the household's own must have only one spelling.
fn as_on_shelf(file: &Path, shelf: &Path) -> Option<PathBuf> {
    let file = file.canonicalize().ok()?;
    let name = file.file_name()?;
    (file.parent()? == shelf.canonicalize().ok()?).then(|| shelf.join(name))
}

/// Puts the series on the table, and then calls `then`.
fn bring(app: &mut App, path: PathBuf, then: impl FnOnce(&mut App) + Send + 'static) {
    if app.table.resume(&path) {
        return then(app);
    }
    let is_own = path.starts_with(app.folder.series());
    let reading = Task::start(&app.ctx, move || {
        if !is_own && document::read::<Pack>(&path).is_ok() {
            return Ok(Found::Pack(path));
        }
        OpenSeries::open(&path).map(|(series, warnings)| Found::Series(series.into(), warnings))
    });
    app.open(Opening { reading: Some(reading), then: Some(Box::new(then)) });
}

/// Has the series on the table only for `then`, so that the phones keep their game.
pub fn borrow(app: &mut App, shelved: &Shelved, then: impl FnOnce(&mut App) + Send + 'static) {
    let playing = app.table.view().map(|view| view.path.clone());
    bring(app, shelved.path.clone(), move |app| {
        then(app);
        if let Some(view) = app.table.view() {
            app.shelf.put(Shelved::of(&view));
        }
        playing.iter().for_each(|path| _ = app.table.resume(path));
    });
}

/// Shows the series on the table, at the game under way if there is one.
fn show(app: &mut App) {
    let Some(view) = app.table.view() else { return };
    for member in view.standings.rows.iter().map(|row| &row.player) {
        let changed = app.roster.players.iter().find(|it| it.id == member.id && *it != member);
        // Refused if the new name is somebody else's in this series. The old one then stays.
        let _ = changed.map(|player| app.table.order(Order::Update(player.clone())));
    }
    app.home();
    if view.standings.target.is_some() || view.standings.under_way.is_none() {
        app.open(Lobby::default());
    }
    if view.standings.under_way.is_some() {
        app.open(Game::default());
    }
}

impl Screen for Opening {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let page = top_bar::bare(ui, "Back");
        Text::soft("Opening…").put(ui, page.body, Align2::CENTER_CENTER);
        let result = Task::finished(&mut self.reading);
        if page.back || result.is_some() {
            app.back();
        }
        match result {
            Some(Ok(Found::Pack(path))) => packs::open_import(app, path),
            Some(Ok(Found::Series(series, warnings))) => {
                warnings.into_iter().for_each(|warning| app.notices.warn(warning));
                app.table.sit(*series);
                self.then.take().into_iter().for_each(|then| then(app));
            }
            Some(Err(error)) => app.notices.warn(format!("That could not be opened. {error}")),
            None => {}
        }
    }
}
