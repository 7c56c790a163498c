//! The household's question packs and their editor.

use crate::split::pack::PackId;
use crate::split::question::Question;
use crate::ui::prelude::*;

#[derive(Default)]
pub struct Packs {}

pub fn open(_app: &mut App) {}

/// Set-up's rows for choosing packs, in a column's flow. None stands for the built-in pack.
pub fn choose(_ui: &mut Ui, _app: &mut App, _chosen: &mut Vec<PackId>) {}

/// Called every frame of a poll game: keeps `Table::set_questions` true to the game's packs.
pub fn supply(_app: &mut App, _chosen: &[PackId]) {}

/// "Keep this question", filling `rect` on a reveal.
pub fn keep_button(_ui: &mut Ui, _rect: Rect, _app: &mut App, _question: &Question) {}
