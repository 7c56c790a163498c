//! How a trait is named and asked. Nothing here knows any grammar.

use super::cast::Feature;
use super::look::DrawnTrait;
use super::standard;
use super::traits::{Scope, Tag, Trait};
use crate::base::text;
use crate::words::say;

/// Stands for the choice in a one-of-several trait's question.
pub const BLANK: &str = "{}";

/// The built-in trait whose sentences serve one that has no question of its own.
pub fn built_in(name: &str, drawn: Option<DrawnTrait>, has_choices: bool) -> Option<DrawnTrait> {
    let namesake = || standard::set().trait_named(&text::name_key(name));
    drawn.or_else(|| namesake().filter(|it| it.values.is_empty() != has_choices)?.drawn)
}

/// "glasses", "black hair", "town: Leeds".
pub fn label(name: &str, drawn: Option<DrawnTrait>, tag: &Tag) -> String {
    match (tag, drawn) {
        (Tag::Value(value), Some(_)) => say!(trait_label_colour, name, value),
        _ => tag.describe(name),
    }
}

impl Trait {
    /// Its owner's question about one choice. Empty if they typed none.
    pub(super) fn own_question(&self, tag: &Tag) -> String {
        match tag.value().filter(|_| !self.question.is_empty()) {
            Some(value) if self.question.contains(BLANK) => self.question.replace(BLANK, value),
            Some(value) => say!(trait_question_choice, question = self.question, value),
            None => self.question.clone(),
        }
    }

    pub fn sentence(&self, tag: &Tag, scope: Scope) -> String {
        sentence(&self.name, self.drawn, tag, &self.own_question(tag), scope)
    }
}

impl Feature {
    pub fn label(&self) -> String {
        label(&self.name, self.drawn, &self.tag)
    }

    pub fn sentence(&self, scope: Scope) -> String {
        sentence(&self.name, self.drawn, &self.tag, &self.question, scope)
    }
}

impl Scope {
    /// Puts a question about one person to the cards that this scope means.
    pub fn put(self, question: String) -> String {
        match self {
            Self::One => question,
            Self::Both => say!(question_of_both, question),
            Self::Either => say!(question_of_either, question),
        }
    }

    /// What a message selects its sentence by.
    pub fn key(self) -> &'static str {
        match self {
            Self::One => "classic",
            Self::Both => "both",
            Self::Either => "either",
        }
    }
}

fn sentence(name: &str, drawn: Option<DrawnTrait>, tag: &Tag, own: &str, scope: Scope) -> String {
    if !own.is_empty() {
        return scope.put(own.to_owned());
    }
    let Some(known) = built_in(name, drawn, tag.value().is_some()) else {
        let label = text::capitalised(tag.describe(name).trim_end_matches('?'));
        return scope.put(say!(trait_question_plain, label));
    };
    let (scope, colour) = (scope.key(), tag.value().unwrap_or_default());
    match known {
        DrawnTrait::Hat => say!(ask_hat, scope),
        DrawnTrait::Glasses => say!(ask_glasses, scope),
        DrawnTrait::Beard => say!(ask_beard, scope),
        DrawnTrait::Moustache => say!(ask_moustache, scope),
        DrawnTrait::Woman => say!(ask_woman, scope),
        DrawnTrait::Hair => say!(ask_hair, scope, colour),
        DrawnTrait::LongHair => say!(ask_long_hair, scope),
        DrawnTrait::CurlyHair => say!(ask_curly_hair, scope),
        DrawnTrait::Bald => say!(ask_bald, scope),
        DrawnTrait::Eyes => say!(ask_eyes, scope, colour),
        DrawnTrait::BigNose => say!(ask_big_nose, scope),
        DrawnTrait::RosyCheeks => say!(ask_rosy_cheeks, scope),
        DrawnTrait::Freckles => say!(ask_freckles, scope),
        DrawnTrait::Earrings => say!(ask_earrings, scope),
    }
}
