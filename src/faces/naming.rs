//! Names for faces and sets: taken from files, and kept apart.

use std::collections::BTreeSet;

use super::set::MAX_NAME;
use crate::base::text;

/// What cameras and apps put before the number in a file's name.
const CAMERA_WORDS: &[&str] = &[
    "dcim",
    "dsc",
    "dscf",
    "dscn",
    "fb",
    "gopr",
    "image",
    "img",
    "mvimg",
    "p",
    "photo",
    "pic",
    "pict",
    "picture",
    "pxl",
    "received",
    "scan",
    "screen",
    "screenshot",
    "signal",
    "snapchat",
    "untitled",
    "whatsapp",
    "win",
];

/// One tidy line that fits a card.
pub fn shortened(name: &str) -> String {
    let mut name = text::clip(&text::tidy(name), MAX_NAME).trim_end().to_owned();
    while !text::fits(&name, MAX_NAME) {
        name.truncate(name.floor_char_boundary(name.len() / 2));
    }
    name
}

/// `Aunt_Bea.jpg` is Aunt Bea, and `Sam (1).jpg` is Sam.
pub fn from_file(file_name: &str) -> String {
    let mut stem = file_name;
    // Twice, for the `Sam.jpg.jpg` that comes of hidden endings.
    for _ in 0..2 {
        stem =
            stem.rsplit_once('.').filter(|(_, end)| is_picture_ending(end)).map_or(stem, |x| x.0);
    }
    let spaced = text::tidy(&stem.replace('_', " ").replace("%20", " "));
    let mut name = spaced.as_str();
    while let Some(shorter) = without_copy_mark(name).filter(|shorter| !shorter.is_empty()) {
        name = shorter;
    }
    shortened(name)
}

pub const PICTURE_ENDINGS: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "png", "webp", "gif", "bmp", "tif", "tiff", "heic", "heif",
    "avif",
];

pub fn is_picture_ending(ending: &str) -> bool {
    PICTURE_ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending))
}

fn without_copy_mark(name: &str) -> Option<&str> {
    let numbered = || {
        let (rest, number) = name.strip_suffix(')')?.rsplit_once('(')?;
        number.parse::<u8>().is_ok().then_some(rest)
    };
    let marked = [" - Copy", " copy"].iter().find_map(|mark| name.strip_suffix(mark));
    marked.or_else(numbered).map(str::trim_end)
}

/// Whether nobody has named this face yet: its name is empty, or a camera's, like "IMG 2041".
pub fn is_missing(name: &str) -> bool {
    let name = text::name_key(name);
    let word = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let digits = name.chars().filter(char::is_ascii_digit).count();
    let is_code = name.chars().all(|c| c.is_ascii_hexdigit() || " -.n".contains(c));
    name.chars().all(|c| c.is_ascii_digit() || " -.".contains(c))
        || (digits > 0 && CAMERA_WORDS.contains(&word))
        || (digits >= 6 && is_code)
}

/// `name`, or else the first of "Sam 2", "Sam 3" and so on that is not taken.
pub fn apart<S: AsRef<str>>(name: &str, taken: impl IntoIterator<Item = S>) -> String {
    text::numbered(name, MAX_NAME, taken)
}

/// The first name that people would take for an earlier one.
pub fn repeated<'a>(names: impl IntoIterator<Item = &'a String>) -> Option<&'a String> {
    let mut seen = BTreeSet::new();
    names.into_iter().find(|name| !seen.insert(text::name_key(name)))
}
