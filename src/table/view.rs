//! What the table hands out: only what has been shown, and to each seat only its own secrets.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::{OpenSeries, Phase};
use crate::base::id::{GameId, PlayerId};
use crate::series::house::HouseRules;
use crate::series::pairing::Meeting;
use crate::series::player::Player;
use crate::series::record::{GameKind, Outcome};
use crate::series::standings::Standings;
use crate::series::{
    ActiveSeries, Actor, Command, Context, Environment, GameView, Lineup, Live, Private,
};

/// For everybody.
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
    pub spotlight: Spotlight,
    /// While a result is being shown.
    pub phase: Option<Phase>,
    /// The game under way, or the one that has just ended.
    pub game: Option<Playing>,
    /// Between games.
    pub proposal: Option<Lineup>,
}

/// What the big screen is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spotlight {
    Game,
    /// The room has left the game, so its results get no show.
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
    pub turn: u32,
    /// Those who have stepped out.
    pub absent: Vec<PlayerId>,
    pub has_little_one: bool,
    pub view: GameView,
}

/// For one player.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub table: Arc<TableView>,
    /// `None` unless they have a seat in the game.
    pub private: Option<Private>,
    pub holds_secret: bool,
    /// The least counter that their next move can carry.
    pub count: u32,
    pub may_join: bool,
    /// Whether joining would bring them into the game that is under way.
    pub joins_at_once: bool,
    pub may_rematch: bool,
}

impl TableView {
    /// Any player whom this view names.
    pub fn player(&self, id: PlayerId) -> &Player {
        self.standings.player(id).expect("a series refuses players from outside it")
    }

    pub fn name(&self, id: PlayerId) -> &str {
        &self.player(id).name
    }
}

impl SeatView {
    /// The commands that a player may give. The rest are the host's.
    pub(super) fn allows(&self, player: PlayerId, command: &Command) -> bool {
        match command {
            Command::Join(joiner) => joiner.id == player && self.may_join,
            Command::Rematch => self.may_rematch,
            Command::DealHand(to) => *to == player && self.private.is_some(),
            _ => false,
        }
    }
}

/// One moment, from which every view is made.
pub struct Snapshot {
    pub view: Arc<TableView>,
    live: Option<Live>,
}

impl Snapshot {
    pub fn of(
        open: &OpenSeries,
        env: &Environment,
        spotlight: Spotlight,
        phase: Option<Phase>,
    ) -> Self {
        let (cue, live) = (phase.and_then(Phase::cue), open.active.live());
        let undecided = cue.map(|_| open.series().before_result());
        let series = undecided.as_ref().unwrap_or(open.series());
        let mut standings = series.standings();
        if phase.is_some() {
            (standings.champion, standings.title_rank) = (None, None);
        }
        let past = series.finished().map(|(game, outcome)| Past {
            id: game.id,
            kind: game.kind(),
            outcome: outcome.clone(),
        });
        let game = live.zip(series.games.last()).map(|(live, record)| Playing {
            id: record.id,
            turn: live.turn(),
            absent: live.absent(),
            has_little_one: live.has_little_one(),
            view: live.view(Context { series, env, cue }),
        });
        let is_between = standings.under_way.is_none() && !standings.is_decided();
        let view = TableView {
            path: open.path().to_owned(),
            house: series.house.clone(),
            history: past.collect(),
            meetings: series.meetings(),
            remote: env.phones.seated.clone(),
            proposal: is_between.then(|| open.active.proposal()).flatten(),
            standings,
            spotlight,
            phase,
            game,
        };
        Self { view: view.into(), live: live.cloned() }
    }

    pub fn seat(&self, player: PlayerId, active: &ActiveSeries, env: &Environment) -> SeatView {
        let (table, live) = (&self.view, self.live.as_ref());
        let ctx = Context { series: active.series(), env, cue: table.phase.and_then(Phase::cue) };
        let (is_open, is_under_way) =
            (!table.standings.is_decided(), table.standings.under_way.is_some());
        let private = live.and_then(|live| live.private(player, ctx));
        // Between people, the next game is the room's to choose.
        let has_computer =
            |live: &Live| live.seated().into_iter().any(|id| !table.player(id).is_human());
        SeatView {
            table: table.clone(),
            holds_secret: live.is_some_and(|live| live.holds_secret(player, ctx)),
            count: active.next_count(Actor::Player(player)),
            may_join: is_open && table.standings.active().all(|member| member.id != player),
            joins_at_once: is_under_way && live.is_some_and(|live| live.entrance(player).is_some()),
            may_rematch: is_open
                && !is_under_way
                && private.is_some()
                && live.is_some_and(has_computer),
            private,
        }
    }
}
