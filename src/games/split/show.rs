//! The reveal as a show: its beats, and the order in which the votes land.

use super::Scored;
use super::question::Choice;
use super::score::Verdict;
use crate::base::id::PlayerId;

/// In seconds.
const COUNT: f32 = 0.5;
const BETWEEN_VOTES: f32 = 0.25;
const ALL_VOTES: f32 = 4.0;
const HANGING: f32 = 1.0;
const READING: f32 = 2.2;

pub const COUNTDOWN: f32 = 3.0 * COUNT;

/// The number that a countdown shows after `time` seconds.
pub fn count_at(time: f32) -> u8 {
    3 - ((time / COUNT) as u8).min(2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Beat {
    Countdown,
    Votes,
    Points,
    Standings,
}

impl Beat {
    pub fn next(self) -> Self {
        match self {
            Self::Countdown => Self::Votes,
            Self::Votes => Self::Points,
            Self::Points | Self::Standings => Self::Standings,
        }
    }
}

/// How the room takes a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Split,
    /// One vote elsewhere would have split it.
    NearMiss,
    Majority,
    Unanimous,
}

impl Scored {
    /// The most votes that an answer can have without costing the bonus.
    pub fn half(&self) -> usize {
        self.votes.len() / 2
    }

    pub fn mood(&self) -> Mood {
        match self.tally.verdict() {
            Verdict::Split => Mood::Split,
            Verdict::Majority(top) if self.tally.counts[top] as usize == self.half() + 1 => {
                Mood::NearMiss
            }
            Verdict::Majority(_) => Mood::Majority,
            Verdict::Unanimous => Mood::Unanimous,
        }
    }
}

pub struct Show {
    /// In the order of landing.
    pub votes: Vec<(PlayerId, Choice)>,
    /// Whose vote lands last, if the bonus is still in doubt by then.
    decider: Option<PlayerId>,
}

impl Show {
    /// Keeps the bonus in doubt for as long as any order can.
    pub fn of(scored: &Scored) -> Self {
        let (counts, half) = (scored.tally.counts, scored.half());
        let top = Choice::ALL.into_iter().max_by_key(|&it| counts[it]).unwrap_or(Choice::A);
        let most = counts[top] as usize;
        // The three stacks grow side by side.
        let mut votes = Vec::new();
        for choice in Choice::ALL {
            let voters = scored.votes.iter().filter(|(_, vote)| **vote == choice);
            let share = |at: usize| (2 * at + 1) * 1000 / counts[choice] as usize;
            votes.extend(voters.enumerate().map(|(at, (&voter, _))| (share(at), voter, choice)));
        }
        votes.sort_by_key(|(share, ..)| *share);
        let mut votes = Vec::from_iter(votes.into_iter().map(|(_, voter, choice)| (voter, choice)));
        // Held back are the votes over the line, or else those that could have gone over it.
        let is_over = most > half;
        let held = if is_over { most - half } else { half + 1 - most };
        let mut last = Vec::new();
        while last.len() < held
            && let Some(at) = votes.iter().rposition(|&(_, choice)| (choice == top) == is_over)
        {
            last.push(votes.remove(at));
        }
        let decider = last.first().filter(|_| held == 1).map(|&(voter, _)| voter);
        votes.extend(last);
        Self { votes, decider }
    }

    /// The last beat lasts until the host goes on.
    pub fn seconds(&self, beat: Beat) -> f32 {
        match beat {
            Beat::Countdown => COUNTDOWN,
            Beat::Votes => self.lands_at(self.votes.len() - 1) + BETWEEN_VOTES,
            Beat::Points => READING,
            Beat::Standings => f32::INFINITY,
        }
    }

    /// How long into their beat the vote at this place lands.
    pub fn lands_at(&self, at: usize) -> f32 {
        let is_deciding = self.decider.is_some() && at + 1 == self.votes.len();
        let apart = BETWEEN_VOTES.min(ALL_VOTES / self.votes.len() as f32);
        at as f32 * apart + if is_deciding { HANGING } else { 0.0 }
    }

    /// The votes that are in sight, `time` seconds into a beat.
    pub fn landed(&self, beat: Beat, time: f32) -> &[(PlayerId, Choice)] {
        let count = match beat {
            Beat::Countdown => 0,
            Beat::Votes => (0..self.votes.len()).filter(|&at| self.lands_at(at) <= time).count(),
            Beat::Points | Beat::Standings => self.votes.len(),
        };
        &self.votes[..count]
    }

    /// Whom it all hangs on, once every other vote is in sight.
    pub fn hangs_on(&self, beat: Beat, time: f32) -> Option<PlayerId> {
        self.decider.filter(|_| self.landed(beat, time).len() + 1 == self.votes.len())
    }
}

#[cfg(test)]
mod tests;
