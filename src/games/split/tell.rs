//! The reason for every point, bonus and zero.

use super::Scored;
use super::score::Verdict;
use crate::base::id::PlayerId;

impl Scored {
    /// What became of the asker's bonus: a headline, and the reason.
    pub fn verdict_words(&self, asker: &str) -> (String, String) {
        let voters = self.tally.voters();
        match self.tally.verdict() {
            Verdict::Split => (
                format!("Split bonus! {asker} +{}.", self.tally.bonus()),
                format!("No answer got more than half of the {voters} votes."),
            ),
            Verdict::Majority(choice) => (
                format!("No bonus for {asker}."),
                format!(
                    "{} got {} of the {voters} votes, which is more than half.",
                    choice.letter(),
                    self.tally.counts[choice]
                ),
            ),
            Verdict::Unanimous => (
                format!("Too easy! {asker} scores 0."),
                format!("Everybody picked the same, so all but the asker score {voters}."),
            ),
        }
    }

    /// What a voter's own pick earned, apart from any bonus: "+3", "alone: 0" or "asker: 0".
    pub fn pick_words(&self, player: PlayerId) -> String {
        let bonus = if player == self.asker { self.tally.bonus() } else { 0 };
        match self.points(player) - bonus {
            0 if self.tally.verdict() == Verdict::Unanimous => "asker: 0".into(),
            0 => "alone: 0".into(),
            points => format!("+{points}"),
        }
    }

    /// One player's points, as a sentence.
    pub fn reason(&self, player: PlayerId) -> String {
        let Some(&choice) = self.votes.get(&player) else { return "No vote, so no points.".into() };
        let (letter, count) = (choice.letter(), self.tally.counts[choice]);
        let pick = match count {
            1 => format!("Nobody else picked {letter}: 0."),
            _ => format!("{count} picked {letter}: +{count}."),
        };
        match self.tally.verdict() {
            Verdict::Unanimous if player == self.asker => {
                "Everybody picked the same, so the asker scores 0.".into()
            }
            Verdict::Split if player == self.asker => {
                format!("{pick} The question split the room: +{} bonus.", self.tally.bonus())
            }
            _ => pick,
        }
    }
}
