//! The description of a drawn face. Its picture and its traits both come from here.

mod chance;
mod choices;
pub mod fair;
mod part;

use serde::{Deserialize, Serialize};

use super::traits::Tag;
pub use choices::*;
pub use part::{Group, Part};

/// Any mix of parts is a face. A part that a file leaves out takes its default, so parts can be
/// added later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    pub person: Person,
    pub age: Age,
    pub skin: Skin,
    pub head: Head,
    pub hair: Hair,
    pub hair_colour: HairColour,
    pub eyes: Eyes,
    pub brows: Brows,
    pub nose: Nose,
    pub mouth: Mouth,
    #[serde(skip_serializing_if = "is_default")]
    pub rosy_cheeks: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub freckles: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub beard: Beard,
    #[serde(skip_serializing_if = "is_default")]
    pub moustache: Moustache,
    #[serde(skip_serializing_if = "is_default")]
    pub stubble: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub hat: Hat,
    #[serde(skip_serializing_if = "is_default")]
    pub hat_colour: Cloth,
    #[serde(skip_serializing_if = "is_default")]
    pub glasses: Glasses,
    #[serde(skip_serializing_if = "is_default")]
    pub frames: Frames,
    #[serde(skip_serializing_if = "is_default")]
    pub earrings: Earrings,
    #[serde(skip_serializing_if = "is_default")]
    pub hearing_aid: bool,
    pub top: Top,
    pub top_colour: Cloth,
    pub backdrop: Backdrop,
}

impl Look {
    /// The traits that a game would give it: "woman, black hair, earrings".
    pub fn describe(&self) -> String {
        let words = super::standard::set().traits.iter().filter_map(|of| {
            Some(super::wording::label(&of.name, of.drawn, &of.drawn?.tag(self)?))
        });
        words.collect::<Vec<_>>().join(", ")
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A trait that can be read off a [`Look`].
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
}

impl DrawnTrait {
    /// In the order of the standard set's buttons.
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
        };
        has.then_some(Tag::Yes)
    }
}

/// A hair or eye colour as files store it, which is the same in every language.
pub fn colour_tag(colour: impl std::fmt::Debug) -> Tag {
    Tag::Value(format!("{colour:?}").to_lowercase())
}
