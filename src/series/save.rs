//! A series as its save holds it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::house::HouseRules;
use super::player::Player;
use super::record::{Outcome, Record, Setup, Status};
use crate::base::id::{PlayerId, SeriesId};
use crate::base::version::Version;
use crate::words::say;

pub const USUAL_TARGET: u8 = 5;
pub const MAX_TARGET: u8 = 20;
pub const MAX_TITLE: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub version: Version<3>,
    pub id: SeriesId,
    pub name: String,
    pub started: Timestamp,
    /// When the latest move was made.
    pub played: Timestamp,
    /// The wins that make a Champion. `None` for quick games, which crown nobody.
    pub target: Option<u8>,
    /// Whoever leads alone is the Champion, however few wins they have.
    pub finish_tonight: bool,
    pub house: HouseRules,
    pub members: Vec<Member>,
    /// The games that have moved to other files.
    #[serde(default, skip_serializing_if = "Totals::is_empty")]
    pub earlier: Totals,
    /// Only the last can be under way. Shared, so that a copy for the writer costs little.
    pub games: Vec<Arc<Record>>,
}

/// Finished games, counted up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub games: usize,
    pub wins: BTreeMap<PlayerId, usize>,
}

impl Totals {
    fn is_empty(&self) -> bool {
        self.games == 0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub player: Player,
    /// Someone who has left keeps their wins.
    pub left: bool,
}

impl Series {
    pub fn new(
        id: SeriesId,
        name: String,
        target: Option<u8>,
        players: Vec<Player>,
        house: HouseRules,
        now: Timestamp,
    ) -> Self {
        Self {
            version: Version,
            id,
            name,
            started: now,
            played: now,
            target,
            finish_tonight: false,
            house,
            members: players.into_iter().map(|player| Member { player, left: false }).collect(),
            earlier: Totals::default(),
            games: Vec::new(),
        }
    }

    /// Everybody who has ever been in the series.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.members.iter().map(|member| &member.player)
    }

    /// Those who have not left.
    pub fn active(&self) -> impl Iterator<Item = &Player> {
        self.members.iter().filter(|member| !member.left).map(|member| &member.player)
    }

    /// Those who have not left, and are not the computer.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.active().filter(|player| player.is_human()).map(|player| player.id)
    }

    pub fn name_of(&self, id: PlayerId) -> &str {
        self.player(id).map_or(say!(player_unknown), |player| &player.name)
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players().find(|player| player.id == id)
    }

    /// The games that count, oldest first.
    pub fn finished(&self) -> impl DoubleEndedIterator<Item = (&Record, &Outcome)> {
        self.games.iter().filter_map(|game| Some((&**game, game.outcome()?)))
    }

    /// `earlier`, with this file's own games added.
    pub(super) fn totals(&self, mut earlier: Totals) -> Totals {
        for (_, outcome) in self.finished() {
            earlier.games = earlier.games.saturating_add(1);
            for &winner in &outcome.winners {
                let wins = earlier.wins.entry(winner).or_default();
                *wins = wins.saturating_add(1);
            }
        }
        earlier
    }

    pub fn under_way(&self) -> Option<&Record> {
        self.games.last().map(|game| &**game).filter(|game| game.status == Status::UnderWay)
    }

    /// Refuses a save that parses but makes no sense.
    pub fn check(&self) -> Result<(), &'static str> {
        let ids: BTreeSet<_> = self.players().map(|player| player.id).collect();
        if ids.len() != self.members.len() {
            return Err(say!(save_player_twice));
        }
        if self.target.is_some_and(|target| !(1..=MAX_TARGET).contains(&target)) {
            return Err(say!(save_bad_target));
        }
        let known = |players: &[PlayerId]| players.iter().all(|id| ids.contains(id));
        let sound = |game: &Arc<Record>| {
            let seated = match &game.setup {
                Setup::Mystery { seats, .. } => known(&seats.everybody()),
                Setup::Split { seats, .. } => known(seats),
                Setup::Away => true,
            };
            seated && game.outcome().is_none_or(|it| known(&it.winners) && known(&it.players))
        };
        if self.games.iter().all(sound) { Ok(()) } else { Err(say!(save_unknown_player)) }
    }
}
