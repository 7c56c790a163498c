//! The built-in sets.

use std::sync::LazyLock;

use super::set::FaceSet;
use crate::words::say;

fn read(text: &str) -> FaceSet {
    ron::from_str(text).expect("the tests read these files")
}

/// The people.
pub fn set() -> &'static FaceSet {
    static SET: LazyLock<FaceSet> =
        LazyLock::new(|| read(include_str!("../../faces/standard.ron")));
    &SET
}

pub fn monsters() -> &'static FaceSet {
    static SET: LazyLock<FaceSet> =
        LazyLock::new(|| read(include_str!("../../faces/monsters.ron")));
    &SET
}

/// The people and the monsters, with the names that they have in the room's language.
pub fn translated() -> [FaceSet; 2] {
    let named = |set: &FaceSet, name: &str, names: &str| {
        let mut set = FaceSet { name: name.into(), ..set.clone() };
        for (face, name) in set.faces.iter_mut().zip(names.split_whitespace()) {
            face.name = name.into();
        }
        set
    };
    [
        named(set(), say!(cast_people), say!(cast_people_names)),
        named(monsters(), say!(cast_monsters), say!(cast_monsters_names)),
    ]
}
