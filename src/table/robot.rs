//! Plays the computer's seats, on a thread of its own.

use super::Table;

/// Plays for as long as it lives.
pub struct Robot;

impl Robot {
    /// `paced` makes it pause as a person would.
    pub fn start(_table: Table, _paced: bool) -> Self {
        Self
    }
}
