//! Version 1 of sets and saves stored the end of an English question, which this makes whole.

use serde::Deserialize;

use crate::faces::look::DrawnTrait;
use crate::faces::wording::BLANK;

/// A trait or a feature of version 1.
#[derive(Deserialize)]
pub struct Phrased {
    phrase: Phrase,
}

#[derive(Deserialize)]
enum Phrase {
    Does(String),
    Is { one: String },
}

impl Phrased {
    /// Empty if it is what the built-in trait said, which now has sentences of its own.
    pub fn question(&self, built_in: Option<DrawnTrait>, choice: Option<&str>) -> String {
        let (start, end) = match &self.phrase {
            Phrase::Does(words) => ("Does your person", words),
            Phrase::Is { one } => ("Is your person", one),
        };
        let usual = built_in.map(|of| usual_end(of).replace(BLANK, choice.unwrap_or(BLANK)));
        if usual.as_ref() == Some(end) { String::new() } else { format!("{start} {end}?") }
    }
}

fn usual_end(of: DrawnTrait) -> &'static str {
    match of {
        DrawnTrait::Hat => "wear a hat",
        DrawnTrait::Glasses => "wear glasses",
        DrawnTrait::Beard => "have a beard",
        DrawnTrait::Moustache => "have a moustache",
        DrawnTrait::Woman => "a woman",
        DrawnTrait::Hair => "have {} hair",
        DrawnTrait::LongHair => "have long hair",
        DrawnTrait::CurlyHair => "have curly hair",
        DrawnTrait::Bald => "bald",
        DrawnTrait::Eyes => "have {} eyes",
        DrawnTrait::BigNose => "have a big nose",
        DrawnTrait::RosyCheeks => "have rosy cheeks",
        DrawnTrait::Freckles => "have freckles",
        DrawnTrait::Earrings => "wear earrings",
    }
}
