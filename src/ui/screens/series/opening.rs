//! Bringing a saved series to the table without holding up the window.

use std::path::{Path, PathBuf};

use super::lobby::Lobby;
use crate::series::Order;
use crate::store::error::FileError;
use crate::table::OpenSeries;
use crate::ui::prelude::*;
use crate::ui::screens::game::Game;
use crate::ui::shelf::Shelved;
use crate::ui::task::Task;

type Then = Box<dyn FnOnce(&mut App)>;
type Opened = Result<(OpenSeries, Vec<String>), FileError>;

struct Opening {
    reading: Option<Task<Opened>>,
    then: Option<Then>,
}

pub fn resume(app: &mut App, shelved: &Shelved) {
    bring(app, shelved, show);
}

pub fn open_file(app: &mut App, path: PathBuf) {
    let path = as_on_shelf(&path, &app.folder.series()).unwrap_or(path);
    if app.table.resume(&path) {
        show(app);
    } else {
        read(app, path, Box::new(show));
    }
}

/// A series is known by its path, so one of the household's own must have only one spelling.
fn as_on_shelf(file: &Path, shelf: &Path) -> Option<PathBuf> {
    let file = file.canonicalize().ok()?;
    let name = file.file_name()?;
    (file.parent()? == shelf.canonicalize().ok()?).then(|| shelf.join(name))
}

/// Puts the series on the table, and then calls `then`.
pub fn bring(app: &mut App, shelved: &Shelved, then: impl FnOnce(&mut App) + 'static) {
    if app.table.resume(&shelved.path) {
        then(app);
    } else {
        read(app, shelved.path.clone(), Box::new(then));
    }
}

fn read(app: &mut App, path: PathBuf, then: Then) {
    let reading = Task::start(&app.ctx, move || OpenSeries::open(&path));
    app.open(Opening { reading: Some(reading), then: Some(then) });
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
            Some(Ok((series, warnings))) => {
                warnings.into_iter().for_each(|warning| app.notices.warn(warning));
                app.table.sit(series);
                self.then.take().into_iter().for_each(|then| then(app));
            }
            Some(Err(error)) => app.notices.warn(format!("That could not be opened. {error}")),
            None => {}
        }
    }
}
