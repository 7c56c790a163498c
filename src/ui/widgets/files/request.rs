//! What the user is asked to choose.

use std::path::{Path, PathBuf};

use crate::base::text;
use crate::store::disk;

#[derive(Clone, PartialEq, Eq)]
pub enum Want {
    File,
    Files,
    Folder,
    /// With a suggested name.
    Save(String),
}

#[derive(Clone)]
pub struct Request {
    pub(super) title: String,
    pub(super) want: Want,
    pub(super) kind: String,
    /// In lower case. With none, any file will do.
    pub(super) endings: Vec<String>,
}

impl Request {
    fn new(title: impl Into<String>, want: Want) -> Self {
        Self { title: title.into(), want, kind: String::new(), endings: Vec::new() }
    }

    pub fn file(title: impl Into<String>) -> Self {
        Self::new(title, Want::File)
    }

    pub fn files(title: impl Into<String>) -> Self {
        Self::new(title, Want::Files)
    }

    pub fn folder(title: impl Into<String>) -> Self {
        Self::new(title, Want::Folder)
    }

    /// `name` may be anything that a user typed.
    pub fn save(title: impl Into<String>, name: impl AsRef<str>) -> Self {
        Self::new(title, Want::Save(safe_name(name.as_ref())))
    }

    /// Offers only files with these endings. A name to save under gets the first if it has none.
    #[must_use]
    pub fn kind(self, kind: &str, endings: &[&str]) -> Self {
        let endings = endings.iter().map(|ending| ending.to_lowercase()).collect();
        Self { kind: kind.into(), endings, ..self }
    }

    pub(super) fn accepts(&self, file: &Path) -> bool {
        let ending = file.extension().unwrap_or_default();
        self.endings.is_empty() || self.endings.iter().any(|it| ending.eq_ignore_ascii_case(it))
    }

    pub(super) fn with_ending(&self, file: &Path) -> PathBuf {
        match self.endings.first() {
            Some(ending) if !self.accepts(file) => disk::beside(file, "", &format!(".{ending}")),
            _ => file.to_owned(),
        }
    }
}

/// A name that every system takes, and that stays in its folder.
fn safe_name(name: &str) -> String {
    const MOST_BYTES: usize = 200;
    let name = text::tidy(&name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " "));
    let name = name[..name.floor_char_boundary(MOST_BYTES)].trim_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_device = match stem.as_bytes() {
        [b'C', b'O', b'M', digit] | [b'L', b'P', b'T', digit] => digit.is_ascii_digit(),
        other => matches!(other, b"CON" | b"PRN" | b"AUX" | b"NUL"),
    };
    if name.is_empty() || is_device {
        format!("Parlour {name}").trim_end().into()
    } else {
        name.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_becomes_one_plain_file_name() {
        assert_eq!(safe_name("../../Gran's: who?"), "Gran's who");
        assert_eq!(safe_name("美咲\0\n.pdf"), "美咲 .pdf");
        assert_eq!(safe_name(" .. "), "Parlour");
        assert_eq!(safe_name("con.pdf"), "Parlour con.pdf");
        assert_eq!(safe_name(&"咲".repeat(100)), "咲".repeat(66));
    }

    #[test]
    fn an_ending_is_added_and_never_swapped() {
        let request = Request::save("", "").kind("PDF", &["pdf"]);
        assert_eq!(request.with_ending(Path::new("a/Dr. Who")), Path::new("a/Dr. Who.pdf"));
        assert_eq!(request.with_ending(Path::new("CARDS.PDF")), Path::new("CARDS.PDF"));
    }
}
