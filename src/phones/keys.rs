//! The room code that lets a phone in, and the token that it is known by from then on.

use crate::words::say;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(String);

impl Code {
    const LENGTH: usize = 5;
    /// No vowels, so no words, and no letter that looks like a digit.
    const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

    pub fn random() -> Self {
        let letters = (0..Self::LENGTH).filter_map(|_| Self::LETTERS.choose(&mut rand::rng()));
        Self(letters.map(|&letter| char::from(letter)).collect())
    }

    /// Case and spaces do not count.
    pub fn matches(&self, typed: &str) -> bool {
        typed.split_whitespace().collect::<String>().eq_ignore_ascii_case(&self.0)
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let sound = text.len() == Self::LENGTH && text.bytes().all(|it| it.is_ascii_uppercase());
        if sound { Ok(Self(text)) } else { Err(say!(phone_bad_code)) }
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.0
    }
}

/// 128 random bits, which only the phone keeps.
pub fn new_token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// What the computer keeps of a token: enough to know it again, and of no use in its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}
