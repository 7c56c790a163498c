//! The version field that comes first in every stored file.

use serde::{Deserialize, Serialize};

/// Stored as the number `N`, and reads no other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version<const N: u32>;

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> Self {
        N
    }
}

impl<const N: u32> TryFrom<u32> for Version<N> {
    type Error = String;

    fn try_from(found: u32) -> Result<Self, String> {
        if found == N { Ok(Self) } else { Err(format!("format version {found} is unknown")) }
    }
}
