//! From a file's bytes to its text, in whichever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Problem;

/// Files that people take for sheets, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 5] = [
    (b"\xD0\xCF\x11\xE0", "an old .xls or .doc file, or a workbook with a password"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\xFF\xFE\0\0", "UTF-32 text"),
    (b"\0\0\xFE\xFF", "UTF-32 text"),
];

/// The text, and a note if its encoding was a guess that may be wrong.
pub fn text(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<String>), Problem> {
    if let Some((_, format)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Problem::OtherFormat(format));
    }
    let stated = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = stated.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| guess(bytes));
    let (text, _, broken) = encoding.decode(bytes);

    let is_binary = |c: &char| c.is_control() && !c.is_whitespace();
    if text.chars().take(4096).filter(is_binary).count() > 4 + text.len().min(4096) / 50 {
        return Err(Problem::NotASheet);
    }
    if broken {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Problem::BrokenText(before.matches('\n').count() + 1));
    }
    let note = (![UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&encoding)).then(|| {
        format!("It was read as {}. If letters look wrong, save it as CSV UTF-8.", encoding.name())
    });
    Ok((text, note))
}

/// Separators and line ends leave every second byte zero, whatever the script.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let enough = (start.len() / 16).max(2);
    match (zeros(0), zeros(1)) {
        (even, odd) if odd >= enough && odd > 4 * even => Some(UTF_16LE),
        (even, odd) if even >= enough && even > 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    // Mostly UTF-8 is damaged UTF-8: another encoding would garble all the rest.
    if good >= 2 * bad {
        return UTF_8;
    }
    if has_a_few_western_letters(bytes) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let first_odd = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let sample = &bytes[first_odd.saturating_sub(16)..];
    detector.feed(&sample[..sample.len().min(1 << 16)], sample.len() <= 1 << 16);
    detector.guess(None, Utf8Detection::Deny)
}

/// A name or two with accents is too little for the detector, which then guesses wildly.
fn has_a_few_western_letters(bytes: &[u8]) -> bool {
    let mut odd: Vec<u8> = bytes.iter().copied().filter(|byte| !byte.is_ascii()).collect();
    odd.sort_unstable();
    odd.dedup();
    let (letters, _) = WINDOWS_1252.decode_without_bom_handling(&odd);
    let is_western = |c| matches!(c, 'À'..='ÿ') || "‘’“”–—…€£°½¡¿«»\u{a0}".contains(c);
    let has_run = bytes.windows(3).any(|three| three.iter().all(|byte| !byte.is_ascii()));
    odd.len() <= 8 && !has_run && letters.chars().all(is_western)
}
