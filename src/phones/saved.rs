//! What outlasts a restart: the networks, the address, the room code, and which phone has which seat.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::keys::{Code, Fingerprint};
use super::network::NetworkId;
use super::{PhoneNumber, limits};
use crate::base::id::PlayerId;
use crate::base::version::Version;
use crate::store::auto_saved::AutoSaved;
use crate::store::document::Document;
use crate::store::folder::DataFolder;
use crate::store::migrate::Format;
use crate::words::say;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub version: Version<2>,
    pub address: Option<SocketAddr>,
    /// The host switched phones on in the window, and has not switched them off.
    pub left_on: bool,
    /// Where the host has agreed to phones. Version 1 kept none, so the host is asked.
    #[serde(default)]
    pub networks: Vec<NetworkId>,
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
            Self::Other => say!(phone_other_device),
        }
    }
}

impl Pass {
    pub fn is_recent(&self, now: Timestamp) -> bool {
        now.duration_since(self.seen) < limits::EVENING
    }
}

impl Format for SavedRoom {
    const VERSION: u32 = 2;
}

impl Document for SavedRoom {
    fn kind() -> &'static str {
        say!(file_kind_phones)
    }

    fn check(&self) -> Result<(), String> {
        let (mut numbers, mut seats) = (BTreeSet::new(), BTreeSet::new());
        let mut is_new = |pass: &Pass| {
            numbers.insert(pass.number) && pass.seat.is_none_or(|seat| seats.insert(seat.player))
        };
        if self.phones.len() > limits::PHONES {
            Err(say!(file_phones_too_many).into())
        } else if !self.phones.iter().all(&mut is_new) {
            Err(say!(file_phones_twice).into())
        } else {
            Ok(())
        }
    }
}

impl Default for SavedRoom {
    fn default() -> Self {
        let (code, phones) = (Code::random(), Vec::new());
        Self {
            version: Version,
            address: None,
            left_on: false,
            networks: Vec::new(),
            code,
            locked: false,
            phones,
        }
    }
}

/// The room as it was left, or a new one.
pub struct Opened {
    pub(super) saved: AutoSaved<SavedRoom>,
    pub warnings: Vec<String>,
}

impl Opened {
    pub fn from(folder: &DataFolder) -> Self {
        let (saved, warnings) = AutoSaved::open(&folder.phones(), folder);
        Self { saved, warnings }
    }

    /// Whether the program stopped earlier this evening with players on phones.
    pub fn was_interrupted(&self) -> bool {
        let playing = |pass: &Pass| pass.seat.is_some() && pass.is_recent(Timestamp::now());
        self.saved.left_on && self.saved.phones.iter().any(playing)
    }
}
