//! Questions, answers and endings in a player's words.

use super::*;
use crate::base::text;
use crate::faces::cast::{Cast, Feature};
use crate::faces::mask::Faces;
use crate::faces::phrase::{self, Scope};
use crate::words;

/// More names than this are counted, not listed.
const MOST_NAMES: usize = 4;

impl Hand {
    /// "Ada", or "Ada and Leo".
    pub fn names(self, cast: &Cast) -> String {
        words::all_of(cast.names(self.faces()))
    }
}

impl Question {
    /// The whole question, as one would say it.
    pub fn sentence(&self, cast: &Cast) -> String {
        match (&self.topic, self.scope) {
            (Topic::Traits(join, _), scope) => {
                let phrases: Vec<_> = self.topic.features(cast).map(|f| &f.phrase).collect();
                phrase::sentence(&phrases, *join, scope)
            }
            (Topic::NameBefore(place), scope) => {
                let whose = match scope {
                    Scope::One => "Does the name",
                    Scope::Both => "Do both names",
                    Scope::Either => "Does either name",
                };
                format!("{whose} come before {} in the alphabet?", cast[*place].name)
            }
            (Topic::Among(faces), Scope::Both) => {
                format!("Are both of your people among {}?", pointed(cast, *faces, "", "and"))
            }
            (Topic::Among(faces), scope) => {
                let who = if scope == Scope::One { "your person" } else { "either of your people" };
                format!("Is {who} {}?", pointed(cast, *faces, "one of ", "or"))
            }
            (Topic::OwnWords(_), _) => self.brief(cast),
        }
    }

    /// A few words for the log: "Hat or beard?", "Both: before Leo?".
    pub fn brief(&self, cast: &Cast) -> String {
        let gist = match &self.topic {
            Topic::Traits(join, _) => {
                text::list(self.topic.features(cast).map(Feature::label), join.word()) + "?"
            }
            Topic::NameBefore(place) => format!("before {}?", cast[*place].name),
            Topic::Among(faces) => pointed(cast, *faces, "one of ", "or") + "?",
            Topic::OwnWords(words) if words.trim().is_empty() => "asked out loud".into(),
            Topic::OwnWords(words) => text::tidy(words),
        };
        match self.scope {
            Scope::One => text::capitalised(&gist),
            Scope::Both => format!("Both: {gist}"),
            Scope::Either => format!("Either: {gist}"),
        }
    }
}

fn pointed(cast: &Cast, faces: Faces, before_count: &str, word: &str) -> String {
    match faces.len() {
        ..=MOST_NAMES => text::list(cast.names(faces), word),
        count => format!("{before_count}these {count}"),
    }
}

impl Line {
    /// The log's two columns: what was said, and the answer.
    pub fn brief(&self, cast: &Cast) -> (String, &'static str) {
        match &self.said {
            Said::Asked { question, yes } => {
                (question.brief(cast), if *yes { "Yes" } else { "No" })
            }
            Said::Missed(hand) => (format!("Guessed {}", hand.names(cast)), "No"),
        }
    }
}

impl View {
    /// What the fresh answer lets the mover flip down, or why it lets them flip nothing.
    pub fn advice(&self) -> Option<String> {
        let (question, yes) = self.fresh_answer()?;
        let Some(clue) = question.clue(&self.cast, yes) else {
            return Some(own_words_advice(question.scope, yes).into());
        };
        if self.knows[self.mover].is_muddled() && question.topic.is_arguable(&self.cast) {
            return Some(
                "No face fits all the answers, so a tag must be wrong. \
                 Start afresh, and ask about names."
                    .into(),
            );
        }
        let out = self.ruled_out(self.mover) & self.standing(self.mover);
        let those = match out.len() {
            ..=MOST_NAMES => words::all_of(self.cast.names(out)),
            count => format!("{count} faces"),
        };
        let why = match (clue.scope, yes) {
            (Scope::One, _) => "",
            (Scope::Both, true) => "It is true of both, so all that it does not fit are out. ",
            (Scope::Either, false) => "It is true of neither, so all that it fits are out. ",
            (Scope::Either, true) => "It is true of at least one, but the other could be anyone. ",
            (Scope::Both, false) => "It is untrue of at least one, but the other could be anyone. ",
        };
        let what = match (out.is_empty(), clue.needs_remembering()) {
            (true, true) => "Nothing more can go down yet: keep it in mind.".into(),
            (true, false) => "Every face that it rules out is down.".into(),
            (false, true) => format!("With all the answers together, {those} can go down."),
            (false, false) => format!("{those} can go down."),
        };
        Some(format!("{why}{what}"))
    }

    /// The answers that flip nothing by themselves, which a Challenge player must keep in mind.
    pub fn reminders(&self, side: Side) -> Vec<String> {
        let remind = |(question, yes): (&Question, bool)| {
            let plain = Question { scope: Scope::One, ..question.clone() }.brief(&self.cast);
            let plain = plain.trim_end_matches('?');
            match (question.scope, yes) {
                (Scope::Either, true) => Some(format!("At least one: {plain}")),
                (Scope::Both, false) => Some(format!("Not both: {plain}")),
                _ => None,
            }
        };
        self.answers(side).filter_map(remind).collect()
    }

    /// How the game ended, then each right face that the loser had flipped down, and when.
    pub fn ending_words(&self, names: BySide<&str>) -> Vec<String> {
        let Some(ending) = self.ending() else { return Vec::new() };
        let (winner, loser) = (names[ending.winner], names[ending.winner.other()]);
        let how = match ending.how {
            How::RightGuess => {
                let hand = ending.hands[ending.winner.other()].names(&self.cast);
                format!("{winner} guessed {hand}, and was right.")
            }
            How::WrongGuess(guess) => format!(
                "{loser} guessed {}, but it was {}.",
                guess.names(&self.cast),
                ending.hands[ending.winner].names(&self.cast)
            ),
            How::Conceded => format!("{loser} gave up."),
        };
        let slip = |slip: &Slip| {
            let when = slip.after.map_or("before asking anything".into(), |at| {
                let own = self.log[..=at].iter().filter(|line| line.side != ending.winner);
                let (said, answer) = self.log[at].brief(&self.cast);
                format!("at question {} (“{said}” {answer})", own.count())
            });
            format!("{loser} flipped {} down {when}.", self.cast[slip.face].name)
        };
        std::iter::once(how).chain(ending.slips.iter().map(slip)).collect()
    }
}

fn own_words_advice(scope: Scope, yes: bool) -> &'static str {
    match (scope, yes) {
        (Scope::One | Scope::Both, true) => "Flip down the faces that it does not fit.",
        (Scope::One | Scope::Either, false) => "Flip down the faces that it fits.",
        _ => "That tells you about only one of the two, so nothing can go down on it alone.",
    }
}

impl View {
    /// What each answer would leave `side`, whose own flips are `down`, where the app knows.
    pub fn leaves(&self, question: &Question, side: Side, down: Faces) -> Option<String> {
        let clue = question.clue(&self.cast, true)?;
        let (yes, no) = match self.rules.variant {
            Variant::Classic => {
                let up = self.cast.all() - down;
                ((up & clue.faces).len().to_string(), (up - clue.faces).len())
            }
            Variant::Challenge => {
                let yes = self.knows[side].count(clue);
                (text::count(yes, "pair"), self.knows[side].hands().len() - yes)
            }
        };
        Some(format!("Yes leaves {yes} · No leaves {no}"))
    }
}
