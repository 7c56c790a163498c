//! A past game as steps to go through, each with its own words.

mod board;
mod poll;

use crate::base::id::PlayerId;
use crate::series::record::{Record, Status};
use crate::series::{Action, Live, Series};
pub use board::BoardReplay;
pub use poll::{PollReplay, PollScene};

#[derive(Clone, Debug, PartialEq)]
pub struct Step<Scene> {
    pub words: String,
    pub scene: Scene,
}

/// Has at least one step.
#[derive(Clone, Debug, PartialEq)]
pub enum Replay {
    Board(BoardReplay),
    Poll(Box<PollReplay>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoReplay {
    #[error("This game is still under way, so its cards and votes are secret.")]
    UnderWay,
    #[error("Only the result of this game is known.")]
    NoMoves,
}

impl Replay {
    pub fn of(series: &Series, record: &Record) -> Result<Self, NoReplay> {
        if record.status == Status::UnderWay {
            return Err(NoReplay::UnderWay);
        }
        let replay = match Live::new(&record.setup).map_err(|_| NoReplay::NoMoves)? {
            Live::Mystery { seats, game } => {
                let moves = record.actions().filter_map(|action| match action {
                    Action::Mystery(side, it) => Some((*side, it)),
                    Action::Split(_) => None,
                });
                board::replay(series, seats, *game, moves).map(Self::Board)
            }
            Live::Split(game) => {
                let moves = record.actions().filter_map(|action| match action {
                    Action::Split(it) => Some(it),
                    Action::Mystery(..) => None,
                });
                poll::replay(series, *game, moves).map(|poll| Self::Poll(poll.into()))
            }
        };
        replay.ok_or(NoReplay::NoMoves)
    }

    pub fn steps(&self) -> usize {
        match self {
            Self::Board(replay) => replay.steps.len(),
            Self::Poll(replay) => replay.steps.len(),
        }
    }

    pub fn words(&self, step: usize) -> &str {
        match self {
            Self::Board(replay) => &replay.steps[step].words,
            Self::Poll(replay) => &replay.steps[step].words,
        }
    }
}

const UNFINISHED: &str = "The game was left here, unscored.";

fn name(series: &Series, id: PlayerId) -> &str {
    series.player(id).map_or("Somebody", |player| &player.name)
}
