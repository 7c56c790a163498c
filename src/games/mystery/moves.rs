//! What a side can do, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::{Hand, MAX_OWN_WORDS, Question};
use crate::faces::mask::Faces;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Has had a private look at the deal.
    Ready,
    Ask(Question),
    /// Takes back a question that has no answer yet.
    Withdraw,
    Answer(bool),
    /// Overrules a home-made set's tags.
    Insist(bool),
    /// Takes back the answer to a question in the asker's own words.
    TakeBack,
    FlipDown(Faces),
    FlipUp(Faces),
    /// Flips down all that the answers rule out.
    FlipForMe,
    /// Ends the turn.
    Done,
    Guess(Hand),
    Concede,
}

impl Move {
    /// Whether it is just as good in a later turn than the one that it was made in.
    pub fn keeps(&self) -> bool {
        matches!(self, Self::Ready | Self::FlipDown(_) | Self::FlipUp(_) | Self::Concede)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("That can’t be done just now.")]
    NotNow,
    #[error("Look again!")]
    LookAgain,
    #[error("That is about a face or trait that is not on the board.")]
    NotOnBoard,
    #[error("“Both” and “either” belong to the Challenge, where every question needs one.")]
    WrongScope,
    #[error("A question can have at most {MAX_OWN_WORDS} characters.")]
    LongQuestion,
    #[error("A guess names one face, or two in the Challenge.")]
    WrongGuessSize,
    #[error("Those cards cannot have been dealt from this board.")]
    ImpossibleDeal,
}
