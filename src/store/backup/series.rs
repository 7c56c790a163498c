//! Merging a series into those that are here: the same, further on, or gone its own way.

use std::path::PathBuf;

use super::restore::Restored;
use crate::base::id::{GameId, SeriesId};
use crate::base::text;
use crate::series::record::{Record, Status};
use crate::series::{MAX_TITLE, Series};
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::lock::Lock;
use crate::store::{document, library};
use crate::words::say;

pub struct Saves {
    folder: DataFolder,
    known: Vec<Known>,
}

struct Known {
    path: PathBuf,
    id: SeriesId,
    name: String,
    /// Copies of a series have ids of their own, but begin with the same game.
    first_game: Option<GameId>,
}

impl Known {
    fn new(path: PathBuf, series: &Series) -> Self {
        let first_game = series.games.first().map(|game| game.id);
        Self { path, id: series.id, name: series.name.clone(), first_game }
    }

    fn is_kin(&self, other: &Series) -> bool {
        self.id == other.id || other.games.first().is_some_and(|it| Some(it.id) == self.first_game)
    }
}

impl Saves {
    pub fn in_folder(folder: &DataFolder) -> Self {
        let known = library::paths::<Series>(folder).into_iter().filter_map(|path| {
            let series = document::read::<Series>(&path).ok()?.value;
            Some(Known::new(path, &series))
        });
        Self { folder: folder.clone(), known: known.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.known.is_empty()
    }

    pub fn merge(&mut self, mut theirs: Series, done: &mut Restored) -> Result<(), FileError> {
        let kin = self.known.iter().filter(|known| known.is_kin(&theirs));
        // Locked before it is read, so that no window can play on between reading and writing.
        let kin = kin.map(|known| {
            let lock = Lock::take(&known.path).ok();
            Ok((&known.path, lock, document::read::<Series>(&known.path)?.value))
        });
        let kin: Vec<_> = kin.collect::<Result<_, FileError>>()?;
        if kin.iter().any(|(.., ours)| holds_all_of(ours, &theirs)) {
            return Ok(());
        }
        let behind =
            kin.iter().find(|(_, lock, ours)| lock.is_some() && holds_all_of(&theirs, ours));
        if let Some((path, _, ours)) = behind {
            document::save(path, &Series { id: ours.id, name: ours.name.clone(), ..theirs })?;
            done.updated.series += 1;
            return Ok(());
        }

        let was = theirs.name.clone();
        if !kin.is_empty() {
            theirs.name =
                text::numbered(&was, MAX_TITLE, self.known.iter().map(|known| &known.name));
        }
        let is_twice = !kin.is_empty();
        drop(kin);
        // A file that cannot be read, such as a newer version's, has its place too.
        let is_taken = |id| {
            self.known.iter().any(|known| known.id == id)
                || library::home::<Series>(&self.folder, id).exists()
        };
        while is_taken(theirs.id) {
            theirs.id = SeriesId::random(&mut rand::rng());
        }
        let path = library::home::<Series>(&self.folder, theirs.id);
        document::save(&path, &theirs)?;
        self.known.push(Known::new(path, &theirs));
        if is_twice {
            done.twice.push(say!(backup_series_twice, was, name = theirs.name));
        } else {
            done.added.series += 1;
        }
        Ok(())
    }
}

/// Whether `later` has every player, game, move and title of `earlier`.
fn holds_all_of(later: &Series, earlier: &Series) -> bool {
    let title = |series: &Series| Some((series.standings().champion?, series.games.len()));
    later.games.len() >= earlier.games.len()
        && later.games.iter().zip(&earlier.games).all(|(later, earlier)| follows(later, earlier))
        && earlier.players().all(|player| later.player(player.id).is_some())
        && (title(earlier).is_none() || title(earlier) == title(later))
}

fn follows(later: &Record, earlier: &Record) -> bool {
    let status_follows = match (&earlier.status, &later.status) {
        (Status::UnderWay, _) | (Status::Finished(_), Status::TakenBack(_)) => true,
        // A correction is a further move.
        (Status::Finished(_), Status::Finished(_)) if later.moves.len() > earlier.moves.len() => {
            true
        }
        (earlier, later) => earlier == later,
    };
    later.id == earlier.id && later.moves.starts_with(&earlier.moves) && status_follows
}
