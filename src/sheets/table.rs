//! Rows of tidy cells, and the limits on how many there may be.

use super::Problem;
use crate::base::text;

pub const MAX_TEXT: usize = 4 << 20;
pub const MAX_CELL_BYTES: usize = 64 << 10;
pub const MAX_ROWS: usize = 20_000;
pub const MAX_COLUMNS: usize = 256;
pub const MAX_CELLS: usize = 1_000_000;

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The name of a workbook's tab.
    pub name: String,
    /// Only those that hold something.
    pub rows: Vec<Row>,
    /// What its reader could not be sure of.
    pub note: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Counted from 1, as an editor or a spreadsheet shows it.
    pub line: usize,
    /// Ends with the last cell that holds something.
    pub cells: Vec<String>,
    /// The line as typed, where its commas may be punctuation and not the ends of cells.
    pub typed: Option<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// The whole row as one line of words.
    pub fn words(&self) -> String {
        text::tidy(&self.typed.clone().unwrap_or_else(|| self.cells.join(" ")))
    }
}

/// What a sheet has used of its limits. A small workbook can repeat a long text without end.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Budget {
    /// Tidies `words` into a cell of `row`.
    pub fn put(&mut self, row: &mut Row, column: usize, words: &str) -> Result<(), Problem> {
        if words.is_empty() {
            return Ok(());
        }
        if words.len() > MAX_CELL_BYTES {
            return Err(Problem::LongCell(row.line));
        }
        self.bytes += words.len();
        if self.bytes > MAX_TEXT {
            return Err(Problem::TooMuchText);
        }
        let cell = clean(words);
        if cell.is_empty() {
            return Ok(());
        }
        if column >= MAX_COLUMNS {
            return Err(Problem::TooManyColumns(row.line));
        }
        self.rows += usize::from(row.cells.is_empty());
        self.cells += (column + 1).saturating_sub(row.cells.len());
        if self.rows > MAX_ROWS {
            return Err(Problem::TooManyRows);
        }
        if self.cells > MAX_CELLS {
            return Err(Problem::TooManyCells);
        }
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = cell;
        Ok(())
    }
}

fn clean(words: &str) -> String {
    // Byte-order marks and zero-width spaces come along with copied text, and cannot be seen.
    let cell = text::tidy(&words.replace(['\u{feff}', '\u{200b}'], ""));
    match cell.strip_prefix('\'') {
        Some(guarded) if needs_guard(guarded) => guarded.to_owned(),
        _ => cell,
    }
}

/// Whether a spreadsheet would run this as a formula, unless an apostrophe goes before it.
///
/// What only looks guarded is guarded too, so that taking one apostrophe off is always right.
pub fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
