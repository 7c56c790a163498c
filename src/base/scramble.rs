//! Hides secrets in a save from a glance. This is no encryption: the key is in the file.

pub mod text;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const CHANGED: &str = "a hidden card, vote or question has been changed";

/// A value small enough to scramble.
pub trait Bits: Copy {
    fn to_bits(self) -> u64;
    fn from_bits(bits: u64) -> Option<Self>;
}

/// Stored as 24 hexadecimal digits, which differ each time even for the same value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret<T> {
    value: T,
    salt: u32,
}

impl<T: Bits> Secret<T> {
    pub fn new(value: T, rng: &mut impl rand::Rng) -> Self {
        Self { value, salt: rng.next_u32() }
    }

    pub fn open(self) -> T {
        self.value
    }
}

/// Keeps secrets out of logs and panic messages.
impl<T> std::fmt::Debug for Secret<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Secret")
    }
}

impl<T: Bits> Serialize for Secret<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let scrambled = self.value.to_bits() ^ jumble(self.salt);
        to.serialize_str(&format!("{:08x}{scrambled:016x}", self.salt))
    }
}

impl<'de, T: Bits> Deserialize<'de> for Secret<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(from)?;
        let read = || {
            let (salt, scrambled) = digits.split_at_checked(8)?;
            let salt = u32::from_str_radix(salt, 16).ok()?;
            let bits = u64::from_str_radix(scrambled, 16).ok()? ^ jumble(salt);
            Some(Self { value: T::from_bits(bits)?, salt })
        };
        read().ok_or_else(|| de::Error::custom(CHANGED))
    }
}

/// A fixed jumble of `seed`. Saves depend on it, so it must never change.
fn jumble(seed: u32) -> u64 {
    const ODD: u64 = 0xd6e8_feb8_6659_fd93;
    (0..3).fold(u64::from(seed) + 1, |x, _| {
        let x = x.wrapping_mul(ODD);
        x ^ (x >> 32)
    })
}
