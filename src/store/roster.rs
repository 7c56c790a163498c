//! The players that a household remembers.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::migrate::Format;
use crate::base::version::Version;
use crate::series::player::Player;
use crate::words::say;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub version: Version<1>,
    pub players: Vec<Player>,
}

impl Format for Roster {}

impl Document for Roster {
    fn kind() -> &'static str {
        say!(file_kind_players)
    }
}

impl Roster {
    /// Adds a player, or replaces the one with the same id. A stand-in is nobody to remember.
    pub fn remember(&mut self, player: Player) {
        match self.players.iter_mut().find(|known| known.id == player.id) {
            Some(known) => *known = player,
            None if player.is_stand_in() => {}
            None => self.players.push(player),
        }
    }
}
