//! How a series likes its next games played. Each game keeps its own copy of its rules.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Seats;
use super::player::Player;
use crate::base::id::PlayerId;
use crate::faces::mask::USUAL_BOARD;
use crate::faces::set::{FaceId, SetId};
use crate::games::mystery::{self, BySide, Help, Side, Variant};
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
    /// For those who have chosen.
    pub help: BTreeMap<PlayerId, Help>,
    /// Whether people begin with pictures, and not aloud.
    pub with_pictures: bool,
    pub no_coach: bool,
    pub split: split::Rules,
}

impl HouseRules {
    /// Only `people` can ask aloud, and a little one's frames need answers that the app has heard.
    pub fn mystery(&self, seats: &Seats, people: bool) -> mystery::Rules {
        let help = BySide::from_fn(|side| self.help_for(seats.team(side)));
        let is_little = |side| help[side] == Help::LittleOne;
        let is_forgiven = |side| seats.team(side).all(|id| self.forgiven.contains(&id));
        mystery::Rules {
            variant: self.variant,
            two_decks: self.two_decks,
            forgiven: BySide::from_fn(|side| is_little(side) || is_forgiven(side)),
            help,
            aloud: people && !self.with_pictures && !Side::BOTH.into_iter().any(is_little),
            no_coach: self.no_coach,
        }
    }

    pub fn help_of(&self, player: PlayerId) -> Help {
        self.help.get(&player).copied().unwrap_or_default()
    }

    /// A team whose members differ gets hints.
    fn help_for(&self, team: impl Iterator<Item = PlayerId>) -> Help {
        team.map(|id| self.help_of(id))
            .reduce(|a, b| if a == b { a } else { Help::Hints })
            .unwrap_or_default()
    }

    pub fn set_younger(&mut self, younger: PlayerId, older: PlayerId) {
        self.younger.remove(&(older, younger));
        self.younger.insert((younger, older));
    }

    /// The pair with the younger first, if anybody has said. The computer is older.
    pub fn by_age(&self, [a, b]: [&Player; 2]) -> Option<Seats> {
        let is_younger = |a: &Player, b: &Player| {
            (a.is_human() && !b.is_human()) || self.younger.contains(&(a.id, b.id))
        };
        let mut orders = [(a, b), (b, a)].into_iter();
        orders.find(|(a, b)| is_younger(a, b)).map(|(a, b)| Seats::pair(a.id, b.id))
    }
}
