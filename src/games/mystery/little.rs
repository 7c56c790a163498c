//! What is offered to a child who cannot read, and what the app does for them.

use std::time::Duration;

use serde::Serialize;

use super::{Clue, Deduction, Hand, Move, Question, Side, Stage, Topic, Variant, View};
use crate::faces::cast::{Cast, FeatureId};
use crate::faces::mask::Faces;
use crate::faces::traits::{Join, Scope};

/// With this many faces up, or fewer, a press on one is a guess.
const FEW: usize = 4;
/// After this many hunches a press on a face is a guess, however few she has flipped.
const ENOUGH_HUNCHES: usize = 4;
const ON_A_PAGE: usize = 6;
/// How long a little one may leave their frames alone before the app flips the rest.
pub const TIME_TO_FLIP: Duration = Duration::from_secs(6);
/// How long a board that has been flipped stays, before its turn ends.
const TIME_TO_LOOK: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LittleTurn {
    /// The questions that still help, the most telling first.
    pub pages: Vec<Vec<Offer>>,
    /// The faces on which a press is a guess.
    pub guesses: Faces,
    pub next: LittleStep,
}

/// What the hand points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum LittleStep {
    Ask,
    /// After asking aloud.
    Flip,
    Pass,
    Guess,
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

/// The questions whose answer is still in doubt, the most telling first. Those with no picture
/// come only when there are no others.
fn offers(cast: &Cast, variant: Variant, knows: &Deduction) -> Vec<Offer> {
    let best = cast.features().filter_map(|(feature, about)| {
        let rarer_answers = |&scope: &Scope| {
            let yeses = knows.count(Clue { faces: about.faces, scope, yes: true });
            (yeses.min(knows.hands().len() - yeses), Offer { feature, scope })
        };
        variant.scopes().iter().map(rarer_answers).max_by_key(|(count, _)| *count)
    });
    let mut best: Vec<_> = best.filter(|(count, _)| *count > 0).collect();
    let is_pictured = |(_, offer): &(usize, Offer)| offer.question().topic.is_pictured(cast);
    if best.iter().any(is_pictured) {
        best.retain(is_pictured);
    }
    best.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    best.into_iter().map(|(_, offer)| offer).collect()
}

impl LittleTurn {
    pub fn with_pictures(cast: &Cast, variant: Variant, knows: &Deduction, up: Faces) -> Self {
        let pages = Vec::from_iter(offers(cast, variant, knows).chunks(ON_A_PAGE).map(Vec::from));
        match up.len() > FEW && !pages.is_empty() {
            true => Self { pages, guesses: Faces::NONE, next: LittleStep::Ask },
            false => Self { pages, guesses: up, next: LittleStep::Guess },
        }
    }
}

impl View {
    pub(super) fn little_turn(&self, side: Side) -> LittleTurn {
        let (standing, variant) = (self.standing(side), self.rules.variant);
        if self.is_hunches() {
            let next = if standing.len() > FEW { LittleStep::Ask } else { LittleStep::Guess };
            let may_guess = next == LittleStep::Guess || self.turns_taken(side) >= ENOUGH_HUNCHES;
            let guesses = if may_guess { standing } else { Faces::NONE };
            return LittleTurn { pages: Vec::new(), guesses, next };
        } else if !self.aloud {
            return LittleTurn::with_pictures(&self.cast, variant, &self.knows[side], standing);
        }
        let (guesses, next) = match standing.len() > variant.hand_size() {
            _ if self.has_used_turn() => (Faces::NONE, LittleStep::Pass),
            true => (standing, LittleStep::Flip),
            false => (standing, LittleStep::Guess),
        };
        LittleTurn { pages: Vec::new(), guesses, next }
    }

    /// The right faces that `side` has flipped down, among a few others that keep them a mystery.
    ///
    /// Saved games are replayed through this, so its choice must never change.
    pub(super) fn second_chance(&self, side: Side, right: Hand) -> Faces {
        let lost = right.faces() & self.down[side];
        let among = Vec::from_iter((self.down[side] & self.knows[side].faces() | lost).iter());
        let Some(first) = among.iter().position(|&face| lost.contains(face)) else { return lost };
        // Evenly spaced, so that where the right one lies does not give it away.
        let spaced = (0..FEW).map(|step| among[(first + step * among.len() / FEW) % among.len()]);
        lost | spaced.collect()
    }

    /// What the app does for a mover who presses nothing more, and how long it waits first.
    pub fn move_for_mover(&self, is_little: bool) -> Option<(Move, Duration)> {
        let side = self.mover;
        match self.stage {
            Stage::Flipping if self.is_flipped_for_mover => Some((Move::Done, TIME_TO_LOOK)),
            Stage::Flipping if is_little && self.knows_what_falls() => {
                Some(match self.down[side] == self.flipped_for(side) {
                    true => (Move::Done, TIME_TO_LOOK),
                    false => (Move::FlipForMe, TIME_TO_FLIP),
                })
            }
            Stage::Asking if is_little && !self.aloud => {
                // After flipping by themselves, aloud, they may have nothing left to guess.
                let (knows, standing) = (&self.knows[side], self.standing(side));
                let can_win = knows.hands().iter().any(|hand| hand.faces().is_within(standing));
                (!can_win).then(|| (Move::FlipUp(knows.faces()), Duration::ZERO))
            }
            _ => None,
        }
    }
}
