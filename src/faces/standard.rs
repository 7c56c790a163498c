//! The built-in set.

use std::sync::LazyLock;

use super::set::FaceSet;

pub fn set() -> &'static FaceSet {
    static SET: LazyLock<FaceSet> = LazyLock::new(|| {
        ron::from_str(include_str!("../../faces/standard.ron")).expect("the tests read this file")
    });
    &SET
}
