//! The description of a drawn face. Its picture and its traits both come from here.

mod chance;
mod choices;
mod drawn_trait;
pub mod fair;
mod part;

use serde::{Deserialize, Serialize};

pub use choices::*;
pub use drawn_trait::{DrawnTrait, colour_tag};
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
    /// Where the face maker starts.
    pub fn plain() -> Self {
        Self { skin: Skin::Tan, hair_colour: HairColour::Brown, ..Self::default() }
    }

    /// The traits that a game would give it: "woman, black hair, earrings".
    pub fn describe(&self) -> String {
        let words = super::standard::set()
            .traits
            .iter()
            .filter_map(|of| Some(of.label(&of.drawn?.tag(self)?)));
        words.collect::<Vec<_>>().join(", ")
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
