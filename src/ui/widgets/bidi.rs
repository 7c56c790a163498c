//! egui shapes right-to-left words, but sets them down from left to right. This reorders them.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

fn is_rtl(c: char) -> bool {
    matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

pub fn has_rtl(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(is_rtl)
}

/// One line, with its words in the order that they are seen.
pub fn reordered(line: &str) -> String {
    if !has_rtl(line) {
        return line.to_owned();
    }
    // One of our sentences stays left to right, even when it begins with such a name.
    let ours = line.chars().any(|c| c.is_ascii_alphabetic());
    let info = ParagraphBidiInfo::new(line, Some(if ours { Level::ltr() } else { Level::rtl() }));
    let (levels, runs) = info.visual_runs(0..line.len());
    let mut seen = String::new();
    for run in runs {
        if levels[run.start].is_rtl() {
            seen.extend(line[run].split_word_bounds().rev().map(mirrored));
        } else {
            seen.push_str(&line[run]);
        }
    }
    seen
}

fn mirrored(piece: &str) -> &str {
    match piece {
        "(" => ")",
        ")" => "(",
        "[" => "]",
        "]" => "[",
        other => other,
    }
}

#[cfg(test)]
mod tests;
