//! The coach: a chance of winning, a hint, and a review.

use crate::mystery::{BySide, Hand, Question, Side, View};
use crate::series::player::Player;
use crate::ui::prelude::*;

/// A hint that the player has asked to have set up for them.
pub enum Suggestion {
    Ask(Question),
    Guess(Hand),
}

#[derive(Default)]
pub struct Coach {}

impl Coach {
    /// Shown in place of the log once "Coach" is pressed. `side` is the one whose board is shown.
    pub fn ui(
        &mut self,
        _ui: &mut Ui,
        _rect: Rect,
        _view: &View,
        _players: BySide<&Player>,
        _side: Side,
    ) -> Option<Suggestion> {
        None
    }
}

/// Opens the review of a finished game.
pub fn open_review(_app: &mut App, _view: &View, _players: BySide<&Player>) {}
