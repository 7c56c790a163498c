//! The parts of a [`Look`] as a list, for a face maker to show.

use super::*;

/// One row of a face maker.
#[derive(Clone, Copy)]
pub struct Part {
    pub label: &'static str,
    choices: fn(&Look) -> Vec<(&'static str, Look)>,
}

macro_rules! part {
    ($label:literal, $field:ident) => {
        Part {
            label: $label,
            choices: |look| {
                let with = |$field| Look { $field, ..*look };
                vec![("no", with(false)), ("yes", with(true))]
            },
        }
    };
    ($label:literal, $field:ident: $choices:ident) => {
        Part {
            label: $label,
            choices: |look| {
                let with = |&$field: &$choices| ($field.label(), Look { $field, ..*look });
                $choices::ALL.iter().map(with).collect()
            },
        }
    };
}

impl Part {
    pub const ALL: &[Self] = &[
        part!("Person", person: Person),
        part!("Age", age: Age),
        part!("Skin", skin: Skin),
        part!("Head", head: Head),
        part!("Hair", hair: Hair),
        part!("Hair colour", hair_colour: HairColour),
        part!("Eyes", eyes: Eyes),
        part!("Eyebrows", brows: Brows),
        part!("Nose", nose: Nose),
        part!("Mouth", mouth: Mouth),
        part!("Rosy cheeks", rosy_cheeks),
        part!("Freckles", freckles),
        part!("Beard", beard: Beard),
        part!("Moustache", moustache: Moustache),
        part!("Hat", hat: Hat),
        part!("Hat colour", hat_colour: Cloth),
        part!("Glasses", glasses: Glasses),
        part!("Frame colour", frames: Frames),
        part!("Earrings", earrings: Earrings),
        part!("Top", top: Top),
        part!("Top colour", top_colour: Cloth),
        part!("Background", backdrop: Backdrop),
    ];

    /// Each choice's word, and `look` with that choice made. One of them equals `look`.
    pub fn choices(self, look: &Look) -> Vec<(&'static str, Look)> {
        (self.choices)(look)
    }
}
