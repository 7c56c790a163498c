//! What goes over the socket, as JSON. assets/phone/types.d.ts says the same for the page.

use serde::{Deserialize, Serialize};

use super::scene::{Preview, View};
use crate::base::id::{GameId, PlayerId};
use crate::games::mystery;
use crate::games::split::question::{Choice, Question};
use crate::series::{self, player::BadName};

/// From a phone. All but `Beat` get one reply, after any view that they changed.
#[derive(Debug, Deserialize)]
pub enum Said {
    Beat,
    Sit(PlayerId),
    AddName(String),
    /// Takes one of the faces on offer, counted from 0.
    Face(usize),
    /// Gives up a seat, or stops asking for one.
    Stand,
    /// Joins the series on the table.
    Join,
    Play(Stamp, Deed),
    /// Asks how a question would read.
    Preview(mystery::Question),
    /// Asks for a question from the packs.
    Draw,
}

/// Says whose move it is and when it was made, so that a repeated or late one cannot land.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stamp {
    pub seat: PlayerId,
    pub game: GameId,
    pub turn: u32,
    pub count: u32,
}

/// A move. It has no place for a player or a side: those come from the phone's seat.
#[derive(Debug, Deserialize)]
pub enum Deed {
    Mystery(mystery::Move),
    Ask(Question),
    Vote(Choice),
    StepOut,
    StepIn,
}

/// To a phone.
#[derive(Serialize)]
#[serde(tag = "kind")]
pub enum Told {
    Beat,
    View(Box<View>),
    /// `count` is that of the move, if it was one.
    Done {
        count: Option<u32>,
    },
    Refused {
        count: Option<u32>,
        why: String,
        may_insist: bool,
    },
    Preview(Preview),
    Drawn {
        question: Question,
    },
    /// The socket's last message.
    Bye {
        reason: Parting,
        why: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
pub enum Parting {
    #[error("The host has removed this phone.")]
    Removed,
    #[error("Parlour is open in another tab.")]
    Replaced,
    #[error("That was too much at once.")]
    TooFast,
    #[error("That message was too long, or damaged.")]
    Garbled,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Parlour could not read that. Reload the page.")]
    Unreadable,
    #[error("Choose who you are first.")]
    NoSeat,
    #[error("You have a seat already.")]
    Seated,
    #[error("The host has locked the room.")]
    Locked,
    #[error("That is enough new names for one evening. Ask the host to add yours.")]
    TooManyNames,
    #[error("There is nothing to join just now.")]
    NothingToJoin,
    #[error("There are no questions to draw.")]
    NoQuestions,
    #[error(transparent)]
    Name(#[from] BadName),
    #[error(transparent)]
    Table(#[from] series::Refusal),
}

impl Told {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages hold only what JSON can write")
    }
}

impl From<Parting> for Told {
    fn from(reason: Parting) -> Self {
        Self::Bye { reason, why: reason.to_string() }
    }
}
