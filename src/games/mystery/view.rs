//! All that is public about a game. It has no place for a card until the game is over.

use std::sync::Arc;

use super::{BySide, Deduction, Hand, Question, Rules, Side, Topic};
use crate::faces::cast::Cast;
use crate::faces::mask::{Faces, Place};
use crate::games::Edition;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub edition: Edition,
    pub cast: Arc<Cast>,
    pub rules: Rules,
    /// Goes up whenever a move made earlier would no longer mean the same.
    pub turn: u32,
    /// Whose turn it is, also while the opponent answers.
    pub mover: Side,
    pub stage: Stage,
    /// The frames that each side has flipped down, rightly or wrongly.
    pub down: BySide<Faces>,
    /// What each side can know about the other's hand.
    pub knows: BySide<Deduction>,
    /// Whose muddled board has been started afresh already.
    pub restarted: BySide<bool>,
    pub log: Vec<LogLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The private look at the deal, with who has had theirs.
    Looking(BySide<bool>),
    /// The mover asks or guesses.
    Asking,
    Answering(Question),
    /// The log's last line has the answer.
    Flipping,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    pub side: Side,
    pub said: Said,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Said {
    Asked {
        question: Question,
        yes: bool,
    },
    /// A wrong guess that cost only the turn.
    Missed(Hand),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub winner: Side,
    pub how: How,
    pub hands: BySide<Hand>,
    pub slips: Vec<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    RightGuess,
    WrongGuess(Hand),
    Conceded,
}

/// A right face that the loser had flipped down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub face: Place,
    /// The loser's latest line in the log at the time, if they had one.
    pub after: Option<usize>,
}

impl View {
    pub fn standing(&self, side: Side) -> Faces {
        self.cast.all() - self.down[side]
    }

    /// The only hand that is left standing, if flipping `place` would spoil it with no cause.
    pub fn last_standing(&self, side: Side, place: Place) -> Option<Hand> {
        let standing = self.standing(side);
        let is_last = standing.len() == self.rules.variant.hand_size() && standing.contains(place);
        (is_last && !self.ruled_out(side).contains(place)).then(|| standing.into())
    }

    /// The faces that the answers to this side's questions rule out.
    pub fn ruled_out(&self, side: Side) -> Faces {
        self.cast.all() - self.knows[side].faces()
    }

    /// The frames that are down after "Flip them for me". A muddled board starts afresh, once.
    pub fn flipped_for(&self, side: Side) -> Faces {
        let afresh = self.knows[side].is_muddled() && !self.restarted[side];
        let kept = if afresh { Faces::NONE } else { self.down[side] };
        kept | self.ruled_out(side)
    }

    /// Shows what the answers rule out in place of flips that were made in private.
    pub fn hide_flips(&mut self, side: Side) {
        self.down[side] = self.ruled_out(side);
    }

    /// The side that the game is waiting for.
    pub fn waiting_for(&self) -> Option<Side> {
        match &self.stage {
            Stage::Looking(ready) => ready.side_of(&false),
            Stage::Asking | Stage::Flipping => Some(self.mover),
            Stage::Answering(_) => Some(self.mover.other()),
            Stage::Over(_) => None,
        }
    }

    pub fn ending(&self) -> Option<&Ending> {
        let Stage::Over(ending) = &self.stage else { return None };
        Some(ending)
    }

    /// The question and answer that the mover is flipping for.
    pub fn fresh_answer(&self) -> Option<(&Question, bool)> {
        match (&self.stage, &self.log.last()?.said) {
            (Stage::Flipping, Said::Asked { question, yes }) => Some((question, *yes)),
            _ => None,
        }
    }

    /// Whether the fresh answer can be taken back, as one to the asker's own words can.
    pub fn may_take_back(&self) -> bool {
        self.fresh_answer().is_some_and(|(asked, _)| matches!(asked.topic, Topic::OwnWords(_)))
    }

    /// This side's questions and their answers, oldest first.
    pub fn answers(&self, side: Side) -> impl Iterator<Item = (&Question, bool)> {
        let own = self.log.iter().filter(move |line| line.side == side);
        own.filter_map(|line| match &line.said {
            Said::Asked { question, yes } => Some((question, *yes)),
            Said::Missed(_) => None,
        })
    }
}
