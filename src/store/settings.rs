//! How a household likes the app.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::migrate::Format;
use crate::base::id::PlayerId;
use crate::base::version::Version;
use crate::games::mystery::Assist;
use crate::series::house::HouseRules;
use crate::words::say;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: Version<1>,
    pub assist: Assist,
    pub text_size: TextSize,
    pub reduced_motion: bool,
    pub full_screen: bool,
    pub muted: bool,
    /// Width and height, when not full screen.
    pub window: Option<(u16, u16)>,
    pub tips_seen: BTreeSet<Tip>,
    /// What set-up offers next time.
    pub last_pair: Vec<PlayerId>,
    pub last_party: Vec<PlayerId>,
    pub last_house: HouseRules,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

/// The tips of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tip {
    Mystery,
    Split,
}

impl Format for Settings {}

impl Document for Settings {
    fn kind() -> &'static str {
        say!(file_kind_settings)
    }
}
