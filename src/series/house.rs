//! How a series likes its next games played. Each game keeps its own copy of its rules.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::base::id::PlayerId;
use crate::faces::mask::USUAL_BOARD;
use crate::faces::set::{FaceId, SetId};
use crate::games::mystery::{self, BySide, Variant};
use crate::games::split;

/// Who starts when two players meet again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Starter {
    #[default]
    Younger,
    InTurn,
    Loser,
}

/// Where a game's faces come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    /// `None` for the built-in set.
    pub set: Option<SetId>,
    pub size: usize,
    /// The faces that the players picked. With none, `size` faces are dealt.
    pub picked: BTreeSet<FaceId>,
}

impl Default for Board {
    fn default() -> Self {
        Self { set: None, size: USUAL_BOARD, picked: BTreeSet::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    pub variant: Variant,
    pub two_decks: bool,
    pub board: Board,
    pub starter: Starter,
    /// Whose wrong guess costs only the turn.
    pub forgiven: BTreeSet<PlayerId>,
    /// Each pair whose ages set-up has asked about, the younger first.
    pub younger: BTreeSet<(PlayerId, PlayerId)>,
    pub split: split::Rules,
}

impl HouseRules {
    pub fn mystery(&self, seats: BySide<PlayerId>) -> mystery::Rules {
        mystery::Rules {
            variant: self.variant,
            two_decks: self.two_decks,
            forgiven: BySide::from_fn(|side| self.forgiven.contains(&seats[side])),
        }
    }

    pub fn set_younger(&mut self, younger: PlayerId, older: PlayerId) {
        self.younger.remove(&(older, younger));
        self.younger.insert((younger, older));
    }

    /// The pair with the younger first, or as given if nobody has said. The computer is older.
    pub fn by_age(&self, [a, b]: [&super::player::Player; 2]) -> BySide<PlayerId> {
        let swap = (b.is_human() && !a.is_human()) || self.younger.contains(&(b.id, a.id));
        let (first, second) = if swap { (b.id, a.id) } else { (a.id, b.id) };
        BySide { first, second }
    }
}
