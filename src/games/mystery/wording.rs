//! A question in a player's words.

use super::{Question, Topic};
use crate::base::text;
use crate::faces::cast::{Cast, Feature};
use crate::faces::mask::Faces;
use crate::faces::phrase::{self, Scope};

/// More names than this are counted, not listed.
const MOST_NAMES: usize = 4;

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

    /// For an answer that flips nothing by itself.
    pub fn reminder(&self, cast: &Cast, yes: bool) -> Option<String> {
        let plain = Question { scope: Scope::One, ..self.clone() }.brief(cast);
        let plain = plain.trim_end_matches('?');
        match (self.scope, yes) {
            (Scope::Either, true) => Some(format!("At least one: {plain}")),
            (Scope::Both, false) => Some(format!("Not both: {plain}")),
            _ => None,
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
