//! Starting a game, and playing one again.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::games::split::SplitGame;
use super::record::{Record, Setup, Status};
use super::{Action, ActiveSeries, Actor, Chance, Environment, Live, Refusal, Seats, pairing};
use crate::base::id::PlayerId;
use crate::base::scramble::Secret;
use crate::faces::cast::Cast;
use crate::games::mystery::{self, BySide, Deck, Help, Move, Variant};
use crate::games::{hunt, split};

/// A game and its players. All else is by the house rules.
#[derive(Clone, Debug, PartialEq)]
pub enum Lineup {
    /// The rules say which side starts, or else a coin. The board is dealt from the set as it is now.
    Mystery { seats: Seats },
    /// Members who are not named begin stepped out, so that they can come in later.
    Split(Vec<PlayerId>),
    /// In the order of asking. With a `day`, it is that day's faces.
    Hunt { players: Vec<PlayerId>, day: Option<hunt::Day> },
}

impl Lineup {
    /// The game that the computer plays.
    pub fn against_computer(seats: Seats) -> Self {
        Self::Mystery { seats }
    }
}

impl ActiveSeries {
    pub(super) fn start(
        &mut self,
        lineup: Lineup,
        now: Timestamp,
        env: &mut Environment,
    ) -> Result<(), Refusal> {
        match lineup {
            Lineup::Mystery { seats } => {
                self.check_can_start(&seats.everybody())?;
                let (series, meetings) = (&self.series, self.series.meetings());
                let order =
                    pairing::starting(&seats, |id| series.player(id), &series.house, &meetings);
                let seats = order.unwrap_or_else(|| {
                    if env.chance.deals.random() { seats } else { seats.swapped() }
                });
                let rules = series.house.mystery(&seats, |id| series.player(id));
                let most = rules.variant.largest_board();
                let cast = self.deal_board(most, env)?;
                self.start_mystery(seats, cast, now, &mut env.chance)
            }
            Lineup::Split(players) => {
                self.check_can_start(&players)?;
                let people = Vec::from_iter(self.series.people());
                let setup = SplitGame::setup(self.series.house.split.clone(), &self.series);
                self.push(setup, Status::UnderWay, now, &mut env.chance.ids)?;
                people.into_iter().filter(|id| !players.contains(id)).try_for_each(|id| {
                    self.play(
                        self.stamp(Actor::Host, Action::Split(split::Move::StepOut(id)))?,
                        now,
                    )
                })
            }
            Lineup::Hunt { players, day } => {
                self.check_can_start(&players)?;
                let setup = self.deal_hunt(players, day, env)?;
                self.push(setup, Status::UnderWay, now, &mut env.chance.ids)
            }
        }
    }

    fn deal_hunt(
        &self,
        seats: Vec<PlayerId>,
        day: Option<hunt::Day>,
        env: &mut Environment,
    ) -> Result<Setup, Refusal> {
        let series = &self.series;
        // Today's faces has no hints, but a little one cannot play without hers.
        let least = if day.is_some() { Help::LittleOne } else { Help::Hints };
        let mut players = seats.iter().filter_map(|&id| series.player(id));
        let hints = players.any(|player| series.house.help_of(player) >= least);
        let deal = match day {
            Some(day) => hunt::Deal::Day(day),
            None => {
                let cast = self.deal_board(hunt::MOST_FACES, env)?;
                hunt::Deal::from_board(cast, &mut env.chance.deals, &mut env.chance.ids)
            }
        };
        Ok(Setup::Hunt { seats, deal, hints })
    }

    /// The game that has just ended, again, with any newcomers.
    pub(super) fn rematch(&mut self, now: Timestamp, env: &mut Environment) -> Result<(), Refusal> {
        self.check_can_start(&[])?;
        // Whoever has sat down on a phone since has come to play.
        for guest in &env.phones.connected {
            let is_welcome = self.live().is_some_and(|live| live.entrance(guest.id).is_some());
            if is_welcome && self.series.player(guest.id).is_none() {
                // A full table, or a name that is taken, holds up nobody else.
                let _ = self.join(guest.clone(), now);
            }
        }
        self.start(self.live().ok_or(Refusal::NoGame)?.rematch(&self.series), now, env)
    }

    /// The first of `seats` starts.
    pub(super) fn start_mystery(
        &mut self,
        seats: Seats,
        cast: Arc<Cast>,
        now: Timestamp,
        chance: &mut Chance,
    ) -> Result<(), Refusal> {
        let everybody = seats.everybody();
        self.check_can_start(&everybody)?;
        if BTreeSet::from_iter(&everybody).len() < everybody.len() {
            return Err(Refusal::NeedsTwo);
        }
        let rules = self.series.house.mystery(&seats, |id| self.series.player(id));
        let setup = self.deal_cards(rules, seats, cast, chance);
        self.push(setup, Status::UnderWay, now, &mut chance.ids)
    }

    pub(super) fn deal_again(
        &mut self,
        now: Timestamp,
        env: &mut Environment,
    ) -> Result<(), Refusal> {
        let setup = match self.series.under_way().and(self.live()) {
            Some(Live::Mystery(live)) => {
                let view = live.game.view();
                let rules = mystery::Rules { aloud: view.aloud, ..view.rules };
                self.deal_cards(rules, live.seats.clone(), view.cast.clone(), &mut env.chance)
            }
            Some(Live::Hunt(live)) => self.deal_hunt(live.view().queue().collect(), None, env)?,
            Some(Live::Split(_)) | None => return Err(Refusal::NoGame),
        };
        self.abandon();
        self.push(setup, Status::UnderWay, now, &mut env.chance.ids)
    }

    /// The faces that were picked, or as many as were asked for, up to `most`.
    fn deal_board(&self, most: usize, env: &mut Environment) -> Result<Arc<Cast>, Refusal> {
        let (board, rng) = (&self.series.house.board, &mut env.chance.deals);
        let set = &env.sets.get(board).ok_or(Refusal::StillReading)?;
        let picked = board.picked.iter().sample(rng, most);
        let cast = Arc::new(match picked.is_empty() {
            true => Cast::deal(set, board.size.min(most), rng)?,
            false => Cast::of(set, |face| picked.contains(&&face.id))?,
        });
        env.sets.keep_photos(board, &cast);
        Ok(cast)
    }

    fn deal_cards(
        &self,
        mut rules: mystery::Rules,
        seats: Seats,
        cast: Arc<Cast>,
        chance: &mut Chance,
    ) -> Setup {
        if rules.variant == Variant::Hunches {
            let left = self.series.games.iter().rev().find_map(|game| deck_after(game));
            rules.deck = Some(left.unwrap_or_else(|| Deck::shuffled(&mut chance.choices)));
        }
        let hands = rules.deal(cast.all(), &mut chance.deals);
        let deal = BySide::from_fn(|side| Secret::new(hands[side], &mut chance.ids));
        Setup::Mystery { rules, seats, deal, cast }
    }
}

/// The hunches that this game has left unseen.
fn deck_after(game: &Record) -> Option<Deck> {
    let Setup::Mystery { rules, .. } = &game.setup else { return None };
    let ends_turn = |(_, action): &(_, &Move)| {
        matches!(action, Move::Done | Move::Guess(_) | Move::ForgivenGuess(_))
    };
    // One more, for a turn that was left unfinished.
    let turns = game.actions().filter_map(Action::in_mystery).filter(ends_turn).count() + 1;
    Some(rules.deck?.after(turns))
}
