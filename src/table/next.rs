//! Moving the evening on between games, which any screen may do.

use serde::{Deserialize, Serialize};

use super::state::State;
use super::{OpenSeries, Spotlight, TableView};
use crate::base::id::SeriesId;
use crate::series::house::HouseRules;
use crate::series::player::{Level, Player};
use crate::series::{Command, Lineup, Refusal, Seats, Series};
use crate::store::library;
use crate::words::{self, say};

/// One that is no longer on offer does nothing, so two who press together are as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Next {
    /// From a game's result to the race and the proposal.
    Scores,
    Rematch,
    /// Quick games against the next level of the computer, once one has been beaten.
    Harder(Level),
    /// The proposal that came after this many were declined.
    Play(u32),
    Decline(u32),
    /// A short poll's printed round.
    PlayInFull(u32),
    /// With the same players and target.
    Championship,
}

impl Next {
    pub fn label(self) -> &'static str {
        match self {
            Self::Scores => say!(game_next),
            Self::Rematch => say!(game_rematch),
            Self::Harder(Level::Perfect) => say!(computer_try_perfect),
            Self::Harder(_) => say!(computer_try_sharp),
            Self::Play(_) => say!(lobby_play),
            Self::Decline(_) => say!(lobby_something_else),
            Self::PlayInFull(_) => say!(lobby_play_in_full),
            Self::Championship => say!(lobby_another_championship),
        }
    }

    /// The main one first.
    pub(super) fn on_offer(
        view: &TableView,
        again: Option<&Lineup>,
        declined: u32,
        proposals: usize,
    ) -> Vec<Self> {
        let standings = &view.standings;
        let is_all_in = |game: &super::Playing| {
            game.seated.iter().all(|&id| standings.active().any(|player| player.id == id))
        };
        let can_do_without = standings.is_together && standings.active().next().is_some();
        let rematch = view.game.as_ref().filter(|game| can_do_without || is_all_in(game));
        let rematch = rematch.map(|_| Self::Rematch);
        let offers = match view.spotlight {
            _ if standings.under_way.is_some() || view.phase.is_some() => [None, None],
            Spotlight::Elsewhere => [None, None],
            Spotlight::Game if standings.is_decided() => [Some(Self::Scores), None],
            Spotlight::Game if standings.target.is_some() => {
                let is_fair = again.is_some_and(|lineup| !standings.is_unfair(lineup));
                [Some(Self::Scores), rematch.filter(|_| is_fair)]
            }
            Spotlight::Game => match rematch.and(next_level(view)).map(Self::Harder) {
                // A little one presses the first, and should not climb by accident.
                Some(harder) if view.game.iter().any(|game| game.has_little_one) => {
                    [rematch, Some(harder)]
                }
                Some(harder) => [Some(harder), rematch],
                None => [rematch.or(Some(Self::Scores)), None],
            },
            Spotlight::Scores if standings.is_decided() => {
                [(standings.active().count() > 1).then_some(Self::Championship), None]
            }
            Spotlight::Scores => [
                (proposals > 0).then_some(Self::Play(declined)),
                (proposals > 1).then_some(Self::Decline(declined)),
            ],
        };
        let is_short = view.proposal.as_ref().is_some_and(|proposal| proposal.is_short);
        let in_full = (is_short && offers[0] == Some(Self::Play(declined)))
            .then_some(Self::PlayInFull(declined));
        offers.into_iter().chain([in_full]).flatten().collect()
    }
}

/// The level after the one that has just been beaten.
fn next_level(view: &TableView) -> Option<Level> {
    let beaten = view.game.as_ref()?.seated.iter().find_map(|&id| view.player(id).computer)?;
    beaten.harder().filter(|_| !view.has_computer_won())
}

/// A series to begin.
pub struct NewSeries {
    /// `None` for a championship that is named after the day.
    pub name: Option<String>,
    pub target: Option<u8>,
    pub players: Vec<Player>,
    pub house: HouseRules,
}

impl State {
    pub fn go(&mut self, next: Next) -> Result<(), Refusal> {
        let view = self.view().ok_or(Refusal::NoGame)?;
        match (next, &view.proposal) {
            _ if !view.next.contains(&next) => {}
            (Next::Scores, _) => _ = self.set_spotlight(Spotlight::Scores),
            (Next::Rematch, _) => self.command(Command::Rematch)?,
            (Next::Harder(level), _) => {
                let people = view.standings.active().filter(|player| player.is_human());
                let (mut players, computer) =
                    (Vec::from_iter(people.cloned()), Player::computer(level));
                let team = Vec::from_iter(players.iter().map(|player| player.id));
                let seats = Seats::teams(&team, &[computer.id]).ok_or(Refusal::NeedsTwo)?;
                players.push(computer);
                let (name, house) = (Some(view.standings.name.clone()), view.house.clone());
                self.begin(NewSeries { name, target: None, players, house })?;
                self.command(Command::Start(Lineup::against_computer(seats)))?
            }
            (Next::Play(_) | Next::PlayInFull(_), proposal) => {
                let mut proposal = proposal.clone().ok_or(Refusal::Stale)?;
                proposal.is_short &= matches!(next, Next::Play(_));
                self.command(Command::Play(proposal.into()))?
            }
            (Next::Decline(_), _) => self.decline(),
            (Next::Championship, _) => {
                // Whoever has sat down on a phone since, or has come back, has come to play.
                let guests = self.env.phones.connected.iter();
                let guests = guests.filter(|guest| view.standings.player(guest.id).is_none());
                let guests = Vec::from_iter(guests.cloned());
                let rows = view.standings.rows.iter();
                let is_here = |id| self.env.phones.connected.iter().any(|guest| guest.id == id);
                let members = rows.filter(|row| !row.left || is_here(row.player.id));
                let players = members.map(|row| row.player.clone()).collect();
                let (target, house) = (view.standings.target, view.house.clone());
                self.begin(NewSeries { name: None, target, players, house })?;
                for guest in guests {
                    // A full table, or a name that is taken, holds up nobody else.
                    let _ = self.command(Command::Join(guest));
                }
            }
        }
        Ok(())
    }

    pub fn begin(
        &mut self,
        NewSeries { name, target, players, house }: NewSeries,
    ) -> Result<(), Refusal> {
        let folder = self.folder.clone().ok_or(Refusal::NoGame)?;
        let (id, now) = (SeriesId::random(&mut self.env.chance.ids), self.clock.now());
        // The household's list may be a moment behind the table.
        if let Some(view) = self.view().filter(|view| view.standings.target.is_some()) {
            let (household, last) = (&mut self.env.household, &view.standings);
            if !household.series_names.contains(&last.name) {
                household.series_names.push(last.name.clone());
                household.openings.extend(last.opening.clone());
            }
        }
        let name = name.unwrap_or_else(|| {
            let day = words::day(now.to_zoned(jiff::tz::TimeZone::system()).date());
            let names = (1..).map(|number: u32| say!(lobby_championship_name, day, number));
            let taken = &self.env.household.series_names;
            let is_free = |name: &String| !taken.contains(name);
            names.take(taken.len() + 1).find(is_free).unwrap_or_default()
        });
        let series = Series::new(id, name, target, players, house, now);
        let mut open = OpenSeries::new(series, library::home::<Series>(&folder, id));
        open.save(&self.writer);
        self.sit(open);
        Ok(())
    }
}
