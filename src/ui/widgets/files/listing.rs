//! What our own file browser reads from the disk.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;

use super::request::Request;
use crate::base::text;
use crate::store::error::FileError;

pub struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Folders and then the wanted files, in order of name, without hidden ones.
pub fn read(folder: &Path, request: &Request) -> Result<Vec<Entry>, FileError> {
    let found = fs::read_dir(folder).map_err(|error| FileError::new(folder, error))?;
    let paths = found.flatten().map(|it| it.path()).filter(|path| !name(path).starts_with('.'));
    let mut entries: Vec<_> = paths.map(|path| Entry { is_folder: path.is_dir(), path }).collect();
    entries.retain(|entry| entry.is_folder || request.accepts(&entry.path));
    entries.sort_by_cached_key(|entry| (!entry.is_folder, text::alphabet_key(&name(&entry.path))));
    Ok(entries)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The usual places to start from that this computer has, home first.
pub fn places() -> Vec<(String, PathBuf)> {
    let mut places = Vec::new();
    if let Some(dirs) = UserDirs::new() {
        places.push(("Home".to_owned(), dirs.home_dir().to_owned()));
        let usual = [
            ("Desktop", dirs.desktop_dir()),
            ("Documents", dirs.document_dir()),
            ("Downloads", dirs.download_dir()),
            ("Pictures", dirs.picture_dir()),
        ];
        let place = |(label, path): (&str, Option<&Path>)| {
            (label.to_owned(), path.map_or_else(|| dirs.home_dir().join(label), PathBuf::from))
        };
        places.extend(usual.map(place));
    }
    if cfg!(windows) {
        places.extend(('C'..='H').map(|drive| (format!("{drive}:"), format!("{drive}:\\").into())));
    } else {
        places.push(("Computer".into(), "/".into()));
    }
    places.retain(|(_, path)| path.is_dir());
    places
}

/// A path as people type or paste it: perhaps in quotes, or starting with `~`.
pub fn typed(text: &str, folder: &Path) -> PathBuf {
    let text = text.trim();
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let path = Path::new(unquoted('"').or_else(|| unquoted('\'')).unwrap_or(text));
    let at_home = |rest| Some(std::env::home_dir()?.join(rest));
    path.strip_prefix("~").ok().and_then(at_home).unwrap_or_else(|| folder.join(path))
}
