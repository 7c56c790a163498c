//! What is offered to a child who cannot read, and what the app does for them.

use super::{Clue, Move, Question, Side, Topic, View};
use crate::faces::cast::FeatureId;
use crate::faces::traits::{Join, Scope};

/// With this many faces up, or fewer, a press on one is a guess.
const FEW: usize = 4;

/// A question that one press on a picture asks.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    pub fn is_time_to_guess(&self, side: Side) -> bool {
        self.standing(side).len() <= FEW || self.offers(side).is_empty()
    }

    /// A little one's frames go down, and then their turn passes, with no press.
    pub fn move_for_little_one(&self) -> Option<Move> {
        let (question, _) = self.fresh_answer().filter(|_| self.rules.is_little(self.mover))?;
        question.topic.faces(&self.cast)?;
        let is_flipped = self.down[self.mover] == self.flipped_for(self.mover);
        Some(if is_flipped { Move::Done } else { Move::FlipForMe })
    }
}
