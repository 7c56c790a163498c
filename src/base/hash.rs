//! The same number for the same value, each time. Another compiler may give another, so none is
//! fit to be stored.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use rand::SeedableRng;
use rand::rngs::StdRng;

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Chance that follows from `value` alone.
pub fn rng_for(value: impl Hash) -> StdRng {
    StdRng::seed_from_u64(hash(value))
}
