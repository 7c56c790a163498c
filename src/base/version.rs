//! The version field that comes first in every stored file.

use serde::{Deserialize, Serialize};

/// Written as the number `N`. It reads any: `store` chooses how to read a file by its version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct Version<const N: u32>;

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> Self {
        N
    }
}

impl<const N: u32> From<u32> for Version<N> {
    fn from(_: u32) -> Self {
        Self
    }
}
