//! The hall of fame.

use std::path::Path;

use crate::id::GameId;
use crate::ui::prelude::*;

pub fn open(_app: &mut App) {}

/// Steps through one past game of the series saved at `path`.
pub fn open_game(_app: &mut App, _path: &Path, _game: GameId) {}

/// Backing up and restoring.
pub fn open_backup(_app: &mut App) {}
