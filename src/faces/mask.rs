//! A face's place on a board, and sets of such places.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use serde::{Deserialize, Serialize};

use crate::words::say;

pub const MIN_BOARD: usize = 6;
pub const USUAL_BOARD: usize = 24;
pub const MAX_BOARD: usize = 48;

/// A place on the board, counted from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Place(u8);

impl Place {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Place {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if usize::from(index) < MAX_BOARD { Ok(Self(index)) } else { Err(say!(cast_no_such_place)) }
    }
}

impl From<Place> for u8 {
    fn from(place: Place) -> Self {
        place.0
    }
}

/// A set of places, stored as a list of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Place>", into = "Vec<Place>")]
pub struct Faces(u64);

impl Faces {
    pub const NONE: Self = Self(0);

    /// The first `count` places of a board.
    pub fn first(count: usize) -> Self {
        Self((1 << count.min(MAX_BOARD)) - 1)
    }

    pub fn from_bits(bits: u64) -> Self {
        Self(bits) & Self::first(MAX_BOARD)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, place: Place) -> bool {
        self.meets(place.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[must_use]
    pub fn toggled(self, place: Place) -> Self {
        self ^ place.into()
    }

    pub fn iter(self) -> impl Iterator<Item = Place> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let place = (left != 0).then(|| Place(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(place)
        })
    }
}

impl From<Place> for Faces {
    fn from(place: Place) -> Self {
        Self(1 << place.0)
    }
}

impl FromIterator<Place> for Faces {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        places.into_iter().fold(Self::NONE, |all, p| all | p.into())
    }
}

impl From<Vec<Place>> for Faces {
    fn from(places: Vec<Place>) -> Self {
        places.into_iter().collect()
    }
}

impl From<Faces> for Vec<Place> {
    fn from(faces: Faces) -> Self {
        faces.iter().collect()
    }
}

impl BitAnd for Faces {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Faces {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Faces {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Faces {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
