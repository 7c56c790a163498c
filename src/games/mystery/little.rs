//! What is offered to a child who cannot read, and what the app does for them.

use serde::Serialize;

use super::{Clue, Move, Question, Side, Stage, Topic, View};
use crate::faces::cast::FeatureId;
use crate::faces::mask::Faces;
use crate::faces::traits::{Join, Scope};

/// With this many faces up, or fewer, a press on one is a guess.
const FEW: usize = 4;
const ON_A_PAGE: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LittleTurn {
    /// The questions that still help, the most telling first.
    pub pages: Vec<Vec<Offer>>,
    /// The faces on which a press is a guess.
    pub guesses: Faces,
}

/// A question that one press on a picture asks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub feature: FeatureId,
    pub scope: Scope,
}

impl Offer {
    pub fn question(self) -> Question {
        Question { topic: Topic::Traits(Join::Any, vec![self.feature]), scope: self.scope }
    }
}

impl View {
    /// The questions whose answer is still in doubt, the most telling first.
    pub fn offers(&self, side: Side) -> Vec<Offer> {
        let knows = &self.knows[side];
        let best = self.cast.features().filter_map(|(feature, about)| {
            let rarer_answers = |&scope: &Scope| {
                let yeses = knows.count(Clue { faces: about.faces, scope, yes: true });
                (yeses.min(knows.hands().len() - yeses), Offer { feature, scope })
            };
            self.rules.variant.scopes().iter().map(rarer_answers).max_by_key(|(count, _)| *count)
        });
        let mut best: Vec<_> = best.filter(|(count, _)| *count > 0).collect();
        best.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
        best.into_iter().map(|(_, offer)| offer).collect()
    }

    pub(super) fn little_turn(&self, side: Side) -> LittleTurn {
        let (offers, standing) = (self.offers(side), self.standing(side));
        let is_time = standing.len() <= FEW || offers.is_empty();
        LittleTurn {
            pages: offers.chunks(ON_A_PAGE).map(Vec::from).collect(),
            guesses: if is_time { standing } else { Faces::NONE },
        }
    }

    /// A little one's frames go down, and then their turn passes, with no press.
    pub fn move_for_little_one(&self) -> Option<Move> {
        let side = Some(self.mover).filter(|&side| self.rules.is_little(side))?;
        if self.stage == Stage::Asking && !self.aloud {
            // After flipping by themselves, aloud, they may have nothing left to guess.
            let (knows, standing) = (&self.knows[side], self.standing(side));
            let can_win = knows.hands().iter().any(|hand| hand.faces().is_within(standing));
            return (!can_win).then(|| Move::FlipUp(knows.faces()));
        }
        let (question, _) = self.fresh_answer()?;
        question.topic.faces(&self.cast)?;
        let is_flipped = self.down[side] == self.flipped_for(side);
        Some(if is_flipped { Move::Done } else { Move::FlipForMe })
    }
}
