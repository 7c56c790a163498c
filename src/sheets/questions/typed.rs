//! Questions as people type them, on one line or on four.

use super::labels::*;
use super::{Reason, assemble, lists};
use crate::games::split::question::Question;
use crate::sheets::table::Row;

/// The question that begins at the first row and how many rows it takes, if it is in a typed form.
pub fn read(rows: &[Row]) -> Option<(Result<Question, Reason>, usize)> {
    let words = line(&rows[0]);
    let words = without_number(&words);
    if let Some(question) = labelled(words) {
        return Some((question, 1));
    }
    let below = answers_below(rows);
    if below.is_empty() {
        return Some((lists::read(&rows[0], words)?, 1));
    }
    let answers = without_labels(&below);
    // Several answers may share a line.
    let joined = || labelled(&format!("{words} {}", below.join(" "))).filter(|_| below.len() < 3);
    Some((joined().unwrap_or_else(|| assemble(words, &answers)), 1 + below.len()))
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

/// How a line of a list begins.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Lettered,
    Numbered,
    Bullet(char),
    Bare,
}

fn style(line: &str, place: usize) -> Style {
    if after_label(without_bullet(line), LETTERS, place).is_some() {
        Style::Lettered
    } else if after_label(line, DIGITS, place).is_some() {
        Style::Numbered
    } else {
        bullet(line).map_or(Style::Bare, Style::Bullet)
    }
}

/// The lines under a question that are its answers. They all begin in one style.
fn answers_below(rows: &[Row]) -> Vec<String> {
    const MOST: usize = 8;
    let question = line(&rows[0]);
    let (is_asking, leads_on) = (ends_asking(&question), question.ends_with([':', '.', '…']));
    let (mut lines, mut first) = (Vec::new(), None);
    for pair in rows.windows(2).take(MOST) {
        let line = line(&pair[1]);
        let style = style(&line, lines.len());
        let is_question =
            line.contains(QUESTION_MARKS) || labelled(without_number(&line)).is_some();
        let is_answer = match style {
            Style::Lettered => true,
            _ if is_question => false,
            Style::Numbered => is_asking || leads_on,
            // With no question mark, only a change of bullet tells a question from its answers.
            Style::Bullet(mark) => {
                is_asking || (bullet(&question) != Some(mark) && !question.contains(QUESTION_MARKS))
            }
            Style::Bare => {
                is_asking && pair[1].filled().count() == 1 && pair[1].line == pair[0].line + 1
            }
        };
        if !is_answer || *first.get_or_insert(style) != style {
            break;
        }
        lines.push(if style == Style::Lettered { without_bullet(&line).to_owned() } else { line });
    }
    lines
}

fn without_labels(lines: &[String]) -> Vec<&str> {
    let all = |strip: &dyn for<'a> Fn(&'a str, usize) -> Option<&'a str>| -> Option<Vec<_>> {
        lines.iter().enumerate().map(|(place, line)| strip(line, place)).collect()
    };
    let bare = all(&|line, place| {
        after_label(line, LETTERS, place).or_else(|| after_label(line, DIGITS, place))
    })
    // `A Apple` is a label only in the company of `B Cherry`.
    .or_else(|| {
        all(&|line, place| {
            after_bare_label(without_bullet(line), LETTERS, place)?.strip_prefix(' ')
        })
    });
    let bare = bare.unwrap_or_else(|| lines.iter().map(|line| without_bullet(line)).collect());
    bare.into_iter().map(without_joiner).collect()
}

/// Without the comma or "or" that led on to the next label.
fn without_joiner(part: &str) -> &str {
    let is_joiner = |c| " ,;|/".contains(c);
    let part = part.trim_matches(is_joiner);
    part.strip_suffix(" or").unwrap_or(part).trim_end_matches(is_joiner)
}
