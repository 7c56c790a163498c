//! What a move would mean for a player, and what an answer lets them do.

use super::{Question, Side, Topic, Variant, View};
use crate::faces::traits::Scope;
use crate::words::{self, say};

/// More names than this are counted, not listed.
const MOST_NAMES: usize = 4;

impl View {
    /// What the fresh answer lets the mover flip down, or why it lets them flip nothing.
    pub fn advice(&self) -> Option<String> {
        let (question, yes) = self.fresh_answer()?;
        if matches!(question.topic, Topic::Hunch(_)) {
            let subject = self.cast.subject().key();
            return Some(if yes {
                say!(hunch_flip_yes, subject)
            } else {
                say!(hunch_flip_no, subject)
            });
        }
        if !self.rules.helps(self.mover) {
            return Some(say!(advice_unaided).into());
        }
        let Some(clue) = question.clue(&self.cast, yes) else {
            return Some(own_words_advice(question.scope, yes).into());
        };
        if self.knows[self.mover].is_muddled() && question.topic.is_arguable(&self.cast) {
            return Some(say!(advice_muddled).into());
        }
        let out = self.ruled_out(self.mover) & self.standing(self.mover);
        let (count, names) = (out.len(), words::all_of(self.cast.names(out)));
        let what = match (count, clue.needs_remembering()) {
            (0, true) => say!(advice_keep_in_mind).into(),
            (0, false) => say!(advice_all_down).into(),
            (..=MOST_NAMES, true) => say!(advice_together_named, names),
            (..=MOST_NAMES, false) => say!(advice_named, names),
            (_, true) => say!(advice_together_counted, count),
            (_, false) => say!(advice_counted, count),
        };
        Some(match (clue.scope, yes) {
            (Scope::One, _) => what,
            (Scope::Both, true) => say!(advice_both_yes, what),
            (Scope::Either, false) => say!(advice_either_no, what),
            (Scope::Either, true) => say!(advice_either_yes, what),
            (Scope::Both, false) => say!(advice_both_no, what),
        })
    }

    /// The answers that flip nothing by themselves, which a Challenge player must keep in mind.
    pub fn reminders(&self, side: Side) -> Vec<String> {
        let answers = self.answers(side).filter(|_| self.rules.helps(side));
        answers.filter_map(|(asked, yes)| asked.reminder(&self.cast, yes)).collect()
    }

    /// What each answer would leave `side`, where the app knows.
    pub fn leaves(&self, question: &Question, side: Side) -> Option<String> {
        let clue = question.clue(&self.cast, true).filter(|_| self.rules.offers_coach(side))?;
        Some(match self.rules.variant {
            Variant::Classic | Variant::Hunches => {
                let up = self.standing(side);
                say!(advice_leaves, yes = (up & clue.faces).len(), no = (up - clue.faces).len())
            }
            Variant::Challenge => {
                let yes = self.knows[side].count(clue);
                say!(advice_leaves_pairs, yes, no = self.knows[side].hands().len() - yes)
            }
        })
    }

    pub fn guess_warning(&self, side: Side) -> &'static str {
        if self.has_used_turn() {
            say!(advice_guess_takes_a_turn)
        } else if self.rules.forgiven[side] {
            say!(advice_guess_costs)
        } else {
            say!(advice_guess_loses)
        }
    }
}

fn own_words_advice(scope: Scope, yes: bool) -> &'static str {
    match (scope, yes) {
        (Scope::One | Scope::Both, true) => say!(advice_own_words_yes),
        (Scope::One | Scope::Either, false) => say!(advice_own_words_no),
        (Scope::Either, true) | (Scope::Both, false) => say!(advice_own_words_neither),
    }
}
