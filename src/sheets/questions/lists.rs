//! Answers that run on in a sentence, with commas and "or" between them.

use super::labels::{QUESTION_MARKS, ends_asking};
use super::{Reason, assemble};
use crate::games::split::question::Question;
use crate::sheets::is_among;
use crate::sheets::table::Row;

/// The words that a question with its answers inside it leads up to them with.
const LEAD_INS: [&str; 5] = [" rather ", " prefer ", ": ", " - ", " – "];

/// How a question begins, as no answer does.
const ASKING_WORDS: &str = "am are can could did do does how if is shall should was were what when where which who why will would";

pub fn read(row: &Row, line: &str) -> Option<Result<Question, Reason>> {
    let (_, asking) = row.filled().find(|(_, cell)| cell.contains(QUESTION_MARKS))?;
    let cells = row.filled().count();
    // People put a space after every comma, and spreadsheets do not.
    let is_spaced = between_commas(line).len() >= cells.min(2)
        && between_commas(line)[1..].iter().all(|it| it.starts_with(' '));
    let (at, mark) = line.match_indices(QUESTION_MARKS).next()?;
    let (question, list) = line.split_at(at + mark.len());
    if ends_asking(line) && !list.contains(char::is_alphanumeric) {
        return (cells == 1 || (row.typed.is_some() && is_spaced))
            .then(|| within(question, &line[..at]))?;
    }
    let is_prose = cells == 1 || (row.typed.is_some() && (cells <= 3 || is_spaced));
    let answers = items(list.strip_prefix(' ')?.trim_end_matches(['.', '?']));
    (is_prose && !asking.ends_with(QUESTION_MARKS) && answers.len() > 1)
        .then(|| assemble(question, &answers))
}

/// `Would you rather fly, swim or dig?`, or `Tea, coffee or cocoa?`.
fn within(question: &str, sentence: &str) -> Option<Result<Question, Reason>> {
    let lower = sentence.to_ascii_lowercase();
    let last_or = lower.rfind(" or ")?;
    let ends =
        LEAD_INS.iter().filter_map(|words| Some(lower[..last_or].rfind(words)? + words.len()));
    if let Some(end) = ends.max() {
        let lead = sentence[..end].trim_end_matches([' ', ':', '-', '–']);
        return Some(assemble(&format!("{lead}…"), &items(&sentence[end..])));
    }
    let answers = items(sentence);
    let words = |item: &str| item.split(' ').count();
    let opens = is_among(lower.split([' ', '\'', '’']).next()?, ASKING_WORDS);
    Some(match answers[..] {
        [lead, a, b, c] if opens && lower.starts_with("wh") => {
            assemble(&format!("{lead}?"), &[a, b, c])
        }
        [first, b, c] if opens || words(first) > words(b).max(words(c)) + 1 => {
            Err(Reason::UnclearStart)
        }
        [_, _] | [_] => return None,
        _ => assemble(question, &answers),
    })
}

/// A comma between digits belongs to a number.
fn between_commas(list: &str) -> Vec<&str> {
    let is_in_number = |at: usize| {
        list[..at].ends_with(|c: char| c.is_ascii_digit())
            && list.as_bytes()[at + 1..].iter().take_while(|it| it.is_ascii_digit()).count() == 3
    };
    let ends = list
        .match_indices(',')
        .map(|(at, _)| at)
        .filter(|&at| !is_in_number(at))
        .chain([list.len()]);
    ends.scan(0, |from, to| Some(&list[std::mem::replace(from, to + 1)..to])).collect()
}

fn items(list: &str) -> Vec<&str> {
    let mut items = match ["|", ";", " / "].into_iter().find(|&it| list.contains(it)) {
        Some(separator) => list.split(separator).collect(),
        None if between_commas(list).len() == 1 && !list.contains(" or ") => {
            list.split('/').collect()
        }
        None => between_commas(list),
    };
    let last = items.pop().unwrap_or_default().trim();
    let last = ["or ", "and "]
        .iter()
        .find_map(|word| last.strip_prefix(word))
        .filter(|_| !items.is_empty())
        .unwrap_or(last);
    // "Fish and chips" is one answer, unless the list would then be one short.
    let joiner = if items.len() == 1 && !last.contains(" or ") { " and " } else { " or " };
    items.extend(last.split(joiner));
    items.into_iter().map(str::trim).collect()
}
