//! A finished game, turn by turn: the chance of winning, and what each move cost.

use super::{Advice, Hint, Outlook, percent};
use crate::faces::cast::Cast;
use crate::games::mystery::answer_word;
use crate::games::mystery::computer::odds::Race;
use crate::games::mystery::computer::player::can_meet;
use crate::games::mystery::computer::suspects::Suspects;
use crate::games::mystery::{BySide, Ending, Hand, How, Question, Said, Side, Stage, View};
use crate::words::say;

/// A smaller loss would be shown as nothing.
const LEAST_COST: f64 = 0.005;

#[derive(Clone, Debug, PartialEq)]
pub enum Played {
    Asked { question: Question, yes: bool },
    Guessed { hand: Hand, right: bool },
    Aloud { flipped: usize },
    GaveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub side: Side,
    pub played: Played,
    /// The mover's chance with this move, before its answer. `None` where the coach cannot tell.
    pub chance: Option<f64>,
    /// Where another move had a better chance.
    pub better: Option<Hint>,
    pub after: Outlook,
}

impl Played {
    /// The move in a few words, and how it came out.
    pub fn brief(&self, cast: &Cast) -> (String, &'static str) {
        match self {
            Self::Asked { question, yes } => (question.brief(cast), answer_word(*yes)),
            Self::Guessed { hand, right } => {
                let result = if *right { say!(review_right) } else { say!(review_wrong) };
                (say!(told_guessed, guess = hand.names(cast)), result)
            }
            &Self::Aloud { flipped } => (say!(told_flipped, count = flipped), ""),
            Self::GaveUp => (say!(review_gave_up).into(), ""),
        }
    }
}

impl Turn {
    /// For a mistake, the side's chance with the better move and with this one.
    pub fn mistake_for(&self, side: Side) -> Option<[f64; 2]> {
        let movers = [self.better.as_ref()?.chance, self.chance?];
        Some(movers.map(|chance| if side == self.side { chance } else { 1.0 - chance }))
    }

    /// The chance that the move gave away. The luck of its answer does not count.
    pub fn cost(&self) -> f64 {
        self.mistake_for(self.side).map_or(0.0, |[best, own]| best - own)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub start: Outlook,
    pub turns: Vec<Turn>,
    pub end: View,
}

impl Review {
    /// From the view before each move and after the last. `None` unless the game is over.
    pub fn of(views: impl IntoIterator<Item = View>) -> Option<Self> {
        let mut views = views.into_iter();
        let mut end = views.next()?;
        let start = Outlook::of(&end);
        // Each turn adds one line to the log. Its last view before that has the latest flips.
        // Aloud, those are the turn's own, so its first view is the one to go by.
        let (mut befores, mut firsts) = (Vec::new(), Vec::new());
        for view in views {
            let earlier = std::mem::replace(&mut end, view);
            if earlier.stage == Stage::Asking {
                let turn = earlier.log.len();
                if firsts.len() == turn {
                    firsts.push(earlier.clone());
                }
                befores.truncate(turn);
                befores.push(earlier);
            }
        }
        let ending = end.ending()?;
        let mut turns = Vec::new();
        for (at, before) in befores.iter().enumerate() {
            let Some(played) = played(&end, ending, at) else { break };
            let is_aloud = matches!(played, Played::Aloud { .. });
            let before = firsts.get(at).filter(|_| is_aloud).unwrap_or(before);
            let next =
                if befores.get(at + 1).is_some_and(|it| it.aloud) { &firsts } else { &befores };
            let after = next.get(at + 1).cloned().unwrap_or_else(|| match played {
                Played::Asked { .. } | Played::Aloud { .. } => {
                    View { stage: Stage::Flipping, ..end.clone() }
                }
                _ => end.clone(),
            });
            turns.push(judge(before, played, Outlook::of(&after), ending.hands));
        }
        if ending.how == How::Conceded {
            let (side, after) = (ending.winner.other(), Outlook::of(&end));
            turns.push(Turn { side, played: Played::GaveUp, chance: None, better: None, after });
        }
        Some(Self { start, turns, end })
    }

    /// How it stood before a turn, or at the end for the one after the last.
    pub fn before(&self, turn: usize) -> &Outlook {
        turn.checked_sub(1).map_or(&self.start, |earlier| &self.turns[earlier].after)
    }

    /// The side's chance before a turn, or at the end for the one after the last. Where a better
    /// move was missed it is that move's, which may draw on the player's own card.
    pub fn chance_before(&self, turn: usize, side: Side) -> f64 {
        let missed = self.turns.get(turn).and_then(|turn| turn.mistake_for(side));
        missed.map_or(self.before(turn).chance(side), |[best, _]| best)
    }

    /// The side's chance against the turns played. A mistake has a point of its own halfway through
    /// its turn, so that its cost shows however lucky its answer was.
    pub fn line(&self, side: Side) -> Vec<(f32, f64)> {
        let points = (0..=self.turns.len()).flat_map(|at| {
            let mistake = self.turns.get(at).and_then(|turn| turn.mistake_for(side));
            let halfway = mistake.map(|[_, own]| (at as f32 + 0.5, own));
            [(at as f32, self.chance_before(at, side))].into_iter().chain(halfway)
        });
        points.collect()
    }

    /// The place in [`Self::turns`] of the side's move that cost most, if any cost anything.
    pub fn costliest(&self, side: Side) -> Option<usize> {
        let turns = self.turns.iter().enumerate();
        let mistakes = turns.filter(|(_, turn)| turn.side == side && turn.better.is_some());
        mistakes.max_by(|(_, a), (_, b)| a.cost().total_cmp(&b.cost())).map(|(at, _)| at)
    }
}

/// By enough to be seen in whole percents.
fn is_worse(own: f64, best: f64) -> bool {
    best >= own + LEAST_COST && percent(best) != percent(own)
}

fn played(end: &View, ending: &Ending, turn: usize) -> Option<Played> {
    Some(match (end.log.get(turn).map(|line| line.said.clone()), ending.how) {
        (Some(Said::Asked { question, yes }), _) => Played::Asked { question, yes },
        (Some(Said::Aloud { flipped }), _) => Played::Aloud { flipped },
        (Some(Said::Missed(hand)), _) | (None, How::WrongGuess(hand)) => {
            Played::Guessed { hand, right: false }
        }
        (None, How::RightGuess) => {
            Played::Guessed { hand: ending.hands[ending.winner.other()], right: true }
        }
        (None, How::Conceded) => return None,
    })
}

/// Questions are held against the live hint. But the cards are on the table by now, so the
/// review also knows what a player's own card told them about whom to guess.
fn judge(before: &View, played: Played, after: Outlook, hands: BySide<Hand>) -> Turn {
    let (side, outlook) = (before.mover, Outlook::of(before));
    let possible = BySide::from_fn(|side| {
        let left = outlook.left[side].iter().copied();
        left.filter(|&hand| can_meet(before, hand, hands[side])).collect::<Vec<_>>()
    });
    let mut best = Hint::of(before, &outlook);
    if possible[side].len() == 1 && outlook.left[side].len() > 1 {
        let reason = say!(hint_own_hand).into();
        best = Some(Hint { advice: Advice::Guess(possible[side].clone()), reason, chance: 1.0 });
    }
    let chance = match &played {
        Played::Asked { question, .. } => {
            let race = outlook.race(side);
            let counted = |faces| Suspects::new(&outlook.left[side]).yeses(faces, question.scope);
            // In a player's own words, only the flips show how the question split the faces.
            let flipped = Some(after.left[side].len()).filter(|&left| left < race.mover);
            let size = question.topic.faces(&before.cast).map(counted).or(flipped);
            size.map(|size| race.chance_asking(size))
        }
        Played::Aloud { .. } => {
            let race = outlook.race(side);
            let left = Some(after.left[side].len()).filter(|&left| left < race.mover);
            left.map(|size| race.chance_asking(size))
        }
        Played::Guessed { hand, .. } if possible[side].contains(hand) => {
            let other = possible[side.other()].len().max(1);
            let race = Race { mover: possible[side].len(), other };
            let chance = race.chance_guessing(before.rules.forgiven[side]);
            best.take_if(|_| chance + LEAST_COST > race.chance());
            Some(chance)
        }
        // Right, though flipped down: the flips were no guide to what the player knew.
        Played::Guessed { right: true, .. } | Played::GaveUp => None,
        Played::Guessed { .. } if before.rules.forgiven[side] => {
            Some(outlook.race(side).chance_asking(0))
        }
        Played::Guessed { .. } => Some(0.0),
    };
    let better = best.filter(|best| chance.is_some_and(|own| is_worse(own, best.chance)));
    Turn { side, played, chance, better, after }
}
