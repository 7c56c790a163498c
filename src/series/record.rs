//! One game as a save holds it: its rules, its deal, its moves and its outcome.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Action, Actor};
use crate::base::id::{GameId, PlayerId};
use crate::base::scramble::Secret;
use crate::faces::cast::Cast;
use crate::games::mystery::{self, BySide, Hand, Variant};
use crate::games::split;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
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
    /// Empty for a game played away from the computer, unless only two could have played it.
    pub players: Vec<PlayerId>,
    pub winners: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setup {
    Mystery {
        rules: mystery::Rules,
        seats: BySide<PlayerId>,
        deal: BySide<Secret<Hand>>,
        cast: Arc<Cast>,
    },
    Split {
        rules: split::Rules,
        /// Those who began it. Latecomers are in the moves.
        seats: Vec<PlayerId>,
    },
    /// Played away from the computer.
    Away,
}

/// An accepted move: who sent it, their own counter, its turn, and what it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMove(pub Actor, pub u32, pub u32, pub Action);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Mystery(Variant),
    Split,
    Away,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mystery(Variant::Classic) => "Mystery Faces",
            Self::Mystery(Variant::Challenge) => "Mystery Faces Challenge",
            Self::Split => "Three-Way Split",
            Self::Away => "A game on a real board",
        }
    }
}

impl Record {
    /// The result, if the game counts.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.status {
            Status::Finished(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn kind(&self) -> Kind {
        match &self.setup {
            Setup::Mystery { rules, .. } => Kind::Mystery(rules.variant),
            Setup::Split { .. } => Kind::Split,
            Setup::Away => Kind::Away,
        }
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.moves.iter().map(|SavedMove(.., action)| action)
    }
}
