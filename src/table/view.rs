//! What the table hands out for everybody to see.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::OpenSeries;
use crate::base::id::{GameId, PlayerId};
use crate::games::mystery::BySide;
use crate::series::house::HouseRules;
use crate::series::pairing::Meeting;
use crate::series::player::Player;
use crate::series::record::{GameKind, Outcome};
use crate::series::standings::Standings;
use crate::series::{GameView, Seats};

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub path: PathBuf,
    pub standings: Standings,
    pub house: HouseRules,
    /// The games that count, oldest first.
    pub history: Vec<Past>,
    pub meetings: Vec<Meeting>,
    /// Who plays on a phone.
    pub remote: BTreeSet<PlayerId>,
    /// Who has left their phone with flips that the room has not seen.
    pub covered: BTreeSet<PlayerId>,
    pub spotlight: Spotlight,
    /// The game under way, or the one that has just ended.
    pub game: Option<Playing>,
}

/// What the big screen is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spotlight {
    Game,
    /// A result that nothing else may tell yet.
    Suspense,
    /// The room has left the game.
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Past {
    pub id: GameId,
    pub kind: GameKind,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playing {
    pub id: GameId,
    pub view: GameView,
}

impl TableView {
    pub(super) fn of(open: &OpenSeries, remote: &BTreeSet<PlayerId>, spotlight: Spotlight) -> Self {
        let (series, private) = (open.series(), open.active.flipped_in_private());
        let game = open.active.live().zip(series.games.last());
        let past = series.finished().map(|(game, outcome)| Past {
            id: game.id,
            kind: game.kind(),
            outcome: outcome.clone(),
        });
        Self {
            path: open.path().to_owned(),
            standings: series.standings(),
            house: series.house.clone(),
            history: past.collect(),
            meetings: series.meetings(),
            remote: remote.clone(),
            covered: &private - remote,
            spotlight,
            game: game
                .map(|(live, game)| Playing { id: game.id, view: live.view(&(remote | &private)) }),
        }
    }

    /// Any player whom this view names.
    pub fn player(&self, id: PlayerId) -> &Player {
        self.standings.player(id).expect("an active series refuses players from outside its series")
    }

    pub fn name(&self, id: PlayerId) -> &str {
        &self.player(id).name
    }

    pub fn sides(&self, seats: &Seats) -> BySide<Player> {
        seats.sides(|id| self.standings.player(id)).expect("as for `player`")
    }
}

impl Playing {
    pub fn turn(&self) -> u32 {
        self.view.turn()
    }
}
