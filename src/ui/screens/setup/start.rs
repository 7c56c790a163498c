//! From set-up to the table.

use std::sync::Arc;

use jiff::{Timestamp, Zoned};

use super::{Plan, Setup};
use crate::base::id::{PlayerId, SeriesId};
use crate::base::text;
use crate::faces::cast::Unplayable;
use crate::faces::mask::MIN_BOARD;
use crate::games::mystery::BySide;
use crate::games::split;
use crate::series::player::Player;
use crate::series::{Action, MAX_TITLE, Order, Series, pairing};
use crate::store::saves;
use crate::table::{GameView, OpenSeries, TableView};
use crate::ui::screens::game::Game;
use crate::ui::screens::prelude::*;
use crate::ui::screens::series::lobby::Lobby;
use crate::ui::screens::sets;

impl Setup {
    /// What "Start" will do, or why it cannot.
    pub(super) fn summary(&self, app: &mut App, players: &[Player]) -> Result<String, String> {
        let least = *self.plan.seats().start();
        if players.len() < least {
            return Err(format!("Choose {}.", text::count(least - players.len(), "more player")));
        }
        if players.iter().all(|player| !player.is_human()) {
            return Err("Choose at least one person.".into());
        }
        if !text::fits(&text::tidy(&self.name), MAX_TITLE) {
            return Err(format!("The name can have at most {MAX_TITLE} characters."));
        }
        let ([a, b], Plan::QuickMystery | Plan::NextMystery) = (players, self.plan) else {
            return Ok(text::count(players.len(), "player"));
        };
        let set = sets::chosen(app, &self.house.board).ok_or("Fetching the faces…")?;
        if set.faces.len() < MIN_BOARD {
            return Err(text::sentence(Unplayable::TooFew(set.faces.len())));
        }
        let seats = pairing::seats([a, b], &self.house, &self.meetings);
        let (first, second) = if seats.first == a.id { (a, b) } else { (b, a) };
        Ok(format!("{} starts, against {}", first.name, second.name))
    }

    pub(super) fn start(&mut self, app: &mut App, players: Vec<Player>) {
        let ids: Vec<_> = players.iter().map(|player| player.id).collect();
        let mut seats = None;
        if let ([a, b], Plan::QuickMystery | Plan::NextMystery) = (players.as_slice(), self.plan) {
            let by_age = self.house.by_age([a, b]);
            self.house.set_younger(by_age.first, by_age.second);
            seats = Some(pairing::seats([a, b], &self.house, &self.meetings));
        }
        app.settings.last_house = self.house.clone();
        match self.plan {
            Plan::QuickMystery => app.settings.last_pair.clone_from(&ids),
            Plan::QuickSplit | Plan::Championship => app.settings.last_party.clone_from(&ids),
            Plan::NextMystery | Plan::NextSplit => {}
        }
        if self.plan.is_in_series() {
            app.order(Order::SetHouse(self.house.clone()));
        } else {
            self.begin_series(app, players);
        }
        let started = match seats {
            Some(seats) => start_mystery(app, seats),
            None if self.plan == Plan::Championship => {
                app.back();
                return app.open(Lobby::default());
            }
            None => start_split(app, &ids),
        };
        if started {
            app.back();
            app.open(Game::default());
        }
    }

    fn begin_series(&self, app: &mut App, players: Vec<Player>) {
        let target = (self.plan == Plan::Championship).then_some(self.target);
        let name = match text::tidy(&self.name) {
            name if !name.is_empty() => name,
            _ if target.is_some() => Zoned::now().strftime("Championship of %-d %B").to_string(),
            _ => self.about().0.to_owned(),
        };
        let id = SeriesId::random(&mut rand::rng());
        let series = Series::new(id, name, target, players, self.house.clone(), Timestamp::now());
        let open = OpenSeries::new(series, saves::path_of(&app.folder, id));
        open.save(app.table.writer());
        app.table.sit(open);
    }
}

/// Deals a board by the house rules of the series on the table.
fn start_mystery(app: &mut App, seats: BySide<PlayerId>) -> bool {
    let Some(view) = app.table.view() else { return false };
    let Some(set) = sets::chosen(app, &view.house.board) else { return false };
    match app.table.deal_board(&set, &view.house.board) {
        Ok(cast) => {
            let cast = Arc::new(cast);
            sets::keep_photos(app, &view.house.board, &cast);
            app.order(Order::StartMystery { seats, cast })
        }
        Err(why) => {
            app.notices.say(text::sentence(why));
            false
        }
    }
}

/// Members who were not chosen begin stepped out, so that they can come in later.
fn start_split(app: &mut App, chosen: &[PlayerId]) -> bool {
    let started = app.order(Order::StartSplit);
    if let Some(view) = app.table.view().filter(|_| started)
        && let Some(game) = &view.game
    {
        for absent in view.standings.active().filter(|it| it.is_human() && !chosen.contains(&it.id))
        {
            app.play(game, Action::Split(split::Move::StepOut(absent.id)));
        }
    }
    started
}

/// The game that has just ended, again: the same players and, in Mystery Faces, the same board.
pub fn rematch(app: &mut App, table: &TableView) {
    match table.game.as_ref().map(|game| &game.view) {
        Some(GameView::Mystery { seats, view }) => {
            let pair = [table.player(seats.first), table.player(seats.second)];
            let seats = pairing::seats(pair, &table.house, &table.meetings);
            app.order(Order::StartMystery { seats, cast: view.cast.clone() });
        }
        Some(GameView::Split(view)) => {
            start_split(app, &view.present().collect::<Vec<_>>());
        }
        None => {}
    }
}
