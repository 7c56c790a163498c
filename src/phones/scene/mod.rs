//! What a phone is to draw, worked out and worded here so that the page needs no rules.
//!
//! It is made from a [`SeatStatus`], which holds no secret but the phone's own.

mod board;
mod evening;
mod hunches;
mod hunt;
mod lobby;
mod poll;
mod preview;
mod profile;
mod tray;

use serde::Serialize;

use super::message::Stamp;
use super::picture::Picture;
use super::room::{Offer, SeatStatus, Seated};
use super::{PhoneNumber, Room, page};
use crate::base::id::PlayerId;
use crate::faces::set::SetId;
use crate::series::player::{Colour, Player};
use crate::series::{GameView, Private};
use crate::table::{SeatView, Spotlight};
use board::Board;
use evening::{Missing, NextButton};
use hunt::Hunt;
use lobby::{Lobby, ScoreKeeper};
use poll::Poll;
pub use preview::Preview;
use profile::Profile;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    me: Option<Person>,
    profile: Option<Profile>,
    /// For the phone's next move.
    stamp: Option<Stamp>,
    scene: Scene,
    series: Option<ScoreKeeper>,
    /// Between games, the main one first.
    next: Vec<NextButton>,
    missing: Vec<Missing>,
    may_step_out: bool,
    /// A page of another edition loads again, such as one left open over an upgrade.
    edition: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind")]
enum Scene {
    Choosing {
        phone: String,
        seats: Vec<SeatOffer>,
        locked: bool,
        note: Option<&'static str>,
    },
    Asking {
        phone: String,
        person: Person,
    },
    /// The host is taking photos for this set.
    Album {
        id: SetId,
        set: String,
    },
    Lobby(Box<Lobby>),
    Board(Box<Board>),
    Poll(Box<Poll>),
    Hunt(Box<Hunt>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Person {
    name: String,
    colour: Colour,
    picture: Picture,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeatOffer {
    id: PlayerId,
    person: Person,
    at_table: bool,
    on_a_phone: bool,
}

impl From<&Player> for Person {
    fn from(player: &Player) -> Self {
        let picture = Picture::of_player(player);
        Self { name: player.name.clone(), colour: player.colour, picture }
    }
}

impl From<Offer> for SeatOffer {
    fn from(Offer { player, at_table, on_a_phone }: Offer) -> Self {
        Self { id: player.id, person: Person::from(&player), at_table, on_a_phone }
    }
}

/// The top of a ranking, and the phone's own row. A party's whole list is for the big screen.
fn top_and_mine<T>(rows: Vec<T>, is_mine: impl Fn(&T) -> bool) -> impl Iterator<Item = T> {
    const TOP: usize = 10;
    let rows = rows.into_iter().enumerate();
    rows.filter(move |(at, row)| *at < TOP || is_mine(row)).map(|(_, row)| row)
}

impl View {
    pub fn of(status: SeatStatus, number: PhoneNumber, room: &Room) -> Self {
        let phone = number.to_string();
        if let Some((id, set)) = room.album() {
            let scene = Scene::Album { id, set };
            return Self::unseated(scene);
        }
        let scene = match status {
            SeatStatus::Choosing { offers, locked, note } => {
                let seats = offers.into_iter().map(SeatOffer::from).collect();
                Scene::Choosing { phone, seats, locked, note }
            }
            SeatStatus::Asking(player) => Scene::Asking { phone, person: Person::from(&player) },
            SeatStatus::Seated(seated) => return Self::seated(&seated, room),
        };
        Self::unseated(scene)
    }

    fn unseated(scene: Scene) -> Self {
        Self {
            me: None,
            profile: None,
            stamp: None,
            scene,
            series: None,
            next: Vec::new(),
            missing: Vec::new(),
            may_step_out: false,
            edition: page::edition(),
        }
    }

    fn seated(seated: &Seated, room: &Room) -> Self {
        let seat = seated.player.id;
        let in_game = seated.view.as_ref().and_then(|own| in_game(seat, own));
        let (stamp, scene) = in_game.unzip();
        Self {
            me: Some(Person::from(&seated.player)),
            profile: Some(Profile::of(&seated.player, stamp.is_some(), room)),
            stamp,
            next: seated.view.iter().flat_map(|own| NextButton::all(own, seat)).collect(),
            missing: seated.view.iter().flat_map(Missing::all).collect(),
            may_step_out: seated.view.as_ref().is_some_and(|own| own.may_step_out && !own.may_join),
            edition: page::edition(),
            scene: scene.unwrap_or_else(|| Scene::Lobby(Lobby::of(seated, room).into())),
            series: seated.view.as_ref().and_then(|own| ScoreKeeper::of(&own.table, seat)),
        }
    }
}

/// `None` for somebody who has no seat in the game or is out, and once the room has left it.
fn in_game(seat: PlayerId, own: &SeatView) -> Option<(Stamp, Scene)> {
    let table = &*own.table;
    let is_left = table.spotlight != Spotlight::Game && table.standings.under_way.is_none();
    let game = table.game.as_ref().filter(|_| !is_left && !own.may_join)?;
    let scene = match (&game.view, own.private.as_ref()?) {
        (GameView::Mystery(view), Private::Mystery(private)) => {
            Scene::Board(Board::of(table, view, seat, private)?.into())
        }
        (GameView::Split(view), Private::Split(private)) => {
            Scene::Poll(Poll::of(table, view, seat, private)?.into())
        }
        (GameView::Hunt(view), Private::Hunt(may)) => {
            Scene::Hunt(Hunt::of(table, &view.board, seat, may)?.into())
        }
        _ => return None,
    };
    Some((Stamp { seat, game: game.id, turn: game.turn, count: own.count }, scene))
}
