//! One game as a save holds it: its rules, its deal, its moves and its outcome.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Action, Actor, Refusal, Seats};
use crate::base::id::{GameId, PlayerId};
use crate::base::scramble::Secret;
use crate::faces::cast::Cast;
use crate::games::mystery::{self, BySide, Hand, Variant};
use crate::games::{Edition, hunt, split};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    /// The id that it began with, if two copies of it were played on in different ways.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork_of: Option<GameId>,
    #[serde(default)]
    pub edition: Edition,
    pub status: Status,
    pub setup: Setup,
    pub moves: Vec<SavedMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    UnderWay,
    Finished(Outcome),
    /// Left unscored.
    Abandoned,
    /// Entered by mistake.
    TakenBack(Outcome),
}

/// Standings come from these alone, so that no change to the rules can uncrown anyone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub at: Timestamp,
    /// Who took part. Empty for a game on a real board whose losers are not known.
    #[serde(deserialize_with = "each_once")]
    pub players: Vec<PlayerId>,
    #[serde(deserialize_with = "each_once")]
    pub winners: Vec<PlayerId>,
    /// In place of winners, for a hunt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marks: Option<hunt::Marks>,
}

/// One game is one win or one loss, however often an edited save lists a player.
fn each_once<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<PlayerId>, D::Error> {
    let (mut players, mut seen) = (Vec::deserialize(stored)?, BTreeSet::new());
    players.retain(|&player: &PlayerId| seen.insert(player));
    Ok(players)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setup {
    Mystery {
        rules: mystery::Rules,
        seats: Seats,
        deal: BySide<Secret<Hand>>,
        cast: Arc<Cast>,
    },
    Split {
        rules: split::Rules,
        /// Those who began it. Latecomers are in the moves.
        seats: Vec<PlayerId>,
    },
    Hunt {
        /// Those who began it, in the order of asking.
        seats: Vec<PlayerId>,
        deal: hunt::Deal,
        hints: bool,
    },
    /// Played away from the computer.
    Away,
}

/// An accepted move: who sent it, their own counter, its turn, and what it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMove(pub Actor, pub u32, pub u32, pub Action);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Mystery(Variant),
    Split,
    Hunt,
    /// A hunt of Today's faces.
    Today,
    Away,
}

impl Record {
    pub fn new(setup: Setup, status: Status, rng: &mut impl rand::Rng) -> Self {
        let id = GameId::random(rng);
        Self { id, fork_of: None, edition: Edition::LATEST, status, setup, moves: Vec::new() }
    }

    /// What every copy of the series knows it by.
    pub fn original(&self) -> GameId {
        self.fork_of.unwrap_or(self.id)
    }

    /// The result, if the game counts.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.status {
            Status::Finished(outcome) => Some(outcome),
            Status::UnderWay | Status::Abandoned | Status::TakenBack(_) => None,
        }
    }

    /// Refuses a game that was played by rules that this program does not know.
    pub fn check_edition(&self) -> Result<(), Refusal> {
        if self.edition > Edition::LATEST { Err(Refusal::NewerRules(self.edition)) } else { Ok(()) }
    }

    pub fn kind(&self) -> GameKind {
        match &self.setup {
            Setup::Mystery { rules, .. } => GameKind::Mystery(rules.variant),
            Setup::Split { .. } => GameKind::Split,
            Setup::Hunt { deal: hunt::Deal::Day(_), .. } => GameKind::Today,
            Setup::Hunt { .. } => GameKind::Hunt,
            Setup::Away => GameKind::Away,
        }
    }

    /// The day of a go at Today's faces.
    pub fn day(&self) -> Option<hunt::Day> {
        let Setup::Hunt { deal, .. } = &self.setup else { return None };
        deal.day()
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.moves.iter().map(|SavedMove(.., action)| action)
    }
}
