//! The words that make a printed set a present.

use serde::{Deserialize, Serialize};

use crate::base::text;
use crate::words::say;

/// In characters.
const MAX_TITLE: usize = 60;
const MAX_DEDICATION: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cover {
    /// On the cover and on every card. The set's name stands in for an empty one.
    pub title: String,
    pub dedication: String,
}

impl Cover {
    pub fn is_empty(&self) -> bool {
        self.title.is_empty() && self.dedication.is_empty()
    }

    /// Refuses in a whole sentence.
    pub fn check(&self) -> Result<(), String> {
        if text::fits(&self.title, MAX_TITLE) && text::fits(&self.dedication, MAX_DEDICATION) {
            Ok(())
        } else {
            Err(say!(faces_long_cover, title = MAX_TITLE, dedication = MAX_DEDICATION))
        }
    }

    /// As it is printed for the set called `name`.
    pub fn printed(&self, name: &str) -> Self {
        let title = if self.title.trim().is_empty() { name } else { &self.title };
        Self { title: text::tidy(title), dedication: text::tidy(&self.dedication) }
    }
}
