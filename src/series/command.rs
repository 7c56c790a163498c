//! What is done to a series, as against in a game.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;
use rand::Rng;

use super::house::HouseRules;
use super::player::{self, Player};
use super::proposal::Proposal;
use super::record::{Outcome, Record, Setup, Status};
use super::*;
use crate::base::id::{GameId, PlayerId};
use crate::base::text;
use crate::faces::cast::Cast;
use crate::games::split;

#[derive(Clone, Debug)]
pub enum Command {
    Start(Lineup),
    Play(Box<Proposal>),
    /// With these faces, and the first of the seats to move.
    StartMystery {
        seats: Seats,
        cast: Arc<Cast>,
    },
    Rematch,
    /// Gives a player others to choose from, in a game that deals choices.
    DealHand(PlayerId),
    /// Abandons a game of faces for a new deal of the same.
    DealAgain,
    Abandon,
    /// A game that was played away from the computer. The losers need not be known.
    EnterWin {
        winners: Vec<PlayerId>,
        losers: Vec<PlayerId>,
    },
    /// The latest result, or any that was entered.
    TakeBack(GameId),
    /// Adds a player or brings one back. In a poll game they join at the next question.
    Join(Player),
    /// Takes on a member's new name, colour or face.
    Update(Player),
    /// Sits out until they join again, and keeps their wins. A game that needs them waits.
    Leave(PlayerId),
    /// Steps a player out, and abandons a game that needs them.
    GoOnWithout(PlayerId),
    Rename(String),
    SetHouse(HouseRules),
    SetTarget(u8),
    FinishTonight(bool),
}

impl ActiveSeries {
    pub fn command(
        &mut self,
        command: Command,
        now: Timestamp,
        env: &mut Environment,
    ) -> Result<(), Refusal> {
        match command {
            Command::Start(lineup) => self.start(lineup, now, env)?,
            Command::Play(proposal) => {
                let house = self.series.house.clone();
                proposal.apply_to(&mut self.series.house);
                self.start(proposal.lineup, now, env).inspect_err(|_| self.series.house = house)?
            }
            Command::StartMystery { seats, cast } => {
                self.start_mystery(seats, cast, now, &mut env.chance)?
            }
            Command::Rematch => self.rematch(now, env)?,
            Command::DealHand(player) => {
                self.live.as_mut().ok_or(Refusal::NoGame)?.deal_hand(player, &self.series, env);
            }
            Command::DealAgain => self.deal_again(now, env)?,
            Command::Abandon => {
                self.series.under_way().ok_or(Refusal::NoGame)?;
                self.abandon();
            }
            Command::EnterWin { winners, losers } => {
                self.enter_win(winners, &losers, now, &mut env.chance.ids)?
            }
            Command::TakeBack(id) => self.take_back(id)?,
            Command::Join(player) => self.join(player, now)?,
            Command::Update(player) => {
                let player = self.named(player)?;
                self.member(player.id)?.player = player.clone();
            }
            Command::Leave(id) => self.step_out(id, now)?,
            Command::GoOnWithout(id) => {
                self.step_out(id, now)?;
                let live = self.series.under_way().and(self.live());
                if live.is_some_and(|live| live.needs(id, &self.series)) {
                    self.abandon();
                }
            }
            Command::Rename(name) => self.rename(&name)?,
            Command::SetHouse(house) => self.series.house = house,
            Command::SetTarget(target @ 1..=MAX_TARGET) => {
                (self.series.target, self.series.finish_tonight) = (Some(target), false);
            }
            Command::SetTarget(_) => return Err(Refusal::BadTarget),
            Command::FinishTonight(_) if self.series.under_way().is_some() => {
                return Err(Refusal::GameUnderWay);
            }
            Command::FinishTonight(finish) => self.series.finish_tonight = finish,
        }
        Ok(())
    }

    pub fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        let name = text::tidy(name);
        if name.is_empty() || !text::fits(&name, MAX_TITLE) {
            return Err(Refusal::BadTitle);
        }
        self.series.name = name;
        Ok(())
    }

    fn enter_win(
        &mut self,
        mut winners: Vec<PlayerId>,
        losers: &[PlayerId],
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        winners.sort();
        winners.dedup();
        winners.first().ok_or(Refusal::NoWinner)?;
        let named = BTreeSet::from_iter(winners.iter().chain(losers).copied());
        let mut players = Vec::from_iter(named);
        self.check_can_play(&players)?;
        if losers.is_empty() {
            // Of two people, the other lost. Among more, nobody knows who else played.
            let people: Vec<_> = self.series.people().collect();
            players = if people.len() == 2 { people } else { Vec::new() };
        }
        let status = Status::Finished(Outcome { at: now, players, winners, marks: None });
        if self.series.under_way().is_none() {
            return self.push(Setup::Away, status, now, rng);
        }
        // The game under way stays the last.
        let games = &mut self.series.games;
        games.insert(games.len() - 1, Record::new(Setup::Away, status, rng).into());
        self.series.played = now;
        Ok(())
    }

    fn take_back(&mut self, id: GameId) -> Result<(), Refusal> {
        let is_latest = self.series.finished().next_back().is_some_and(|(game, _)| game.id == id);
        let may_go =
            |game: &&mut Arc<Record>| game.id == id && (is_latest || game.setup == Setup::Away);
        let game = self.series.games.iter_mut().find(may_go).ok_or(Refusal::NotEntered)?;
        let outcome = game.outcome().ok_or(Refusal::Repeat)?.clone();
        Arc::make_mut(game).status = Status::TakenBack(outcome);
        if self.series.games.last().is_some_and(|game| game.id == id) {
            self.live = None;
        }
        Ok(())
    }

    pub(super) fn check_can_start(&self, players: &[PlayerId]) -> Result<(), Refusal> {
        if self.series.under_way().is_some() {
            Err(Refusal::GameUnderWay)
        } else {
            self.check_can_play(players)
        }
    }

    fn check_can_play(&self, players: &[PlayerId]) -> Result<(), Refusal> {
        if self.series.standings().champion.is_some() {
            Err(Refusal::Crowned)
        } else if players.iter().any(|&id| self.series.active().all(|player| player.id != id)) {
            Err(Refusal::Stranger)
        } else {
            Ok(())
        }
    }

    pub(super) fn push(
        &mut self,
        setup: Setup,
        status: Status,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let record = Record::new(setup, status, rng);
        self.live = if record.setup == Setup::Away { None } else { Some(Live::new(&record)?) };
        self.series.games.push(Arc::new(record));
        self.series.played = now;
        self.counts.clear();
        Ok(())
    }

    pub(super) fn join(&mut self, player: Player, now: Timestamp) -> Result<(), Refusal> {
        let player = self.named(player)?;
        let (id, is_human) = (player.id, player.is_human());
        if self.series.active().filter(|other| other.id != id).count() >= split::MAX_PLAYERS {
            return Err(Refusal::Full);
        }
        let member = Member { player, left: false };
        match self.member(id) {
            Ok(known) => *known = member,
            Err(_) => self.series.members.push(member),
        }
        if is_human
            && let Some(entrance) = self.live().and_then(|live| live.entrance(id))
            && let Ok(sent) = self.stamp(Actor::Host, entrance)
        {
            // Refused unless the game is under way without them. They are a member either way.
            let _ = self.play(sent, now);
        }
        Ok(())
    }

    fn step_out(&mut self, id: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        self.member(id)?.left = true;
        if let Some(exit) = self.live().and_then(|live| live.exit(id))
            && let Ok(sent) = self.stamp(Actor::Host, exit)
        {
            // Refused unless the game is under way with them. They are out either way.
            let _ = self.play(sent, now);
        }
        Ok(())
    }

    fn named(&self, player: Player) -> Result<Player, Refusal> {
        let others = self.series.players().filter(|other| other.id != player.id);
        Ok(Player { name: player::checked_name(&player.name, others)?, ..player })
    }

    fn member(&mut self, id: PlayerId) -> Result<&mut Member, Refusal> {
        let mut members = self.series.members.iter_mut();
        members.find(|member| member.player.id == id).ok_or(Refusal::Stranger)
    }
}
