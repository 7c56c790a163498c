//! Reading saves for the hall of fame, in the background and without changing them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::base::id::SeriesId;
use crate::series::Series;
use crate::series::record::{Outcome, Record};
use crate::series::records::{Gathering, Hall};
use crate::store::{library, saves};
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::words;

pub struct Records {
    pub hall: Hall,
    pub paths: BTreeMap<SeriesId, PathBuf>,
    pub calendar: Calendar,
}

/// Finding the time zone reads the disk, so it is done along with the saves.
pub struct Calendar(TimeZone);

impl Calendar {
    /// "25 December 2026".
    pub fn day(&self, at: Timestamp) -> String {
        words::day_and_year(self.0.to_datetime(at).date())
    }

    /// A go at Today's faces keeps its own day, however late it was finished.
    pub fn day_of(&self, game: &Record, outcome: &Outcome) -> String {
        game.day().map_or_else(|| self.day(outcome.at), |day| words::day_and_year(day.date))
    }
}

/// A save that cannot be read is passed over: the home screen has warned of it.
pub fn records(app: &App) -> Task<Records> {
    let (folder, writer) = (app.folder.clone(), app.table.writer().clone());
    let remembered = app.roster.players.clone();
    Task::start(&app.ctx, move || {
        writer.flush();
        let (mut gathering, mut paths) = (Gathering::default(), BTreeMap::new());
        for path in library::paths::<Series>(&folder) {
            if let Ok(loaded) = saves::read(&path)
                && !paths.contains_key(&loaded.value.id)
            {
                gathering.add(&loaded.value);
                paths.insert(loaded.value.id, path);
            }
        }
        Records {
            hall: gathering.finish(&remembered),
            paths,
            calendar: Calendar(TimeZone::system()),
        }
    })
}

/// Reads one series, with its players as they are today, and makes of it what a screen needs.
pub fn series<T: Send + 'static>(
    app: &App,
    path: PathBuf,
    prepare: impl FnOnce(Series, Calendar) -> Result<T, String> + Send + 'static,
) -> Task<Result<T, String>> {
    let (writer, remembered) = (app.table.writer().clone(), app.roster.players.clone());
    Task::start(&app.ctx, move || {
        writer.flush();
        let mut series = saves::read(&path).map_err(|error| error.to_string())?.value;
        for member in &mut series.members {
            member.player = member.player.as_remembered(&remembered);
        }
        prepare(series, Calendar(TimeZone::system()))
    })
}
