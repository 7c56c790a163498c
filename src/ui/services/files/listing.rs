//! What our own file browser reads from the disk.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;

use super::Request;
use crate::base::text;
use crate::store::error::FileError;
use crate::words::say;

pub struct Listed {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Folders and then the wanted files, in order of name, without hidden ones.
pub fn read(folder: &Path, request: &Request) -> Result<Vec<Listed>, FileError> {
    let found = fs::read_dir(folder).map_err(|error| FileError::new(folder, error))?;
    let paths = found.flatten().map(|it| it.path()).filter(|path| !name(path).starts_with('.'));
    let mut entries: Vec<_> = paths.map(|path| Listed { is_folder: path.is_dir(), path }).collect();
    entries.retain(|entry| entry.is_folder || request.accepts(&entry.path));
    entries.sort_by_cached_key(|entry| (!entry.is_folder, text::alphabet_key(&name(&entry.path))));
    Ok(entries)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub struct Place {
    pub name: String,
    pub folder: PathBuf,
}

/// The usual places to start from that this computer has, home first.
pub fn places() -> Vec<Place> {
    let mut places = Vec::new();
    let mut add = |name: &str, folder| places.push(Place { name: name.to_owned(), folder });
    if let Some(dirs) = UserDirs::new() {
        let known_or =
            |known: Option<&Path>, name| known.map_or(dirs.home_dir().join(name), Into::into);
        add(say!(files_home), dirs.home_dir().into());
        add(say!(files_desktop), known_or(dirs.desktop_dir(), "Desktop"));
        add(say!(files_documents), known_or(dirs.document_dir(), "Documents"));
        add(say!(files_downloads), known_or(dirs.download_dir(), "Downloads"));
        add(say!(files_pictures), known_or(dirs.picture_dir(), "Pictures"));
    }
    if cfg!(windows) {
        for drive in 'C'..='H' {
            add(&format!("{drive}:"), format!("{drive}:\\").into());
        }
    } else {
        add(say!(files_computer), "/".into());
    }
    places.retain(|place| place.folder.is_dir());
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
