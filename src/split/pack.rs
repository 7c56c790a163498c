//! Packs of ready-made questions.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::question::Question;
use crate::id::id_type;
use crate::version::Version;

id_type!(PackId);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub version: Version<1>,
    pub id: PackId,
    pub name: String,
    pub questions: Vec<Question>,
}

pub fn built_in() -> &'static Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        ron::from_str(include_str!("../../assets/packs/family.ron"))
            .expect("the tests read this file")
    });
    &PACK
}
