//! What stands before a question or an answer and is no part of it: bullets, numbers and letters.

use crate::sheets::table::Row;

pub const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

/// The last is the one that Word's own lists paste as.
const BULLETS: [char; 14] =
    ['-', '*', '+', '•', '–', '—', '◦', '·', '‣', '▪', '■', '●', '○', '\u{f0b7}'];

pub const LETTERS: &str = "abcdefgh";
pub const DIGITS: &str = "12345678";

/// Which answer a lone letter or digit stands for, counted from 0.
pub fn place(label: &str) -> Option<usize> {
    let label = label.parse::<char>().ok()?;
    [LETTERS, DIGITS, "абвгд", "αβγδε"]
        .iter()
        .find_map(|labels| labels.chars().position(|it| it == label))
}

/// Whether the words end as a question does, whatever emoji or quote follows the mark.
pub fn ends_asking(words: &str) -> bool {
    words
        .rsplit_once(QUESTION_MARKS)
        .is_some_and(|(_, after)| !after.contains(char::is_alphanumeric))
}

/// Without Markdown's bold, where it comes in pairs.
pub fn without_emphasis(words: &str) -> String {
    let is_paired = |mark: &&str| {
        words.matches(*mark).count().is_multiple_of(2) && !words.contains(&mark.repeat(2)[..3])
    };
    ["**", "__"]
        .into_iter()
        .filter(is_paired)
        .fold(words.to_owned(), |words, mark| words.replace(mark, ""))
}

/// A row as one line, with any bullet as a plain one.
pub fn line(row: &Row) -> String {
    let words = row.words();
    // Word's second bullet is a letter, told from a word by the gap after it.
    let typed = row.typed.as_deref().unwrap_or_default().trim_start();
    match words.strip_prefix("o ").filter(|_| typed.starts_with("o\t") || typed.starts_with("o  "))
    {
        Some(rest) => format!("◦ {rest}"),
        None => words,
    }
}

pub fn bullet(line: &str) -> Option<char> {
    line.chars().next().filter(|_| without_bullet(line) != line)
}

pub fn without_bullet(line: &str) -> &str {
    line.strip_prefix(BULLETS).and_then(|rest| rest.strip_prefix(' ')).unwrap_or(line)
}

/// What follows the `place`th label, if `text` begins with it.
pub fn after_label<'a>(text: &'a str, labels: &str, place: usize) -> Option<&'a str> {
    let rest = after_bare_label(text.strip_prefix(['(', '[']).unwrap_or(text), labels, place)?;
    let spaced = || [". ", " - ", " – ", "- "].iter().find_map(|mark| rest.strip_prefix(mark));
    Some(rest.strip_prefix([')', ']', ':']).or_else(spaced)?.trim_start())
}

pub fn after_bare_label<'a>(text: &'a str, labels: &str, place: usize) -> Option<&'a str> {
    let label = labels.chars().nth(place)?;
    text.strip_prefix([label, label.to_ascii_uppercase()])
}

/// Answers in cells lose their `A)`, `B)` and `C)`, if all have them.
pub fn without_letters(answers: Vec<&str>) -> Vec<&str> {
    let bare = answers.iter().enumerate().map(|(place, answer)| match *answer {
        "" => Some(""),
        answer => after_label(answer, LETTERS, place).filter(|rest| !rest.is_empty()),
    });
    bare.collect::<Option<_>>().unwrap_or(answers)
}

/// Without the `12.`, `Q3:`, `Question 1 -`, `#3` or `##` that sets one question off from the next.
pub fn without_number(line: &str) -> &str {
    let line = without_bullet(line);
    let line = line.trim_start_matches('#').strip_prefix(' ').unwrap_or(line);
    let is_digit = |c: char| c.is_ascii_digit();
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    let rest = if super::columns::is_question_word(word) { rest.trim_start() } else { line };
    let after = rest.trim_start_matches('#').trim_start_matches(is_digit);
    let dashed = || [" - ", " – "].iter().find_map(|mark| after.strip_prefix(mark));
    let hashed = || after.strip_prefix(' ').filter(|_| rest.starts_with('#'));
    let after = after
        .strip_prefix(['.', ')', ':', ',', ';'])
        .or_else(dashed)
        .or_else(hashed)
        .filter(|_| after.len() < line.len());
    after.filter(|after| !after.starts_with(is_digit)).map_or(line, str::trim_start)
}
