//! A face set as its owner edits it. It may be unfinished: see [`super::cast`] for what is played.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::look::Look;
use super::photo::Photo;
use super::traits::{Tag, Trait};
use crate::id::id_type;
use crate::version::Version;

id_type!(SetId);
id_type!(FaceId);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FaceSet {
    pub version: Version<1>,
    pub id: SetId,
    pub name: String,
    pub traits: Vec<Trait>,
    pub faces: Vec<Face>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face {
    pub id: FaceId,
    pub name: String,
    pub picture: Picture,
    /// By the trait's name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tags: BTreeMap<String, Tag>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Picture {
    Drawn(Look),
    Photo(Photo),
}

impl Face {
    pub fn tag(&self, of: &Trait) -> Option<Tag> {
        match (&self.picture, of.drawn) {
            (Picture::Drawn(look), Some(drawn)) => drawn.tag(look),
            _ => self.tags.get(&of.name).cloned(),
        }
    }
}
