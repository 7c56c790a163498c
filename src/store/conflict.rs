//! Conflict copies: what a sync tool, or Parlour, leaves when a file was changed in two places.

use std::path::{Path, PathBuf};

use super::disk;

pub fn name_for_copy(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    disk::free_path(&path.with_file_name(format!("{stem} (conflict).ron")))
}

/// The file that `path` is named after. Every sync tool adds to the name, each in its own way:
/// `set (conflicted copy).ron`, `set.sync-conflict-1.ron`, `set-LAPTOP.ron`, `set 2.ron`.
pub fn original_of(path: &Path) -> Option<PathBuf> {
    let stem = path.file_stem()?.to_str()?;
    let ends = stem.match_indices(|c: char| !c.is_alphanumeric()).map(|(end, _)| end);
    ends.map(|end| path.with_file_name(format!("{}.ron", &stem[..end]))).find(|it| it.exists())
}
