//! Keeps assets/phone/types.d.ts true to the messages and scenes.

use ts_rs::{Config, TS};

use crate::base::id::{GameId, PlayerId};
use crate::faces::cast::FeatureId;
use crate::faces::mask::{Faces, Place};
use crate::games::mystery::Hand;
use crate::games::split::question::ByChoice;
use crate::phones::picture::Picture;
use crate::series::player::Colour;

/// For types whose JSON does not follow from their fields.
macro_rules! sent_as {
    ($($rust:ty => $script:literal),+ $(,)?) => {$(
        impl TS for $rust {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $script.into()
            }

            fn inline(_: &Config) -> String {
                $script.into()
            }
        }
    )+};
}

sent_as! {
    GameId => "string",
    PlayerId => "string",
    Picture => "string",
    Colour => "string",
    FeatureId => "number",
    Place => "number",
    Faces => "number[]",
    Hand => "number[]",
    ByChoice<u32> => "number[]",
    ByChoice<String> => "string[]",
}
