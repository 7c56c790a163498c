//! Either game in play, and the moves that are sent to it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::house::HouseRules;
use super::record::{Record, Setup};
use super::{Refusal, Seats};
use crate::base::id::{GameId, PlayerId};
use crate::games::mystery::{self, Assist, BySide, Side};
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
    pub fn in_mystery(&self) -> Option<(Side, &mystery::Move)> {
        let Self::Mystery(side, action) = self else { return None };
        Some((*side, action))
    }

    pub fn in_split(&self) -> Option<&split::Move> {
        let Self::Split(action) = self else { return None };
        Some(action)
    }

    /// How long the computer waits before making it.
    pub fn pause(&self) -> Duration {
        match self {
            Self::Mystery(_, action) => action.pause(),
            Self::Split(_) => Duration::ZERO,
        }
    }

    /// Keeps a choice that later games of the series begin with.
    pub(super) fn remember_in(&self, house: &mut HouseRules) {
        if let Some((_, mystery::Move::AskAloud(aloud))) = self.in_mystery() {
            house.with_pictures = !aloud;
        }
    }

    pub(super) fn outlasts_turn(&self) -> bool {
        match self {
            Self::Mystery(_, action) => action.outlasts_turn(),
            Self::Split(action) => action.outlasts_turn(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Live {
    Mystery { seats: Seats, game: Box<mystery::Game> },
    Split(Box<split::Game>),
}

impl Live {
    /// The game before its first move.
    pub fn new(record: &Record) -> Result<Self, Refusal> {
        record.check_edition()?;
        match &record.setup {
            Setup::Mystery { rules, seats, deal, cast } => {
                let hands = BySide::from_fn(|side| deal[side].open());
                let game = mystery::Game::new(record.edition, cast.clone(), *rules, hands)?;
                Ok(Self::Mystery { seats: seats.clone(), game: game.into() })
            }
            Setup::Split { rules, seats } => {
                Ok(Self::Split(split::Game::new(record.edition, rules.clone(), seats)?.into()))
            }
            Setup::Away => Err(Refusal::NoGame),
        }
    }

    /// The game after its last move.
    pub fn replay(record: &Record) -> Result<Self, Refusal> {
        let mut live = Self::new(record)?;
        record.actions().try_for_each(|action| live.apply(action))?;
        Ok(live)
    }

    pub fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        match self {
            Self::Mystery { game, .. } => {
                let (side, action) = action.in_mystery().ok_or(Refusal::Stale)?;
                Ok(game.apply(side, action)?)
            }
            Self::Split(game) => Ok(game.apply(action.in_split().ok_or(Refusal::Stale)?)?),
        }
    }

    /// What is public, if the game is Mystery Faces.
    pub fn board(&self) -> Option<&mystery::View> {
        match self {
            Self::Mystery { game, .. } => Some(game.view()),
            Self::Split(_) => None,
        }
    }

    /// What is public, if the game is Three-Way Split.
    pub fn poll(&self) -> Option<&split::View> {
        match self {
            Self::Mystery { .. } => None,
            Self::Split(game) => Some(game.view()),
        }
    }

    pub fn turn(&self) -> u32 {
        match self {
            Self::Mystery { game, .. } => game.view().turn,
            Self::Split(game) => game.view().turn,
        }
    }

    /// Everybody who has a seat, even if they sit the game out.
    pub fn seated(&self) -> Vec<PlayerId> {
        match self {
            Self::Mystery { seats, .. } => seats.everybody(),
            Self::Split(game) => game.view().seats.iter().map(|seat| seat.player).collect(),
        }
    }

    /// Those who can win or lose it.
    pub fn took_part(&self) -> Vec<PlayerId> {
        match self {
            Self::Mystery { .. } => self.seated(),
            Self::Split(game) => game.view().took_part(),
        }
    }

    /// `None` until the game is over, and empty if it ended before anybody scored.
    pub fn winners(&self) -> Option<Vec<PlayerId>> {
        match self {
            Self::Mystery { seats, game } => {
                Some(seats.team(game.view().ending()?.winner).collect())
            }
            Self::Split(game) => {
                (game.view().stage == split::Stage::Over).then(|| game.view().leaders())
            }
        }
    }

    /// The players, besides the host, who may make this move.
    pub(super) fn owners(&self, action: &Action) -> Vec<PlayerId> {
        match self {
            Self::Mystery { seats, .. } => {
                action.in_mystery().into_iter().flat_map(|(side, _)| seats.team(side)).collect()
            }
            Self::Split(_) => Vec::from_iter(action.in_split().and_then(split::Move::owner)),
        }
    }

    /// The move that the app makes for a little one, after a pause.
    pub fn unattended_move(&self) -> Option<Action> {
        let view = self.board()?;
        Some(Action::Mystery(view.mover, view.move_for_little_one()?))
    }

    /// Whom this move needs to be a person in the series, and the refusal if they are not.
    pub(super) fn person_needed(&self, action: &Action) -> Option<(PlayerId, Refusal)> {
        match self {
            Self::Mystery { seats, .. } => {
                let (side, _) = action.in_mystery().filter(|(_, it)| it.needs_a_person())?;
                Some((seats.captain(side.other()), Refusal::OwnWordsToComputer))
            }
            Self::Split(_) => Some((action.in_split()?.newcomer()?, Refusal::Stranger)),
        }
    }

    /// The move that the app would make for a player, once `last` has been applied.
    pub(super) fn help_after(&self, last: &Action, assist: Assist) -> Option<Action> {
        match self {
            Self::Mystery { game, .. } => {
                let (side, last) = last.in_mystery()?;
                Some(Action::Mystery(side.other(), game.help_after(last, assist)?))
            }
            Self::Split(_) => None,
        }
    }
}
