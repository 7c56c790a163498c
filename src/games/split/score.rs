//! The points for one question.

use super::question::{ByChoice, Choice};

/// The fewest votes that make a question count, and so the fewest players.
pub const MIN_VOTES: usize = 3;

/// How the room divided, which is what the asker is judged on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No answer has more than half of the votes: the asker earns the bonus.
    Split,
    /// This answer has more than half of the votes, but not all.
    Majority(Choice),
    /// The asker scores nothing.
    Unanimous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unscored {
    #[error("A question needs its asker's vote.")]
    NoAskersVote,
    #[error("A question needs at least three votes.")]
    TooFewVotes,
}

/// The votes on a question that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub counts: ByChoice<u32>,
    askers: Choice,
}

impl Tally {
    /// `votes` includes the asker's.
    pub fn new(
        votes: impl IntoIterator<Item = Choice>,
        askers: Option<Choice>,
    ) -> Result<Self, Unscored> {
        let mut counts = ByChoice::default();
        for vote in votes {
            counts[vote] += 1;
        }
        let askers = askers.ok_or(Unscored::NoAskersVote)?;
        let tally = Self { counts, askers };
        if (tally.voters() as usize) < MIN_VOTES {
            return Err(Unscored::TooFewVotes);
        }
        Ok(tally)
    }

    pub fn voters(&self) -> u32 {
        self.counts.0.iter().sum()
    }

    pub fn verdict(&self) -> Verdict {
        let over_half = |&choice: &Choice| 2 * self.counts[choice] > self.voters();
        match Choice::ALL.into_iter().find(over_half) {
            None => Verdict::Split,
            Some(choice) if self.counts[choice] == self.voters() => Verdict::Unanimous,
            Some(choice) => Verdict::Majority(choice),
        }
    }

    /// What picking `choice` earns anyone but the asker.
    pub fn points(&self, choice: Choice) -> u32 {
        match self.counts[choice] {
            1 => 0,
            count => count,
        }
    }

    pub fn bonus(&self) -> u32 {
        match self.verdict() {
            Verdict::Split => self.voters(),
            _ => 0,
        }
    }

    /// All that the asker earns, the bonus included.
    pub fn askers_points(&self) -> u32 {
        match self.verdict() {
            Verdict::Unanimous => 0,
            _ => self.points(self.askers) + self.bonus(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Choice::{A, B, C};
    use super::*;

    fn tally(counts: [usize; 3], askers: Option<Choice>) -> Result<Tally, Unscored> {
        let votes = Choice::ALL.into_iter().zip(counts);
        Tally::new(votes.flat_map(|(c, n)| std::iter::repeat_n(c, n)), askers)
    }

    #[test]
    fn every_row_of_the_scoring_table() {
        for (counts, askers, voters_points, askers_total) in [
            ([2, 3, 1], A, [2, 3, 0], 2 + 6),
            ([2, 3, 1], C, [2, 3, 0], 6),
            ([6, 0, 0], A, [6, 0, 0], 0),
            ([3, 3, 0], B, [3, 3, 0], 3 + 6),
            ([4, 1, 1], A, [4, 0, 0], 4),
            ([3, 2, 0], B, [3, 2, 0], 2),
            ([1, 1, 1], A, [0, 0, 0], 3),
        ] {
            let tally = tally(counts, Some(askers)).unwrap();
            assert_eq!(Choice::ALL.map(|c| tally.points(c)), voters_points, "{counts:?}");
            assert_eq!(tally.askers_points(), askers_total, "{counts:?}");
        }
    }

    #[test]
    fn a_question_needs_its_asker_and_three_votes() {
        assert_eq!(tally([2, 2, 0], None), Err(Unscored::NoAskersVote));
        assert_eq!(tally([1, 1, 0], Some(A)), Err(Unscored::TooFewVotes));
    }
}
