//! From set-up to the table.

use std::sync::Arc;

use jiff::{Timestamp, Zoned};

use super::{Plan, Setup};
use crate::base::id::{PlayerId, SeriesId};
use crate::base::text;
use crate::faces::mask::MIN_BOARD;
use crate::games::split;
use crate::series::player::Player;
use crate::series::record::GameKind;
use crate::series::{Action, Command, MAX_TITLE, Seats, Series, pairing};
use crate::store::library;
use crate::table::{GameView, OpenSeries, TableView};
use crate::ui::screens::game::Game;
use crate::ui::screens::prelude::*;
use crate::ui::screens::series::lobby::Lobby;
use crate::ui::screens::sets;
use crate::words;

impl Setup {
    /// The seats in the order of play, unless a coin must decide.
    fn order(&self, seats: &Seats, players: &[Player]) -> Option<Seats> {
        let find = |id| players.iter().find(|player| player.id == id);
        pairing::starting(seats, find, &self.house, &self.meetings)
    }

    /// What "Start" will do, or why it cannot.
    pub(super) fn summary(&self, app: &mut App, players: &[Player]) -> Result<String, String> {
        if let count @ 1.. = self.plan.seats().start().saturating_sub(players.len()) {
            return Err(say!(setup_choose_more, count));
        }
        if !players.iter().any(Player::is_human) {
            return Err(say!(setup_choose_a_person).into());
        }
        if !text::fits(&text::tidy(&self.name), MAX_TITLE) {
            return Err(say!(setup_name_too_long, limit = MAX_TITLE));
        }
        if !self.plan.is_mystery() {
            return Ok(say!(setup_players, count = players.len()));
        }
        let seats = self.sides.seats().ok_or(say!(setup_team_is_empty))?;
        let set = sets::chosen(app, &self.house.board).ok_or(say!(setup_fetching))?;
        if set.faces.len() < MIN_BOARD {
            return Err(say!(setup_too_few_faces, count = set.faces.len(), least = MIN_BOARD));
        }
        let find = |id| players.iter().find(|player| player.id == id);
        Ok(match self.order(&seats, players).and_then(|order| order.sides(find)) {
            Some(sides) => {
                say!(setup_who_starts, first = sides.first.name, second = sides.second.name)
            }
            None => say!(setup_coin).into(),
        })
    }

    /// Starts, and leaves set-up for whatever has begun.
    pub(super) fn go_on(&mut self, app: &mut App, players: Vec<Player>) {
        if !self.start(app, players) {
            return;
        }
        app.back();
        if self.plan == Plan::Championship {
            app.open(Lobby::default())
        } else {
            app.open(Game::default())
        }
    }

    pub(super) fn start(&mut self, app: &mut App, players: Vec<Player>) -> bool {
        let ids: Vec<_> = players.iter().map(|player| player.id).collect();
        let seats = self
            .sides
            .seats()
            .map(|seats| self.order(&seats, &players).unwrap_or_else(|| app.table.toss(&seats)));
        // Only a championship switches the coach off.
        self.house.no_coach &= self.plan == Plan::Championship || self.plan.is_in_series();
        app.settings.last_house = self.house.clone();
        match self.plan {
            Plan::QuickMystery => app.settings.last_pair.clone_from(&ids),
            Plan::QuickSplit | Plan::Championship => app.settings.last_party.clone_from(&ids),
            Plan::NextMystery | Plan::NextSplit => {}
        }
        if self.plan.is_in_series() {
            app.command(Command::SetHouse(self.house.clone()));
        } else {
            self.begin_series(app, players);
        }
        match seats {
            Some(seats) => start_mystery(app, seats),
            None => self.plan == Plan::Championship || start_split(app, &ids),
        }
    }

    fn begin_series(&self, app: &mut App, players: Vec<Player>) {
        let target = (self.plan == Plan::Championship).then_some(self.target);
        let name = match text::tidy(&self.name) {
            name if !name.is_empty() => name,
            _ if target.is_some() => {
                say!(setup_default_name, day = words::day(Zoned::now().date()))
            }
            _ if self.plan.is_mystery() => GameKind::Mystery(self.house.variant).name().to_owned(),
            _ => self.plan.title().to_owned(),
        };
        let id = SeriesId::random(&mut rand::rng());
        let series = Series::new(id, name, target, players, self.house.clone(), Timestamp::now());
        let mut open = OpenSeries::new(series, library::home::<Series>(&app.folder, id));
        open.save(app.table.writer());
        app.table.sit(open);
    }
}

/// Deals a board by the house rules of the series on the table.
fn start_mystery(app: &mut App, seats: Seats) -> bool {
    let Some(view) = app.table.view() else { return false };
    let Some(set) = sets::chosen(app, &view.house.board) else { return false };
    match app.table.deal_board(&set, &view.house.board) {
        Ok(cast) => {
            let cast = Arc::new(cast);
            sets::keep_photos(app, &view.house.board, &cast);
            app.command(Command::StartMystery { seats, cast })
        }
        Err(why) => {
            app.notices.say(say!(setup_not_dealt, cause = why.to_string()));
            false
        }
    }
}

/// Members who were not chosen begin stepped out, so that they can come in later.
fn start_split(app: &mut App, chosen: &[PlayerId]) -> bool {
    if !app.command(Command::StartSplit) {
        return false;
    }
    if let Some(view) = app.table.view()
        && let Some(game) = &view.game
    {
        let people = view.standings.active().filter(|it| it.is_human());
        for absent in people.filter(|it| !chosen.contains(&it.id)) {
            app.play(game, Action::Split(split::Move::StepOut(absent.id)));
        }
    }
    true
}

/// The game that has just ended, again: the same players and any newcomers, with the same board.
pub fn rematch(app: &mut App, table: &TableView) {
    match table.game.as_ref().map(|game| &game.view) {
        Some(GameView::Mystery { seats, view }) => {
            let mut seats = seats.clone();
            // In quick games, whoever has joined since is waiting for a place.
            let newcomers = table
                .standings
                .active()
                .filter(|it| it.is_human() && table.standings.target.is_none());
            for player in newcomers {
                seats.add(player.id, |id| table.player(id).is_human());
            }
            app.command(app.table.rematch(table, &seats, view.cast.clone()));
        }
        Some(GameView::Split(view)) => {
            // Whoever has sat down on a phone since has come to play.
            let is_guest = |it: &&Player| {
                app.phones.seated().contains(&it.id) && table.standings.player(it.id).is_none()
            };
            for guest in Vec::from_iter(app.roster.players.iter().filter(is_guest).cloned()) {
                app.command(Command::Join(guest));
            }
            let Some(table) = app.table.view() else { return };
            let is_in = |id: &PlayerId| view.seat(*id).is_none_or(|seat| seat.present);
            start_split(
                app,
                &Vec::from_iter(table.standings.active().map(|it| it.id).filter(is_in)),
            );
        }
        None => {}
    }
}
