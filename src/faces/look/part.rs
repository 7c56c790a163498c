//! The parts of a [`Look`] as a list, for a face maker to show.

use super::*;
use crate::words::say;

/// One page of a face maker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Group {
    #[default]
    Person,
    Hair,
    Features,
    Worn,
    Clothes,
}

impl Group {
    pub const ALL: &[Self] = &[Self::Person, Self::Hair, Self::Features, Self::Worn, Self::Clothes];

    pub fn label(self) -> &'static str {
        match self {
            Self::Person => say!(look_page_person),
            Self::Hair => say!(look_page_hair),
            Self::Features => say!(look_page_features),
            Self::Worn => say!(look_page_worn),
            Self::Clothes => say!(look_page_clothes),
        }
    }
}

/// One row of a face maker.
#[derive(Clone, Copy)]
pub struct Part {
    pub group: Group,
    label: fn() -> &'static str,
    shows_on: fn(&Look) -> bool,
    choices: fn(&Look) -> Vec<(&'static str, Look)>,
}

macro_rules! part {
    ($group:ident, $label:ident, $field:ident) => {
        Part {
            group: Group::$group,
            label: || say!($label),
            shows_on: |_| true,
            choices: |look| {
                let with = |$field| Look { $field, ..*look };
                vec![(say!(look_without), with(false)), (say!(look_with), with(true))]
            },
        }
    };
    ($group:ident, $label:ident, $field:ident: $choices:ident) => {
        Part {
            group: Group::$group,
            label: || say!($label),
            shows_on: |_| true,
            choices: |look| {
                let with = |&$field: &$choices| ($field.label(), Look { $field, ..*look });
                $choices::ALL.iter().map(with).collect()
            },
        }
    };
}

impl Part {
    pub const ALL: &[Self] = &[
        part!(Person, look_part_person, person: Person),
        part!(Person, look_part_age, age: Age),
        part!(Person, look_part_skin, skin: Skin),
        part!(Person, look_part_head, head: Head),
        Self {
            shows_on: |look| !look.hat.covers_hair(),
            ..part!(Hair, look_part_hair, hair: Hair)
        },
        Self {
            shows_on: shows_hair_colour,
            ..part!(Hair, look_part_hair_colour, hair_colour: HairColour)
        },
        part!(Features, look_part_eyes, eyes: Eyes),
        part!(Features, look_part_brows, brows: Brows),
        part!(Features, look_part_nose, nose: Nose),
        part!(Features, look_part_mouth, mouth: Mouth),
        part!(Features, look_part_rosy_cheeks, rosy_cheeks),
        part!(Features, look_part_freckles, freckles),
        part!(Hair, look_part_beard, beard: Beard),
        part!(Hair, look_part_moustache, moustache: Moustache),
        part!(Hair, look_part_stubble, stubble),
        part!(Worn, look_part_hat, hat: Hat),
        Self {
            shows_on: |look| look.hat != Hat::No,
            ..part!(Worn, look_part_hat_colour, hat_colour: Cloth)
        },
        part!(Worn, look_part_glasses, glasses: Glasses),
        Self {
            shows_on: |look| look.glasses != Glasses::No,
            ..part!(Worn, look_part_frames, frames: Frames)
        },
        Self {
            shows_on: |look| !look.hat.covers_ears(),
            ..part!(Worn, look_part_earrings, earrings: Earrings)
        },
        Self {
            shows_on: |look| !look.hat.covers_ears(),
            ..part!(Worn, look_part_hearing_aid, hearing_aid)
        },
        part!(Clothes, look_part_top, top: Top),
        part!(Clothes, look_part_top_colour, top_colour: Cloth),
        part!(Clothes, look_part_backdrop, backdrop: Backdrop),
    ];

    pub fn label(self) -> &'static str {
        (self.label)()
    }

    /// A hat's colour is no choice for a face with no hat.
    pub fn shows_on(self, look: &Look) -> bool {
        (self.shows_on)(look)
    }

    /// Each choice's word, and `look` with that choice made. One of them equals `look`.
    pub fn choices(self, look: &Look) -> Vec<(&'static str, Look)> {
        (self.choices)(look)
    }
}

/// Whiskers and a man's eyebrows keep the colour of hair that is covered.
fn shows_hair_colour(look: &Look) -> bool {
    let has_whiskers = look.beard != Beard::No || look.moustache != Moustache::No;
    !look.hat.covers_hair() || look.person == Person::Man || has_whiskers
}
