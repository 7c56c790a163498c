//! A sheet as its owner says that it is laid out, for when the readers' own rules get it wrong.

use super::Sheet;
use super::table::{Row, Table};
use crate::words::say;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unused,
    /// The question, or the names.
    Main,
    /// An answer, or a trait.
    Detail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    pub has_headings: bool,
    /// One for each column.
    pub roles: Vec<Role>,
}

impl Arrangement {
    /// Only one column can be the main one.
    pub fn set(&mut self, column: usize, role: Role) {
        for other in self.roles.iter_mut().filter(|other| role == Role::Main && **other == role) {
            *other = Role::Unused;
        }
        self.roles[column] = role;
    }

    fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }
}

/// "A" to "Z", then "AA", as a spreadsheet has them.
pub fn letter(column: usize) -> String {
    let own = char::from(b'A' + (column % 26) as u8);
    if column < 26 { own.into() } else { format!("{}{own}", letter(column / 26 - 1)) }
}

impl Sheet {
    /// The rows of the longest tab, from the first that is no title.
    pub(super) fn body(&self) -> &[Row] {
        let rows = &self.longest().rows;
        let widest = rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
        &rows[rows.iter().position(|row| 2 * row.filled().count() > widest).unwrap_or(0)..]
    }

    /// How each column begins, so that its owner knows it.
    pub fn samples(&self) -> Vec<String> {
        let rows = self.body();
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let sample = |column| {
            let cells =
                rows.iter().take(3).map(|row| crate::base::text::clip(row.cell(column), 60));
            Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(" · ")
        };
        (0..width).map(sample).collect()
    }

    /// Only the chosen columns, the main one first, under headings that leave no doubt.
    ///
    /// `detail` heads every other column. Without it, they keep their own.
    pub(super) fn arranged(
        &self,
        arrangement: &Arrangement,
        main: &str,
        detail: Option<&str>,
    ) -> Self {
        let (own, rows) = self.body().split_at(arrangement.has_headings.into());
        let heading = |(at, column)| match (detail, own) {
            (Some(detail), _) => format!("{detail} {}", at + 1),
            (None, [own]) => own.cell(column).to_owned(),
            (None, _) => say!(sheet_column, letter = letter(column)),
        };
        let details = || arrangement.columns(Role::Detail);
        let headings = std::iter::once(main.to_owned()).chain(details().enumerate().map(heading));
        let mut table = Table { note: self.longest().note.clone(), ..Table::default() };
        table.rows.push(Row { cells: headings.collect(), ..Row::default() });
        let first = arrangement.columns(Role::Main).next().unwrap_or(usize::MAX);
        for row in rows {
            let cells =
                std::iter::once(first).chain(details()).map(|column| row.cell(column).to_owned());
            let row = Row { line: row.line, cells: cells.collect(), typed: None };
            table.rows.extend(Some(row).filter(|row| row.filled().next().is_some()));
        }
        Self { tables: vec![table], encoding_note: self.encoding_note.clone() }
    }
}
