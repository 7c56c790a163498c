//! What the table hands out: only what has been shown, and to each seat only its own secrets.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Next, OpenSeries, Phase};
use crate::base::id::{GameId, PlayerId};
use crate::series::house::HouseRules;
use crate::series::pairing::Meeting;
use crate::series::player::Player;
use crate::series::proposal::Proposal;
use crate::series::record::{GameKind, Outcome};
use crate::series::standings::Standings;
use crate::series::{ActiveSeries, Actor, Command, Context, Environment, GameView, Live, Private};
use crate::words::say;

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
    /// Those of them whose phone is asleep or out of reach.
    pub away: BTreeSet<PlayerId>,
    /// Whom the room is waiting for in vain, and may go on without.
    pub missing: Vec<Missing>,
    pub spotlight: Spotlight,
    /// While a result is being shown.
    pub phase: Option<Phase>,
    /// The game under way, or the one that has just ended.
    pub game: Option<Playing>,
    /// Between games.
    pub proposal: Option<Proposal>,
    /// Whether the game under way, or else the proposal, must crown somebody.
    pub is_decider: bool,
    /// The ways on between games, the main one first.
    pub next: Vec<Next>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Missing {
    pub player: PlayerId,
    /// Whether going on without them abandons the game.
    pub is_needed: bool,
}

/// What the big screen is showing. Only the game itself gives its results a show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spotlight {
    Game,
    /// The race and the proposal, or the Champion.
    Scores,
    /// The host has left the series, so no phone can start a game in it.
    Elsewhere,
}

impl Spotlight {
    pub fn on(game: bool) -> Self {
        if game { Self::Game } else { Self::Scores }
    }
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
    pub seated: Vec<PlayerId>,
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
    pub may_step_out: bool,
    /// The table's, for those who are in the series.
    pub next: Vec<Next>,
    pub missing: Vec<Missing>,
}

impl TableView {
    /// Any player whom this view names.
    pub fn player(&self, id: PlayerId) -> &Player {
        self.standings.player(id).expect("a series refuses players from outside it")
    }

    pub fn name(&self, id: PlayerId) -> &str {
        &self.player(id).name
    }

    /// Whether one plays the game that is showing, or between games, is in the series.
    pub fn has_little_one(&self) -> bool {
        match &self.game {
            Some(game) if self.spotlight == Spotlight::Game => game.has_little_one,
            _ => self.standings.active().any(|player| player.little),
        }
    }

    /// Whether the computer has won the latest game. That is no celebration.
    pub fn has_computer_won(&self) -> bool {
        let winners = self.history.last().into_iter().flat_map(|past| &past.outcome.winners);
        winners.filter_map(|&id| self.standings.player(id)).any(|player| !player.is_human())
    }

    /// What is special about the proposal, as one player is told it, or with `None`, the room.
    pub fn stake(&self, me: Option<PlayerId>) -> Option<String> {
        match self.proposal.as_ref()?.chooser {
            _ if self.is_decider => Some(say!(race_decider).into()),
            Some(last) if Some(last) == me => Some(say!(lobby_you_choose).into()),
            last => Some(say!(lobby_chooses, name = self.name(last?))),
        }
    }

    /// "Tom's phone is away".
    pub fn why_missing(&self, id: PlayerId) -> String {
        match self.standings.active().any(|player| player.id == id) {
            true => say!(game_phone_away, name = self.name(id)),
            false => say!(game_stepped_out, name = self.name(id)),
        }
    }
}

impl SeatView {
    /// The commands that a player may give. The rest are the host's.
    pub(super) fn allows(&self, player: PlayerId, command: &Command) -> bool {
        match command {
            Command::Join(joiner) => joiner.id == player && self.may_join,
            Command::Leave(id) => *id == player && self.may_step_out,
            Command::GoOnWithout(id) => self.missing.iter().any(|missing| missing.player == *id),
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
        declined: u32,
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
            seated: live.seated(),
            absent: live.absent(),
            has_little_one: live.has_little_one()
                || live.seated().into_iter().any(|id| {
                    series.player(id).is_some_and(|player| player.little)
                        && !live.absent().contains(&id)
                }),
            view: live.view(Context { series, env, cue }),
        });
        let is_between = standings.under_way.is_none() && !standings.is_decided();
        let proposals = if is_between { series.proposals(env) } else { Vec::new() };
        let proposal = proposals.iter().cycle().nth(declined as usize).cloned();
        let under_way = standings.under_way.and(live);
        let rematch = live.map(|live| live.rematch(series));
        let lineup = under_way.and(rematch.as_ref());
        let lineup = lineup.or(proposal.as_ref().map(|proposal| &proposal.lineup));
        let away = BTreeSet::from_iter(series.people().filter(|&id| env.phones.is_away(id)));
        let missing = match under_way {
            Some(_) if cue.is_some() => Vec::new(),
            Some(live) => live.held_up_by(Context { series, env, cue }),
            None if is_between && spotlight == Spotlight::Scores => away.iter().copied().collect(),
            None => Vec::new(),
        };
        let missing = missing.into_iter().map(|player| Missing {
            player,
            is_needed: under_way.is_some_and(|live| live.needs(player, series)),
        });
        let mut view = TableView {
            path: open.path().to_owned(),
            house: series.house.clone(),
            history: past.collect(),
            meetings: series.meetings(),
            remote: env.phones.seated.clone(),
            away,
            missing: missing.collect(),
            is_decider: lineup.is_some_and(|lineup| standings.is_decided_by(lineup)),
            proposal,
            next: Vec::new(),
            spotlight: match spotlight {
                Spotlight::Game => Spotlight::on(game.is_some()),
                other => other,
            },
            standings,
            phase,
            game,
        };
        view.next = Next::on_offer(&view, rematch.as_ref(), declined, proposals.len());
        Self { view: view.into(), live: live.cloned() }
    }

    pub fn seat(&self, player: PlayerId, active: &ActiveSeries, env: &Environment) -> SeatView {
        let (table, live) = (&self.view, self.live.as_ref());
        let ctx = Context { series: active.series(), env, cue: table.phase.and_then(Phase::cue) };
        let (is_open, is_under_way) =
            (!table.standings.is_decided(), table.standings.under_way.is_some());
        let private = live.and_then(|live| live.private(player, ctx));
        let is_in = table.standings.active().any(|member| member.id == player);
        let is_member = table.standings.player(player).is_some();
        let has_say = is_in || (is_member && !is_open);
        let others = table.missing.iter().filter(|missing| is_in && missing.player != player);
        SeatView {
            table: table.clone(),
            holds_secret: live.is_some_and(|live| live.holds_secret(player, ctx)),
            count: active.next_count(Actor::Player(player)),
            may_join: is_open
                && (is_member || !table.standings.is_solo())
                && (!is_in
                    || (is_under_way
                        && table.game.iter().any(|game| game.absent.contains(&player)))),
            joins_at_once: is_under_way && live.is_some_and(|live| live.entrance(player).is_some()),
            may_step_out: is_open
                && is_in
                && (is_under_way || table.spotlight != Spotlight::Elsewhere),
            next: table.next.iter().copied().filter(|_| has_say).collect(),
            missing: others.copied().collect(),
            private,
        }
    }
}
