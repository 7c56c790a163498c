//! Random, stable ids. Names change and backups merge, so nothing is keyed by name.

/// Stands for the refusal of an id, which `store` puts into words.
pub const BAD_ID: &str = "bad id";

/// Defines an id type that is stored as 16 hexadecimal digits.
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(u64);

        impl $name {
            pub fn random(rng: &mut impl rand::Rng) -> Self {
                Self(rng.next_u64())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{:016x}", self.0)
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                u64::from_str_radix(&text, 16)
                    .map(Self)
                    .map_err(|_| $crate::base::id::BAD_ID)
            }
        }
    };
}

pub(crate) use id_type;

id_type!(PlayerId);
id_type!(SeriesId);
id_type!(GameId);

impl GameId {
    /// For a second game that would otherwise have this id.
    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl PlayerId {
    /// For the players that come with the program.
    pub fn fixed(number: u64) -> Self {
        Self(number)
    }
}
