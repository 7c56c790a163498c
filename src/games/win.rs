//! Who wins, or shares the win, in any game.

use crate::words::{self, say};

/// On a phone, more names than this are counted, not listed.
pub const MOST_NAMES: usize = 3;

/// As the room is told it.
pub fn to_room(winners: &[&str]) -> String {
    say!(win_to_room, count = winners.len(), names = words::all_of(winners))
}

/// As one player is told it.
pub fn to_player(winners: &[&str], has_won: bool) -> String {
    match winners.len() {
        count if has_won => say!(win_to_winner, count),
        count @ ..=MOST_NAMES => say!(win_to_loser, count, names = words::all_of(winners)),
        count => say!(win_shared_by_many, count),
    }
}
