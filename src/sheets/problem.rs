//! Why a sheet is refused.

use std::fmt;

use super::quoted;
use super::table::{MAX_CELL_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TEXT};
use super::workbook::MAX_UNPACKED;
use crate::games::split::MAX_PLAYERS;
use crate::words::say;

/// Each message can follow a file's name. A lone number is a line's, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    Empty,
    /// Holds the key that picks the format's name in the message.
    OtherFormat(&'static str),
    NotASheet,
    BrokenText(usize),
    DamagedWorkbook,
    TooMuchText,
    LongCell(usize),
    UnpacksTooLarge,
    TooManyRows,
    TooManyColumns(usize),
    TooManyCells,

    NoQuestions,
    NoGoodQuestions {
        line: usize,
        cause: String,
    },

    NoAskerColumn,
    NoPlayers,
    TooManyPlayers {
        found: usize,
    },
    SamePlayer(String),
    NamelessVote {
        line: usize,
        column: usize,
    },
    NotAVote {
        line: usize,
        player: String,
        found: String,
    },

    NoNamesMatch,
    NoHeadings,
    NoTraits,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: &str = match self {
            Self::Empty => say!(sheet_empty),
            Self::OtherFormat(format) => &say!(sheet_other_format, format),
            Self::NotASheet => say!(sheet_not_a_sheet),
            Self::BrokenText(line) => &say!(sheet_broken_text, line),
            Self::DamagedWorkbook => say!(sheet_damaged_workbook),
            Self::TooMuchText => &say!(sheet_too_much_text, megabytes = MAX_TEXT >> 20),
            Self::LongCell(line) => &say!(sheet_long_cell, line, kilobytes = MAX_CELL_BYTES >> 10),
            Self::UnpacksTooLarge => &say!(sheet_unpacks_too_large, megabytes = MAX_UNPACKED >> 20),
            Self::TooManyRows => &say!(sheet_too_many_rows, most = MAX_ROWS),
            Self::TooManyColumns(line) => &say!(sheet_too_many_columns, line, most = MAX_COLUMNS),
            Self::TooManyCells => &say!(sheet_too_many_cells, most = MAX_CELLS),
            Self::NoQuestions => say!(sheet_no_questions),
            Self::NoGoodQuestions { line, cause } => &say!(sheet_no_good_questions, line, cause),
            Self::NoAskerColumn => say!(sheet_no_asker_column),
            Self::NoPlayers => say!(sheet_no_players),
            Self::TooManyPlayers { found } => {
                &say!(sheet_too_many_players, found, most = MAX_PLAYERS)
            }
            Self::SamePlayer(name) => &say!(sheet_same_player, name = quoted(name)),
            Self::NamelessVote { line, column } => &say!(sheet_nameless_vote, line, column),
            Self::NotAVote { line, player, found } => {
                &say!(sheet_not_a_vote, line, player = quoted(player), found = quoted(found))
            }
            Self::NoNamesMatch => say!(sheet_no_names_match),
            Self::NoHeadings => say!(sheet_no_headings),
            Self::NoTraits => say!(sheet_no_traits),
        };
        f.write_str(words)
    }
}
