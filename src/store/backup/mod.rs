//! One file that holds all of a household's data, and merging it into another household's.
//!
//! It is a zip of RON files and pictures. Names inside it are only ever looked up: every
//! place that a restore writes to is made from an id, which is a number.

mod contents;
mod make;
mod merge;
mod pictures;
mod restore;
mod series;
#[cfg(test)]
mod tests;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::base::text;
use crate::base::version::Version;
use crate::words;
use crate::words::say;
pub use make::make;
pub use restore::{Restored, restore};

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
            (self.players, text::count(self.players, "player")),
            (self.series, format!("{} series", self.series)),
            (self.sets, text::count(self.sets, "face set")),
            (self.packs, text::count(self.packs, "question pack")),
        ];
        let some = parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words);
        Some(words::all_of(some)).filter(|words| !words.is_empty())
    }
}
