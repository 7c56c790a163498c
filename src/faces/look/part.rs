//! The parts of a [`Look`] as a list, for a face maker to show.

use super::*;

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
            Self::Person => "Who",
            Self::Hair => "Hair",
            Self::Features => "Face",
            Self::Worn => "Hat and glasses",
            Self::Clothes => "Clothes",
        }
    }
}

/// One row of a face maker.
#[derive(Clone, Copy)]
pub struct Part {
    pub group: Group,
    pub label: &'static str,
    shows_on: fn(&Look) -> bool,
    choices: fn(&Look) -> Vec<(&'static str, Look)>,
}

macro_rules! part {
    ($group:ident, $label:literal, $field:ident) => {
        Part {
            group: Group::$group,
            label: $label,
            shows_on: |_| true,
            choices: |look| {
                let with = |$field| Look { $field, ..*look };
                vec![("no", with(false)), ("yes", with(true))]
            },
        }
    };
    ($group:ident, $label:literal, $field:ident: $choices:ident) => {
        Part {
            group: Group::$group,
            label: $label,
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
        part!(Person, "Person", person: Person),
        part!(Person, "Age", age: Age),
        part!(Person, "Skin", skin: Skin),
        part!(Person, "Head", head: Head),
        part!(Hair, "Hair style", hair: Hair),
        part!(Hair, "Hair colour", hair_colour: HairColour),
        part!(Features, "Eyes", eyes: Eyes),
        part!(Features, "Eyebrows", brows: Brows),
        part!(Features, "Nose", nose: Nose),
        part!(Features, "Mouth", mouth: Mouth),
        part!(Features, "Rosy cheeks", rosy_cheeks),
        part!(Features, "Freckles", freckles),
        part!(Hair, "Beard", beard: Beard),
        part!(Hair, "Moustache", moustache: Moustache),
        part!(Worn, "Hat", hat: Hat),
        Self {
            shows_on: |look| look.hat != Hat::No,
            ..part!(Worn, "Hat colour", hat_colour: Cloth)
        },
        part!(Worn, "Glasses", glasses: Glasses),
        Self {
            shows_on: |look| look.glasses != Glasses::No,
            ..part!(Worn, "Frame colour", frames: Frames)
        },
        part!(Worn, "Earrings", earrings: Earrings),
        part!(Clothes, "Top", top: Top),
        part!(Clothes, "Top colour", top_colour: Cloth),
        part!(Clothes, "Background", backdrop: Backdrop),
    ];

    pub fn label(self) -> &'static str {
        self.label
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
