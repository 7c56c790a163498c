//! Questions as people type them, on one line or on four.

use super::{Reason, assemble};
use crate::games::split::question::Question;
use crate::sheets::table::Row;

pub const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];
const BULLETS: [char; 5] = ['-', '*', '•', '–', '◦'];
const LETTERS: &str = "abcdefgh";
const DIGITS: &str = "12345678";

/// The question that begins at the first row and how many rows it takes, if it is in a typed form.
pub fn read(rows: &[Row]) -> Option<(Result<Question, Reason>, usize)> {
    let words = rows[0].words();
    let words = without_number(&words);
    if let Some(question) = labelled(words) {
        return Some((question, 1));
    }
    let below = answers_below(rows);
    if !below.is_empty() {
        let used = 1 + below.len();
        let on_one_line = labelled(&format!("{words} {}", below.join(" ")));
        let answers: Vec<_> = below.iter().map(|line| without_bullet(line)).collect();
        return Some((on_one_line.unwrap_or_else(|| assemble(words, &answers)), used));
    }
    Some((listed(&rows[0], words)?, 1))
}

/// `Best pet? (A) Cat (B) Dog (C) Fish`, or with `a)`, `A.`, `A:`, `[A]` or `1)`.
fn labelled(line: &str) -> Option<Result<Question, Reason>> {
    const FORMS: [(&str, &str); 6] =
        [("(", ")"), ("（", "）"), ("[", "]"), ("", ")"), ("", ". "), ("", ":")];
    let lower = line.to_ascii_lowercase();
    let parts_with = |labels: &str, (open, close): (&str, &str)| {
        let (mut parts, mut from) = (Vec::new(), 0);
        for label in labels.chars() {
            let label = format!("{open}{label}{close}");
            let mut places = lower[from..].match_indices(&label).map(|(at, _)| from + at);
            let begins_word = |&at: &usize| {
                !open.is_empty() || lower[..at].ends_with([' ', ',', ';', '|', '?', '？'])
            };
            let Some(at) = places.find(begins_word) else { break };
            parts.push(&line[from..at]);
            from = at + label.len();
        }
        parts.push(&line[from..]);
        // Two labels in brackets are a question that lacks an answer. Without, they may be chance.
        let enough = if close == ")" && labels == LETTERS { 3 } else { 4 };
        (parts.len() >= enough).then_some(parts)
    };
    let lettered = FORMS.into_iter().find_map(|form| parts_with(LETTERS, form));
    let parts =
        lettered.or_else(|| FORMS[..5].iter().find_map(|&form| parts_with(DIGITS, form)))?;
    let parts: Vec<&str> = parts.into_iter().map(without_joiner).collect();
    Some(assemble(parts[0], &parts[1..]))
}

/// `Best pet? Cat, dog or fish`, or `Best pet? Cat / Dog / Fish`.
fn listed(row: &Row, line: &str) -> Option<Result<Question, Reason>> {
    let (_, asking) = row.filled().find(|(_, cell)| cell.contains(QUESTION_MARKS))?;
    let cells = row.filled().count();
    // People put a space after every comma, and spreadsheets do not.
    let is_prose = row.typed.is_some() && (cells <= 3 || line.matches(", ").count() + 1 == cells);
    if !(cells == 1 || is_prose) || asking.ends_with(QUESTION_MARKS) {
        return None;
    }
    let (at, mark) = line.match_indices(QUESTION_MARKS).next()?;
    let (question, list) = line.split_at(at + mark.len());
    if !list.starts_with(' ') {
        return None;
    }
    let separator =
        ["|", ";", " / ", ",", "/"].into_iter().find(|&separator| list.contains(separator))?;
    let mut answers: Vec<&str> = list.trim_end_matches(['.', '?']).split(separator).collect();
    let last = answers.pop()?;
    answers.extend(last.splitn(2, " or ").filter(|answer| !answer.trim().is_empty()));
    Some(assemble(question, &answers.into_iter().map(str::trim).collect::<Vec<_>>()))
}

/// The lines under a question that are its answers: labelled, bulleted, or bare.
fn answers_below(rows: &[Row]) -> Vec<String> {
    const MOST: usize = 8;
    let question = rows[0].words();
    let is_asking = question.ends_with(QUESTION_MARKS);
    let mut lines: Vec<String> = Vec::new();
    for pair in rows.windows(2).take(MOST) {
        let line = pair[1].words();
        let asks = line.contains(QUESTION_MARKS);
        let is_lettered = after_label(without_bullet(&line), LETTERS, lines.len()).is_some();
        let is_listed =
            line.starts_with(BULLETS) || after_label(&line, DIGITS, lines.len()).is_some();
        let is_bare = pair[1].filled().count() == 1 && pair[1].line == pair[0].line + 1;
        let continues_bare = lines.first().is_none_or(|first| {
            without_bullet(first) == first && after_label(first, LETTERS, 0).is_none()
        });
        let is_answer = is_asking && !asks && (is_listed || (is_bare && continues_bare));
        if !(is_lettered || (is_answer && labelled(without_number(&line)).is_none())) {
            break;
        }
        lines.push(if is_lettered { without_bullet(&line).to_owned() } else { line });
    }
    lines
}

/// What follows the `place`th label, if `text` begins with it.
fn after_label<'a>(text: &'a str, labels: &str, place: usize) -> Option<&'a str> {
    let label = labels.chars().nth(place)?;
    let rest = text.strip_prefix(['(', '[']).unwrap_or(text);
    let rest = rest.strip_prefix([label, label.to_ascii_uppercase()])?;
    Some(rest.strip_prefix([')', ']', ':']).or_else(|| rest.strip_prefix(". "))?.trim_start())
}

/// Answers in cells lose their `A)`, `B)` and `C)`, if all have them.
pub fn without_letters(answers: Vec<&str>) -> Vec<&str> {
    let bare = answers.iter().enumerate().map(|(place, answer)| match *answer {
        "" => Some(""),
        answer => after_label(answer, LETTERS, place).filter(|rest| !rest.is_empty()),
    });
    bare.collect::<Option<_>>().unwrap_or(answers)
}

fn without_bullet(line: &str) -> &str {
    line.strip_prefix(BULLETS).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(line)
}

/// Without the `12.` or `Q3:` of a numbered list.
fn without_number(line: &str) -> &str {
    let line = without_bullet(line);
    let rest =
        line.strip_prefix('Q').unwrap_or(line).trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = rest.strip_prefix(['.', ')', ':', ',', ';']).filter(|_| rest.len() < line.len());
    rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        .map_or(line, str::trim_start)
}

/// Without the comma or "or" that led on to the next label.
fn without_joiner(part: &str) -> &str {
    let is_joiner = |c| " ,;|/".contains(c);
    let part = part.trim_matches(is_joiner);
    part.strip_suffix(" or").unwrap_or(part).trim_end_matches(is_joiner)
}
