//! The words of a trait's question, in a form that also reads well with "both" and "either".

use serde::{Deserialize, Serialize};

pub use super::traits::{Join, Scope};

/// In a one-of-several trait, `{}` stands for the value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    /// Finishes "Does your person …?", as in "live in Leeds".
    Does(String),
    /// `one` finishes "Is your person …?" and `both` finishes "Are both of your people …?".
    Is { one: String, both: String },
}

impl Phrase {
    #[must_use]
    pub fn with_value(&self, value: &str) -> Self {
        let fill = |words: &str| words.replace("{}", value);
        match self {
            Self::Does(words) => Self::Does(fill(words)),
            Self::Is { one, both } => Self::Is { one: fill(one), both: fill(both) },
        }
    }
}

impl Join {
    pub fn word(self) -> &'static str {
        match self {
            Self::Any => "or",
            Self::All => "and",
        }
    }
}

/// The whole question, such as "Does your person have a beard or a moustache?".
pub fn sentence(phrases: &[&Phrase], join: Join, scope: Scope) -> String {
    let word = join.word();
    let (mut does, mut is) = (Vec::new(), Vec::new());
    for phrase in phrases {
        match phrase {
            Phrase::Does(words) => does.push(words.as_str()),
            Phrase::Is { both, .. } if scope == Scope::Both => is.push(both.as_str()),
            Phrase::Is { one, .. } => is.push(one.as_str()),
        }
    }
    let (does_who, is_who) = match scope {
        Scope::One => ("Does your person", "Is your person"),
        Scope::Both => ("Do both of your people", "Are both of your people"),
        Scope::Either => ("Does either of your people", "Is either of your people"),
    };
    let (doing, being) = (share_verbs(&does, word), crate::base::text::list(&is, word));
    match (does.is_empty(), is.is_empty(), scope) {
        (_, true, _) => format!("{does_who} {doing}?"),
        (true, _, _) => format!("{is_who} {being}?"),
        (_, _, Scope::One) => format!("{is_who} {being}, {word} do they {doing}?"),
        // One clause, so that the whole of it is put to each person.
        _ => format!("{does_who} {doing} {word} happen to be {being}?"),
    }
}

/// "have a beard or a moustache" in place of "have a beard or have a moustache".
fn share_verbs(phrases: &[&str], word: &str) -> String {
    let without = |verb| -> Option<Vec<&str>> {
        let rests = phrases.iter().map(|phrase| phrase.strip_prefix(verb));
        rests.collect()
    };
    let shared = ["have ", "wear "]
        .into_iter()
        .find_map(|verb| Some(format!("{verb}{}", crate::base::text::list(without(verb)?, word))));
    shared.unwrap_or_else(|| crate::base::text::list(phrases, word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn does(words: &str) -> Phrase {
        Phrase::Does(words.into())
    }

    fn woman() -> Phrase {
        Phrase::Is { one: "a woman".into(), both: "women".into() }
    }

    #[test]
    fn one_trait_reads_well_in_every_scope() {
        let say = |phrase: &Phrase, scope| sentence(&[phrase], Join::Any, scope);
        let leeds = does("live in {}").with_value("Leeds");
        assert_eq!(say(&leeds, Scope::One), "Does your person live in Leeds?");
        assert_eq!(say(&leeds, Scope::Both), "Do both of your people live in Leeds?");
        assert_eq!(say(&woman(), Scope::Both), "Are both of your people women?");
        assert_eq!(say(&woman(), Scope::Either), "Is either of your people a woman?");
    }

    #[test]
    fn several_traits_make_one_sentence() {
        let (beard, hat) = (does("have a beard"), does("wear a hat"));
        assert_eq!(
            sentence(&[&beard, &does("have freckles")], Join::Any, Scope::One),
            "Does your person have a beard or freckles?"
        );
        assert_eq!(
            sentence(&[&hat, &woman()], Join::All, Scope::One),
            "Is your person a woman, and do they wear a hat?"
        );
        assert_eq!(
            sentence(&[&hat, &woman()], Join::All, Scope::Either),
            "Does either of your people wear a hat and happen to be a woman?"
        );
    }
}
