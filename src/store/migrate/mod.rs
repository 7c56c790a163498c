//! Each format's version, and how it reads its older ones. A format with a past has a file here.

mod phrase;
mod series;
mod set;
pub(super) mod titles;

use serde::de::DeserializeOwned;

use super::error::Cause;
pub use super::source::Source;

pub trait Format: DeserializeOwned {
    /// The version that is written. Each one up to this needs a sample in `saves/`.
    const VERSION: u32 = 1;

    /// Reads a file whose version is below [`Self::VERSION`], wherever it was found.
    fn from_older(old: &mut Source) -> Result<Self, Cause> {
        old.read()
    }
}
