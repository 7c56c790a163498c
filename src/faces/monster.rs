//! The description of a drawn monster. Files store these names: add to them, never rename.

use serde::{Deserialize, Serialize};

use super::look::Backdrop;

/// The fields up to `bow_tie` are traits. The rest only give character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monster {
    pub hide: Hide,
    pub eyes: EyeCount,
    pub horns: Horns,
    pub spots: bool,
    pub fangs: bool,
    pub wings: bool,
    pub furry: bool,
    pub tongue: bool,
    pub bow_tie: bool,
    pub body: Body,
    pub mood: Mood,
    pub gaze: Gaze,
    pub mouth: Mouth,
    /// Two eyes of different sizes.
    pub odd_eyes: bool,
    pub tummy: bool,
    /// On the left of the picture, then on the right.
    pub arms: (Arm, Arm),
    pub legs: Legs,
    pub ears: Ears,
    pub hat: Hat,
    pub lean: Lean,
    pub backdrop: Backdrop,
}

/// In lower case, the names are also the choices of the colour trait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Hide {
    #[default]
    Green,
    Blue,
    Purple,
    Orange,
    Red,
}

impl Hide {
    pub const ALL: &[Self] = &[Self::Green, Self::Blue, Self::Purple, Self::Orange, Self::Red];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum EyeCount {
    #[default]
    One,
    Two,
    Three,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Horns {
    #[default]
    No,
    Bull,
    Straight,
    Wavy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Body {
    #[default]
    Egg,
    Pear,
    Box,
    Ball,
    Bighead,
    Tall,
    Squid,
    Jelly,
    Snail,
    Frog,
    Wedge,
    Jowls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mood {
    #[default]
    Plain,
    Bright,
    Merry,
    Sweet,
    Dreamy,
    Sleepy,
    Shy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gaze {
    #[default]
    Ahead,
    Left,
    Right,
    Up,
    Crossed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mouth {
    #[default]
    Smile,
    Grin,
    Laugh,
    Giggle,
    Smirk,
    Kitten,
    Jaw,
}

/// A pose, or what the hand holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Arm {
    #[default]
    Down,
    Out,
    Wave,
    Hip,
    Strong,
    Flower,
    Lolly,
    Balloon,
    Wand,
    Mug,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Legs {
    #[default]
    Stumpy,
    Skinny,
    Boots,
    Trainers,
    Dancing,
    Tentacles,
    No,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ears {
    #[default]
    No,
    Round,
    Floppy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Hat {
    #[default]
    No,
    Bobble,
    Topper,
    Chef,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lean {
    #[default]
    No,
    Left,
    Right,
}
