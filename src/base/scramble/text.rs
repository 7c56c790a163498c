//! For `#[serde(with)]`: stores words that are secret for a while as hexadecimal digits.

use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer, ser};

use super::jumble;

/// Its own inverse. Words of another length get another key.
fn scramble(bytes: &mut [u8]) {
    let start = (bytes.len() as u32) << 16;
    for (byte, at) in bytes.iter_mut().zip(0..) {
        *byte ^= jumble(start ^ at) as u8;
    }
}

pub fn serialize<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
    let mut bytes = serde_json::to_vec(value).map_err(ser::Error::custom)?;
    scramble(&mut bytes);
    to.serialize_str(&hex::encode(bytes))
}

/// Also reads a struct that is written out, as older saves have it.
pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    from.deserialize_any(Stored(PhantomData))
}

struct Stored<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for Stored<T> {
    type Value = T;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a hidden question")
    }

    fn visit_str<E: de::Error>(self, digits: &str) -> Result<T, E> {
        let read = hex::decode(digits).ok().and_then(|mut bytes| {
            scramble(&mut bytes);
            serde_json::from_slice(&bytes).ok()
        });
        read.ok_or_else(|| E::custom(super::CHANGED))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }
}
