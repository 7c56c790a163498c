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
        // Version 1 had no monsters.
        _ => "",
    }
}

/// Version 1 stored the built-in traits' notes too, in English.
pub fn own_note(note: &str, drawn: Option<DrawnTrait>) -> String {
    const BUILT_IN: &[&str] = &[
        "Caps and bobble hats count.",
        "A moustache alone is not a beard.",
        "Girls count too.",
        "A bald person's fringe, round the ears, counts as their hair.",
        "Long hair reaches the shoulders. Braids count; buns and bobs do not.",
        "Afros count; braids do not.",
        "Bare on top, even with some hair round the ears.",
    ];
    if drawn.is_some() && BUILT_IN.contains(&note) { String::new() } else { note.into() }
}
