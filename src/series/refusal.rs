//! Why a move or an order was refused.

use super::player::BadName;
use super::{MAX_TARGET, MAX_TITLE};
use crate::games::mystery;
use crate::games::split;
use crate::games::split::MAX_PLAYERS;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("No game is under way.")]
    NoGame,
    #[error("Finish or abandon the game under way first.")]
    GameUnderWay,
    #[error("This championship has its Champion.")]
    Crowned,
    #[error("That has been counted already.")]
    Repeat,
    #[error("Too late: the game has moved on.")]
    Stale,
    #[error("That is somebody else’s move.")]
    NotYours,
    #[error("That player is not in this series.")]
    Stranger,
    #[error("Mystery Faces needs two different players.")]
    NeedsTwo,
    #[error("A series has room for {MAX_PLAYERS} players at a time.")]
    Full,
    #[error("Choose who won.")]
    NoWinner,
    #[error("Only a win that was entered by hand can be taken back.")]
    NotEntered,
    #[error("The computer can’t answer a question in your own words.")]
    OwnWordsToComputer,
    #[error("A series needs a name of 1 to {MAX_TITLE} characters.")]
    BadTitle,
    #[error("The target is from 1 to {MAX_TARGET} wins.")]
    BadTarget,
    #[error(transparent)]
    Name(#[from] BadName),
    #[error(transparent)]
    Mystery(#[from] mystery::Refusal),
    #[error(transparent)]
    Split(#[from] split::Refusal),
}
