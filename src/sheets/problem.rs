//! Why a sheet is refused.

use std::path::{Path, PathBuf};

use super::quoted;
use super::table::{MAX_CELL_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TEXT};
use super::workbook::MAX_UNPACKED;
use crate::store::error::FileError;

/// Each message is a clause that can follow a file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("it is empty")]
    Empty,
    #[error("it is {0}; save it as .xlsx or CSV, or paste its text")]
    OtherFormat(&'static str),
    #[error("it is not text, CSV or an .xlsx workbook")]
    NotASheet,
    #[error("line {0} has a broken character; save the file again as CSV UTF-8")]
    BrokenText(usize),
    #[error("the workbook is damaged or cut off ({0})")]
    DamagedWorkbook(String),
    #[error("it holds more than {} MB of text", MAX_TEXT >> 20)]
    TooMuchText,
    #[error("line {0} has a cell of more than {most} kB", most = MAX_CELL_BYTES >> 10)]
    LongCell(usize),
    #[error("it unpacks to more than {} MB", MAX_UNPACKED >> 20)]
    UnpacksTooLarge,
    #[error("it has more than {MAX_ROWS} rows")]
    TooManyRows,
    #[error("line {0} has more than {MAX_COLUMNS} columns")]
    TooManyColumns(usize),
    #[error("it has more than {MAX_CELLS} cells")]
    TooManyCells,

    #[error("it holds no questions; each row needs a question and its three answers")]
    NoQuestions,
    #[error("it holds no question that can be asked. Line {line}: {reason}")]
    NoGoodQuestions { line: usize, reason: String },

    #[error("no column is headed Asker; a score sheet needs one, and a column for each player")]
    NoAskerColumn,
    #[error("no column holds a player's votes, which are A, B or C")]
    NoPlayers,
    #[error("it has {found} players, and a game takes at most {most}")]
    TooManyPlayers { found: usize, most: usize },
    #[error("two columns are headed {}; give one of them another name", quoted(.0))]
    SamePlayer(String),
    #[error("line {line} has a vote in column {column}, which has no player's name above it")]
    NamelessVote { line: usize, column: usize },
    #[error("line {line} has {} under {}; a vote is A, B, C or nothing", quoted(.found), quoted(.player))]
    NotAVote { line: usize, player: String, found: String },

    #[error("none of its names is the name of a face in this set")]
    NoNamesMatch,
    #[error("it needs a row of headings above the names, to say which trait each column holds")]
    NoHeadings,
    #[error("it has names but no column that can be a trait")]
    NoTraits,
}

impl Problem {
    pub fn in_file(self, path: &Path) -> FileProblem {
        FileProblem::Contents { path: path.to_owned(), problem: self }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FileProblem {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: {problem}", path.display())]
    Contents { path: PathBuf, problem: Problem },
}
