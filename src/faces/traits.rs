//! What can be asked about the faces of a set.

use serde::{Deserialize, Serialize};

use super::look::DrawnTrait;
use super::phrase::Phrase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trait {
    /// In lower case unless it is a proper name, and unique in its set.
    pub name: String,
    pub phrase: Phrase,
    /// The choices of a one-of-several trait. Empty for a yes/no trait.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<String>,
    /// A drawn face takes this trait from its drawing, whatever its tags say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawn: Option<DrawnTrait>,
    /// Settles what players might argue about. Shown with the question.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// Only a trait whose tagging is finished can be asked.
    pub finished: bool,
}

impl Trait {
    /// Every tag that a face can have for this trait.
    pub fn tags(&self) -> Vec<Tag> {
        if self.values.is_empty() {
            vec![Tag::Yes]
        } else {
            self.values.iter().cloned().map(Tag::Value).collect()
        }
    }
}

/// How a face has a trait. A face that lacks it has no tag.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Tag {
    Yes,
    Value(String),
}

impl Tag {
    pub fn value(&self) -> Option<&str> {
        match self {
            Self::Yes => None,
            Self::Value(value) => Some(value),
        }
    }

    /// "earrings", or "hair: black".
    pub fn describe(&self, trait_name: &str) -> String {
        match self {
            Self::Yes => trait_name.to_owned(),
            Self::Value(value) => format!("{trait_name}: {value}"),
        }
    }
}
