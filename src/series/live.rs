//! Either game in play, and the moves that are sent to it.

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::record::{Record, Setup};
use crate::base::id::{GameId, PlayerId};
use crate::games::mystery::{self, BySide, Side};
use crate::games::split;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Actor {
    /// The shared screen, which may move for anybody.
    Host,
    /// A phone or the computer, which may move only for its own seat.
    Player(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Mystery(Side, mystery::Move),
    Split(split::Move),
}

/// A move on its way to the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Sent {
    pub by: Actor,
    /// The sender's own counter, which must pass that of their last accepted move in this game.
    pub count: u32,
    pub game: GameId,
    /// The turn that the sender was looking at.
    pub turn: u32,
    pub action: Action,
}

impl Action {
    pub(super) fn keeps(&self) -> bool {
        match self {
            Self::Mystery(_, action) => action.keeps(),
            Self::Split(action) => action.keeps(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Live {
    Mystery { seats: BySide<PlayerId>, game: Box<mystery::Game> },
    Split(Box<split::Game>),
}

impl Live {
    /// The game before its first move.
    pub fn new(setup: &Setup) -> Result<Self, Refusal> {
        match setup {
            Setup::Mystery { rules, seats, deal, cast } => {
                let hands = BySide::from_fn(|side| deal[side].open());
                let game = Box::new(mystery::Game::new(cast.clone(), *rules, hands)?);
                Ok(Self::Mystery { seats: *seats, game })
            }
            Setup::Split { rules, seats } => {
                Ok(Self::Split(Box::new(split::Game::new(rules.clone(), seats)?)))
            }
            Setup::Away => Err(Refusal::NoGame),
        }
    }

    /// The game after its last move.
    pub fn replay(record: &Record) -> Result<Self, Refusal> {
        let mut live = Self::new(&record.setup)?;
        record.actions().try_for_each(|action| live.apply(action))?;
        Ok(live)
    }

    pub fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        match (self, action) {
            (Self::Mystery { game, .. }, Action::Mystery(side, it)) => Ok(game.apply(*side, it)?),
            (Self::Split(game), Action::Split(it)) => Ok(game.apply(it)?),
            _ => Err(Refusal::Stale),
        }
    }

    pub fn turn(&self) -> u32 {
        match self {
            Self::Mystery { game, .. } => game.view().turn,
            Self::Split(game) => game.view().turn,
        }
    }

    pub fn players(&self) -> Vec<PlayerId> {
        match self {
            Self::Mystery { seats, .. } => vec![seats.first, seats.second],
            Self::Split(game) => game.view().seats.iter().map(|seat| seat.player).collect(),
        }
    }

    /// `None` until the game is over, and empty if it ended before anybody scored.
    pub fn winners(&self) -> Option<Vec<PlayerId>> {
        match self {
            Self::Mystery { seats, game } => Some(vec![seats[game.view().ending()?.winner]]),
            Self::Split(game) => {
                (game.view().stage == split::Stage::Over).then(|| game.view().leaders())
            }
        }
    }

    /// The one player, besides the host, who may make this move.
    pub(super) fn owner(&self, action: &Action) -> Option<PlayerId> {
        match (self, action) {
            (Self::Mystery { seats, .. }, Action::Mystery(side, _)) => Some(seats[*side]),
            (_, Action::Split(action)) => action.owner(),
            _ => None,
        }
    }
}
