//! From a file's bytes to its text, in whichever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unic_langid::LanguageIdentifier;

use super::Problem;
use crate::words::say;

/// Files that people take for sheets, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 4] =
    [(b"%PDF-", "pdf"), (b"{\\rtf", "rtf"), (b"\xFF\xFE\0\0", "utf32"), (b"\0\0\xFE\xFF", "utf32")];

/// The text, and a note if it was not Unicode.
pub fn text<'a>(bytes: &'a [u8], locale: &str) -> Result<(Cow<'a, str>, Option<String>), Problem> {
    if let Some((_, format)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Problem::OtherFormat(format));
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.unwrap_or_else(|| detect(bytes, locale));
    let (text, _, broken) = encoding.decode(bytes);

    let is_binary = |c: &char| c.is_control() && !c.is_whitespace();
    if text.chars().take(4096).filter(is_binary).count() > 4 + text.len().min(4096) / 50 {
        return Err(Problem::NotASheet);
    }
    if broken {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Problem::BrokenText(before.matches('\n').count() + 1));
    }
    let is_unicode = marked.is_some() || encoding == UTF_8;
    Ok((text, (!is_unicode).then(|| say!(sheet_not_unicode, encoding = encoding.name()))))
}

fn detect(bytes: &[u8], locale: &str) -> &'static Encoding {
    let country = locale.parse::<LanguageIdentifier>().ok().and_then(|locale| locale.region);
    let domain = country.map(|country| country.as_str().to_ascii_lowercase());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(domain.as_deref().map(str::as_bytes), Utf8Detection::Allow)
}
