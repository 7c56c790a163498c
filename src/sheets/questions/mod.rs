//! Finding questions in a sheet, or in text as people type it.

mod columns;
mod typed;

use std::collections::HashMap;

use super::table::{Row, Table};
use super::{Problem, Sheet, quoted};
use crate::games::split::pack::{MAX_QUESTIONS, sameness};
use crate::games::split::question::{ByChoice, Flaw, Question};
use crate::words::say;
use columns::Columns;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Each is fit to ask.
    pub questions: Vec<Question>,
    pub skipped: Vec<Skipped>,
    /// What else was passed over or guessed.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: usize,
    /// How the row begins, so that its owner knows it again.
    pub words: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error(transparent)]
    Flawed(#[from] Flaw),
    #[error("{}", say!(sheet_too_many_answers, count = .0))]
    TooManyAnswers(usize),
    #[error("{}", say!(sheet_no_answers))]
    NoAnswers,
    #[error("{}", say!(sheet_repeats_line, line = .0))]
    Repeats(usize),
    #[error("{}", say!(sheet_pack_full, most = MAX_QUESTIONS))]
    Overflow,
}

/// One row's question or fault, before repeats are weeded out.
pub struct Entry {
    pub line: usize,
    pub words: String,
    pub question: Result<Question, Reason>,
}

impl Found {
    pub fn from_entries(entries: impl IntoIterator<Item = Entry>) -> Self {
        let mut found = Self::default();
        let mut seen = HashMap::new();
        for Entry { line, words, question } in entries {
            let reason = match question {
                Err(reason) => reason,
                Ok(_) if found.questions.len() == MAX_QUESTIONS => Reason::Overflow,
                Ok(question) => match seen.get(&sameness(&question)) {
                    Some(&first) => Reason::Repeats(first),
                    None => {
                        seen.insert(sameness(&question), line);
                        found.questions.push(question);
                        continue;
                    }
                },
            };
            found.skipped.push(Skipped { line, words: quoted(&words), reason });
        }
        found
    }

    /// Why there is nothing to take, if there is not.
    pub fn problem(&self) -> Option<Problem> {
        match (self.questions.first(), self.skipped.first()) {
            (Some(_), _) => None,
            (None, Some(Skipped { line, reason, .. })) => {
                Some(Problem::NoGoodQuestions { line: *line, cause: reason.to_string() })
            }
            (None, None) => Some(Problem::NoQuestions),
        }
    }
}

pub fn find(sheet: &Sheet) -> Found {
    let (Ok(mut found) | Err(mut found), notes) = sheet.first(|table| {
        let found = in_table(table);
        if found.questions.is_empty() { Err(found) } else { Ok(found) }
    });
    found.notes = [notes, found.notes].concat();
    found
}

fn in_table(table: &Table) -> Found {
    const MOST_TITLE_ROWS: usize = 20;
    let is_question = |row: &&Row| {
        row.words().contains(typed::QUESTION_MARKS) && columns::read_unheaded(row).is_ok()
    };
    let mut top = table.rows.iter().take(MOST_TITLE_ROWS).take_while(|row| !is_question(row));
    let headings = top.position(|row| Columns::of(row).is_some());
    let (mut entries, mut notes) = (Vec::new(), Vec::new());
    let mut columns = None;
    let mut at = 0;
    while let Some(row) = table.rows.get(at) {
        // Among questions, only plain headings count: `Scoops, 1, 2, 3` is one more question.
        let is_headings = |headed: &Columns| headed.is_plain() || headings == Some(at);
        if let Some(headed) = Columns::of(row).filter(is_headings) {
            notes.extend(headed.note().filter(|note| notes.last() != Some(note)));
            columns = Some(headed);
            at += 1;
            continue;
        }
        let (question, used) = match &columns {
            Some(columns) if row.filled().count() > 1 => (columns.read(row), 1),
            Some(columns) => typed::read(&table.rows[at..]).unwrap_or((columns.read(row), 1)),
            None => without_headings(&table.rows[at..]),
        };
        let words = row.words();
        let may_be_title = entries.is_empty() && !words.contains(typed::QUESTION_MARKS);
        if may_be_title && headings.is_some_and(|headings| at < headings) && question.is_err() {
            // Above the headings, nobody expects it to be a question.
        } else if may_be_title && columns.is_none() && question == Err(Reason::NoAnswers) {
            notes.push(say!(sheet_taken_for_title, line = row.line, words = quoted(&words)));
        } else {
            entries.push(Entry { line: row.line, words, question });
        }
        at += used;
    }
    notes.truncate(MOST_TITLE_ROWS);
    Found { notes, ..Found::from_entries(entries) }
}

/// The question that begins at the first row, and how many rows it takes.
fn without_headings(rows: &[Row]) -> (Result<Question, Reason>, usize) {
    let in_cells = columns::read_unheaded(&rows[0]);
    match typed::read(rows) {
        Some((Err(Reason::Flawed(_)), 1)) if in_cells.is_ok() => (in_cells, 1),
        Some(typed) => typed,
        None => (in_cells, 1),
    }
}

/// Never cuts a longer list of answers down to three.
fn assemble(text: &str, answers: &[&str]) -> Result<Question, Reason> {
    let filled: Vec<&str> = answers.iter().copied().filter(|answer| !answer.is_empty()).collect();
    let answers = match filled.len() {
        0 if !text.is_empty() => return Err(Reason::NoAnswers),
        // The gaps stay, so that the message names the right letter.
        0..3 => answers,
        3 => &filled,
        many => return Err(Reason::TooManyAnswers(many)),
    };
    let answers = std::array::from_fn(|at| answers.get(at).copied().unwrap_or("").to_owned());
    Ok(Question { text: text.to_owned(), answers: ByChoice(answers) }.checked()?)
}
