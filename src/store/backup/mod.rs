//! One file that holds all of a household's data, and merging it into another household's.
//!
//! It is a zip of RON files and pictures. Names inside it are only ever looked up: every
//! place that a restore writes to is made from an id, which is a number.

mod contents;
mod make;
mod restore;
#[cfg(test)]
mod tests;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::library::Item;
use super::migrate::Format;
use crate::base::version::Version;
use crate::faces::set::FaceSet;
use crate::games::split::pack::Pack;
use crate::series::Series;
use crate::words;
use crate::words::say;
pub use make::make;
pub use restore::restore;

pub const ENDING: &str = "parlour-backup";

const LABEL: &str = "backup.ron";
const PLAYERS: &str = "players.ron";
const SETTINGS: &str = "settings.ron";

/// What tells a backup from any other zip.
#[derive(Serialize, Deserialize)]
pub struct Label {
    version: Version<1>,
    made: Timestamp,
    /// All the other files. A zip checks its files' contents, but not their names.
    files: Vec<String>,
}

/// Each file inside a backup is read by its own version.
impl Format for Label {}

impl Document for Label {
    fn kind() -> &'static str {
        say!(file_kind_backup)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub players: usize,
    pub championships: usize,
    pub quick_runs: usize,
    pub sets: usize,
    pub packs: usize,
}

impl Counts {
    /// "4 players, 2 championships and 1 face set". `None` if there is nothing.
    pub fn words(self) -> Option<String> {
        let parts = [
            (self.players, say!(backup_players, count = self.players)),
            (self.championships, say!(backup_championships, count = self.championships)),
            (self.quick_runs, say!(backup_quick_runs, count = self.quick_runs)),
            (self.sets, say!(backup_sets, count = self.sets)),
            (self.packs, say!(backup_packs, count = self.packs)),
        ];
        let some = parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words);
        Some(words::all_of(some)).filter(|words| !words.is_empty())
    }
}

/// A kind of item that a backup holds.
trait Packed: Item {
    /// Inside the zip.
    const FOLDER: &str;

    fn count_in(&self, counts: &mut Counts);
}

impl Packed for Series {
    const FOLDER: &str = "series/";

    fn count_in(&self, counts: &mut Counts) {
        match self.target {
            Some(_) => counts.championships += 1,
            None => counts.quick_runs += 1,
        }
    }
}

impl Packed for FaceSet {
    const FOLDER: &str = "sets/";

    fn count_in(&self, counts: &mut Counts) {
        counts.sets += 1;
    }
}

impl Packed for Pack {
    const FOLDER: &str = "packs/";

    fn count_in(&self, counts: &mut Counts) {
        counts.packs += 1;
    }
}
