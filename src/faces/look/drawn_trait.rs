//! The traits that can be read off a drawing. Files store these names: add to them, never rename.

use serde::{Deserialize, Serialize};

use super::{Beard, Earrings, Glasses, Hair, Hat, Look, Moustache, Nose, Person};
use crate::faces::monster::{self, EyeCount, Monster};
use crate::faces::traits::Tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DrawnTrait {
    Hat,
    Glasses,
    Beard,
    Moustache,
    Woman,
    Hair,
    LongHair,
    CurlyHair,
    Bald,
    Eyes,
    BigNose,
    RosyCheeks,
    Freckles,
    Earrings,
    Hide,
    OneEye,
    TwoEyes,
    ThreeEyes,
    Horns,
    Spots,
    Fangs,
    Wings,
    Furry,
    Tongue,
    BowTie,
}

impl DrawnTrait {
    /// The people's, in the order of their buttons.
    pub const ALL: &[Self] = &[
        Self::Hat,
        Self::Glasses,
        Self::Beard,
        Self::Moustache,
        Self::Woman,
        Self::Hair,
        Self::LongHair,
        Self::CurlyHair,
        Self::Bald,
        Self::Eyes,
        Self::BigNose,
        Self::RosyCheeks,
        Self::Freckles,
        Self::Earrings,
    ];

    pub fn tag(self, look: &Look) -> Option<Tag> {
        let has = match self {
            Self::Hair | Self::LongHair | Self::CurlyHair | Self::Bald
                if look.hat.covers_hair() =>
            {
                false
            }
            Self::Hair => return Some(colour_tag(look.hair_colour)),
            Self::Eyes => return Some(colour_tag(look.eyes)),
            Self::Hat => look.hat != Hat::No,
            Self::Glasses => look.glasses != Glasses::No,
            Self::Beard => look.beard != Beard::No,
            Self::Moustache => look.moustache != Moustache::No,
            Self::Woman => look.person == Person::Woman,
            Self::LongHair => matches!(
                look.hair,
                Hair::Ponytail | Hair::Long | Hair::Braids | Hair::Locs | Hair::Ringlets
            ),
            Self::CurlyHair => matches!(look.hair, Hair::Curly | Hair::Afro | Hair::Ringlets),
            Self::Bald => look.hair == Hair::Bald,
            Self::BigNose => look.nose == Nose::Big,
            Self::RosyCheeks => look.rosy_cheeks,
            Self::Freckles => look.freckles,
            Self::Earrings => look.earrings != Earrings::No && !look.hat.covers_ears(),
            Self::TwoEyes => true,
            Self::Hide
            | Self::OneEye
            | Self::ThreeEyes
            | Self::Horns
            | Self::Spots
            | Self::Fangs
            | Self::Wings
            | Self::Furry
            | Self::Tongue
            | Self::BowTie => false,
        };
        has.then_some(Tag::Yes)
    }

    pub fn tag_of_monster(self, monster: &Monster) -> Option<Tag> {
        let has = match self {
            Self::Hide => return Some(colour_tag(monster.hide)),
            Self::OneEye => monster.eyes == EyeCount::One,
            Self::TwoEyes => monster.eyes == EyeCount::Two,
            Self::ThreeEyes => monster.eyes == EyeCount::Three,
            Self::Horns => monster.horns != monster::Horns::No,
            Self::Spots => monster.spots,
            Self::Fangs => monster.fangs,
            Self::Wings => monster.wings,
            Self::Furry => monster.furry,
            Self::Tongue => monster.tongue,
            Self::BowTie => monster.bow_tie,
            Self::Hat => monster.hat != monster::Hat::No,
            _ => false,
        };
        has.then_some(Tag::Yes)
    }
}

/// A colour of hair, eyes or hide as files store it, which is the same in every language.
pub fn colour_tag(colour: impl std::fmt::Debug) -> Tag {
    Tag::Value(format!("{colour:?}").to_lowercase())
}
