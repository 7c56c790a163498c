//! What outlasts a restart: the address, the room code, and which phone has which seat.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::keys::{Code, Fingerprint};
use super::{PhoneNumber, limits};
use crate::base::id::PlayerId;
use crate::base::version::Version;
use crate::store::document::{self, Document};
use crate::store::folder::DataFolder;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub version: Version<1>,
    pub address: Option<SocketAddr>,
    /// The host switched phones on in the window, and has not switched them off.
    pub left_on: bool,
    pub code: Code,
    pub locked: bool,
    pub phones: Vec<Pass>,
}

/// A phone that has given the room code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub number: PhoneNumber,
    pub token: Fingerprint,
    pub device: Device,
    pub seen: Timestamp,
    pub seat: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub player: PlayerId,
    /// When it was taken, unless the host gave it. Secrets from before then need the host's yes.
    pub taken: Option<Timestamp>,
}

/// Helps the host to tell phones apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Device {
    Iphone,
    Ipad,
    Android,
    Other,
}

impl Device {
    pub fn of(user_agent: &str) -> Self {
        let named = [Self::Iphone, Self::Ipad, Self::Android];
        named.into_iter().find(|device| user_agent.contains(device.word())).unwrap_or(Self::Other)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Iphone => "iPhone",
            Self::Ipad => "iPad",
            Self::Android => "Android",
            Self::Other => "browser",
        }
    }
}

impl Pass {
    pub fn is_recent(&self, now: Timestamp) -> bool {
        now.duration_since(self.seen) < limits::EVENING
    }
}

impl crate::store::migrate::Format for SavedRoom {}

impl Document for SavedRoom {
    fn kind() -> &'static str {
        crate::words::say!(file_kind_phones)
    }

    fn check(&self) -> Result<(), String> {
        let (mut numbers, mut seats) = (BTreeSet::new(), BTreeSet::new());
        let mut is_new = |pass: &Pass| {
            numbers.insert(pass.number) && pass.seat.is_none_or(|seat| seats.insert(seat.player))
        };
        if self.phones.len() > limits::PHONES {
            Err("it lists too many phones".into())
        } else if !self.phones.iter().all(&mut is_new) {
            Err("a phone or a seat is listed twice".into())
        } else {
            Ok(())
        }
    }
}

/// The room as it was left, or a new one.
pub struct Opened {
    pub(super) saved: SavedRoom,
    /// `None` while a file that could not be read is in the way, such as a newer version's.
    pub(super) path: Option<PathBuf>,
    pub warning: Option<String>,
}

impl Opened {
    pub fn from(folder: &DataFolder) -> Self {
        let path = folder.root().join("phones.ron");
        match document::open_own(&path) {
            Ok(loaded) => Self { saved: loaded.value, path: Some(path), warning: loaded.warning },
            Err(error) => Self {
                saved: SavedRoom {
                    version: Version,
                    address: None,
                    left_on: false,
                    code: Code::random(),
                    locked: false,
                    phones: Vec::new(),
                },
                warning: (!error.is_missing()).then(|| {
                    format!("The list of phones could not be opened, so all join afresh. {error}")
                }),
                path: (!path.exists()).then_some(path),
            },
        }
    }

    /// Whether the program stopped earlier this evening with players on phones.
    pub fn was_interrupted(&self) -> bool {
        let playing = |pass: &Pass| pass.seat.is_some() && pass.is_recent(Timestamp::now());
        self.saved.left_on && self.saved.phones.iter().any(playing)
    }
}
