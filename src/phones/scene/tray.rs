//! A board of frames and the controls for asking about it, in Mystery Faces and in a hunt.

use serde::Serialize;

use super::Person;
use super::hunches::Hunches;
use crate::base::text;
use crate::faces::cast::{Cast, FeatureId};
use crate::faces::mask::{Faces, Place};
use crate::faces::traits::Scope;
use crate::games::mystery::{Hand, Help, Options};
use crate::phones::picture::Picture;
use crate::series::player::Colour;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tray {
    pub headline: String,
    /// Of the tray and the card's back, which a team shares.
    pub colour: Colour,
    /// Whose turn it is.
    pub asker: Person,
    /// Whose card is sought, unless Parlour holds it.
    pub holder: Option<Person>,
    /// How many faces a guess names.
    pub sought: usize,
    pub team: Option<Team>,
    pub cards: Vec<Card>,
    pub down: Faces,
    /// Marked with an arrow, since the answer has ruled them out.
    pub falling: Faces,
    pub may: Options,
    pub help: Help,
    pub miss: Option<Miss>,
    pub aloud: bool,
    pub hunches: Option<Hunches>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Team {
    /// "You’re with Dad and Rosie".
    pub with: String,
    pub mates: Vec<Person>,
    pub is_mates_turn: bool,
    /// While it is a teammate's turn to ask on a phone of their own: the offer to do it for them.
    pub ask_instead: Option<String>,
}

/// A wrong guess that has just been forgiven.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Miss {
    pub words: String,
    pub guess: Hand,
    pub is_ours: bool,
    /// The frames that have stood up again.
    pub raised: Faces,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    name: String,
    picture: Picture,
    traits: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskStep {
    pub traits: Vec<Trait>,
    pub scopes: Vec<Scope>,
    /// Whether only traits may be asked about.
    pub by_looks: bool,
    pub offers_hint: bool,
    pub guess_warning: &'static str,
    /// The words on the button that passes the turn.
    pub pass: String,
    /// Who is passed to.
    pub next: Person,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trait {
    id: FeatureId,
    label: String,
    picture: Option<Picture>,
    /// What each of the step's scopes was answered, if it was asked.
    answers: Vec<Option<bool>>,
}

impl Card {
    pub fn of(cast: &Cast, place: Place) -> Self {
        let (name, picture) = (cast[place].name.clone(), Picture::from(&cast[place].portrait));
        Self { name, picture, traits: cast.describe(place) }
    }

    pub fn all(cast: &Cast) -> Vec<Self> {
        cast.all().iter().map(|place| Self::of(cast, place)).collect()
    }
}

impl Trait {
    pub fn all(cast: &Cast, answers: impl Fn(FeatureId) -> Vec<Option<bool>>) -> Vec<Self> {
        let traits = cast.features().map(|(id, feature)| Self {
            id,
            label: text::capitalised(&feature.label()),
            picture: Picture::of_feature(feature),
            answers: answers(id),
        });
        traits.collect()
    }
}
