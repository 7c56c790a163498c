//! The one reader and writer of CSV files, workbooks and pasted text.
//!
//! Whatever its form, input becomes a [`Sheet`] of tidy rows. [`questions`], [`scores`] and
//! [`traits`] then each find their own columns in it.

mod decode;
mod delimited;
mod problem;
pub mod questions;
pub mod scores;
mod table;
#[cfg(test)]
mod tests;
pub mod traits;
mod workbook;

use std::path::Path;

use crate::base::text;
use crate::store::disk;
pub use problem::{FileProblem, Problem};
use table::{Budget, Table};

/// The endings that a file chooser should offer. Files are read by content, whatever they end in.
pub const ENDINGS: &[&str] = &["csv", "tsv", "txt", "xlsx"];

/// Of a file. A workbook may hold pictures beside its text.
pub const MAX_BYTES: u64 = 8 << 20;

#[derive(Clone, Debug)]
pub struct Sheet {
    /// A workbook's tabs that hold anything, or a text's one table. Never empty.
    tables: Vec<Table>,
    /// What the reader had to guess.
    notes: Vec<String>,
}

impl Sheet {
    pub fn read(path: &Path) -> Result<Self, FileProblem> {
        Self::from_bytes(&disk::read(path, MAX_BYTES)?).map_err(|problem| problem.in_file(path))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Self::new(workbook::tables(bytes)?, None);
        }
        let (text, note) = decode::text(bytes)?;
        Self::new(vec![delimited::table(&text, &mut Budget::default())?], note)
    }

    pub fn from_text(text: &str) -> Result<Self, Problem> {
        Self::new(vec![delimited::table(text, &mut Budget::default())?], None)
    }

    fn new(mut tables: Vec<Table>, note: Option<String>) -> Result<Self, Problem> {
        tables.retain(|table| !table.rows.is_empty());
        if tables.is_empty() {
            return Err(Problem::Empty);
        }
        Ok(Self { tables, notes: note.into_iter().collect() })
    }

    /// Reads the first tab that `read` takes, with notes for the user. A cover page does no harm.
    fn first<T, E>(&self, read: impl Fn(&Table) -> Result<T, E>) -> (Result<T, E>, Vec<String>) {
        let taken = self.tables.iter().find_map(|table| Some((table, Ok(read(table).ok()?))));
        let (table, result) = taken.unwrap_or_else(|| {
            // The longest tab is the likeliest to be meant, so its fault is the one to report.
            let longest = self.tables.iter().rev().max_by_key(|table| table.rows.len());
            let table = longest.unwrap_or(&self.tables[0]);
            (table, read(table))
        });
        let mut notes = self.notes.clone();
        if self.tables.len() > 1 {
            let others = text::count(self.tables.len() - 1, "other");
            notes.push(format!("Only the tab {} was read, not the {others}.", quoted(&table.name)));
        }
        (result, notes)
    }
}

/// A cell's words, short enough for a message.
fn quoted(words: &str) -> String {
    let short = text::clip(words, 40);
    let short = &short[..short.floor_char_boundary(200)];
    format!("“{short}{}”", if short.len() < words.len() { "…" } else { "" })
}

/// The lower-case words of a heading, without accents or punctuation: `Answer_A:` is `answer a`.
fn heading_key(heading: &str) -> String {
    text::tidy(&text::alphabet_key(heading).replace(|c: char| !c.is_alphanumeric(), " "))
}

/// Whether a heading is one that people add for their own use, beside the columns that matter.
fn is_aside(heading: &str) -> bool {
    const ASIDES: &str = "id no nr number row round date time timestamp note notes comment \
        comments remarks category topic theme author source total bonus points score";
    let key = heading_key(heading);
    heading == "#" || is_among(&key, ASIDES)
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|one| one == word)
}
