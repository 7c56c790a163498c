//! One file that holds all of a household's data, and merging it into another household's.
//!
//! It is a zip of RON files and pictures. Names inside it are only ever looked up: every
//! place that a restore writes to is made from an id, which is a number.

mod contents;
mod make;
mod merge;
mod restore;
mod series;
#[cfg(test)]
mod tests;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::migrate::Format;
use crate::base::version::Version;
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
    pub series: usize,
    pub sets: usize,
    pub packs: usize,
}

impl Counts {
    /// "4 players, 2 series and 1 face set". `None` if there is nothing.
    pub fn words(self) -> Option<String> {
        let parts = [
            (self.players, say!(backup_players, count = self.players)),
            (self.series, say!(backup_series, count = self.series)),
            (self.sets, say!(backup_sets, count = self.sets)),
            (self.packs, say!(backup_packs, count = self.packs)),
        ];
        let some = parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words);
        Some(words::all_of(some)).filter(|words| !words.is_empty())
    }
}
