//! The description of a drawn face. Its picture and its traits both come from here.

use serde::{Deserialize, Serialize};

use super::traits::Tag;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Look {
    pub woman: bool,
}

/// A trait that can be read off a [`Look`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DrawnTrait {
    Woman,
}

impl DrawnTrait {
    pub fn tag(self, look: &Look) -> Option<Tag> {
        look.woman.then_some(Tag::Yes)
    }
}
