//! Small helpers for the words that people type and read.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// One line, composed, with single spaces and none at the ends.
pub fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").nfc().collect()
}

/// Whether a character leaves any mark of its own.
pub fn shows(character: char) -> bool {
    // Joiners, direction marks, variation selectors, tags, and the blanks of Hangul and Braille.
    let is_blank = matches!(character,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
        | '\u{feff}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}');
    !(is_blank
        || character.is_whitespace()
        || unicode_normalization::char::is_combining_mark(character))
}

/// Equal for two names that people would take for the same, such as `Anna` and ` anna `.
pub fn name_key(name: &str) -> String {
    tidy(name).to_lowercase()
}

/// Sorts as a child's alphabet does: case and accents do not count.
pub fn alphabet_key(name: &str) -> String {
    let key = name_key(name);
    // Other combining marks, such as Devanagari's vowels, are letters to their readers.
    key.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc().collect()
}

/// As [`alphabet_key`], with 2 before 10.
pub fn board_key(name: &str) -> String {
    let letters: Vec<_> = alphabet_key(name).chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: &[char]| match String::from_iter(run) {
        number if run[0].is_ascii_digit() => format!("{number:0>8}"),
        words => words,
    };
    runs.map(padded).collect()
}

/// The length in characters as a reader counts them.
pub fn length(text: &str) -> usize {
    text.graphemes(true).count()
}

/// Whether `text` has at most `limit` characters, none of them a tower of accents.
pub fn fits(text: &str, limit: usize) -> bool {
    const MOST_BYTES_PER_CHARACTER: usize = 40;
    text.len() <= limit * MOST_BYTES_PER_CHARACTER && length(text) <= limit
}

/// The first `limit` characters, never cut inside one.
pub fn clip(text: &str, limit: usize) -> &str {
    let end = text.grapheme_indices(true).nth(limit);
    end.map_or(text, |(end, _)| &text[..end])
}

pub fn capitalised(text: &str) -> String {
    let (marks, words) = text.split_at(text.len() - text.trim_start_matches(['¿', '¡']).len());
    let mut chars = words.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    marks.chars().chain(first).chain(chars).collect()
}

/// Without its question marks.
pub fn unasked(question: &str) -> &str {
    question.trim_start_matches('¿').trim_end_matches('?').trim_end()
}

/// `name`, or else the first of "Sam 2", "Sam 3" and so on that is not taken, in `limit` characters.
pub fn numbered<S: AsRef<str>>(
    name: &str,
    limit: usize,
    taken: impl IntoIterator<Item = S>,
) -> String {
    let taken: BTreeSet<_> = taken.into_iter().map(|name| name_key(name.as_ref())).collect();
    let stem = clip(name, limit - 4).trim_end();
    let (mut name, mut number) = (name.to_owned(), 1);
    while !name.is_empty() && taken.contains(&name_key(&name)) {
        number += 1;
        name = format!("{stem} {number}");
    }
    name
}

#[cfg(test)]
mod tests;
