//! Between games, or watching one: who is here, and how the championship stands.

use serde::Serialize;

use super::evening::{self, Evening};
use super::{Person, top_and_mine};
use crate::base::id::PlayerId;
use crate::phones::Room;
use crate::phones::room::Seated;
use crate::series::standings::Standing;
use crate::table::TableView;
use crate::words::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobby {
    headline: String,
    detail: String,
    /// The words on the button, where there is a series to join.
    join: Option<&'static str>,
    here: Vec<Person>,
    /// For somebody in the series, in place of the greeting.
    evening: Option<Evening>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreKeeper {
    caption: String,
    champion: Option<String>,
    holes: usize,
    rows: Vec<Wins>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Wins {
    person: Person,
    wins: usize,
    mine: bool,
}

impl Lobby {
    pub fn of(seated: &Seated, room: &Room) -> Self {
        let table = seated.view.as_ref().map(|own| &*own.table);
        let under_way = table.filter(|table| table.standings.under_way.is_some());
        let detail = match under_way.and_then(|table| Some((table, table.game.as_ref()?))) {
            Some((table, game)) => evening::under_way(table, game),
            None if table.is_none() && room.table().has_paused_game() => say!(phone_paused).into(),
            None => say!(phone_next_game).into(),
        };
        let is_outside = table.is_some() && !seated.is_member();
        let detail =
            if seated.locked && is_outside { say!(phone_locked_out).into() } else { detail };
        let championship = table.is_some_and(|table| table.standings.target.is_some());
        let join = if championship { say!(phone_join_championship) } else { say!(phone_join_game) };
        let join = if seated.is_member() { say!(phone_i_am_back) } else { join };
        let here = room.guests().into_iter().filter_map(|guest| guest.seat);
        Self {
            headline: say!(phone_hello, name = seated.player.name),
            detail,
            evening: table.and_then(|table| Evening::of(table, seated.player.id)),
            join: seated.may_join().then_some(join),
            here: here.map(|player| Person::from(&player)).collect(),
        }
    }
}

impl ScoreKeeper {
    /// `None` for quick games, which crown nobody.
    pub fn of(table: &TableView, me: PlayerId) -> Option<Self> {
        let standings = &table.standings;
        let holes = standings.holes()?;
        let wins = |row: &Standing| Wins {
            person: Person::from(&row.player),
            wins: row.wins,
            mine: row.player.id == me,
        };
        Some(Self {
            caption: format!(
                "{} · {}",
                standings.name,
                standings.match_point().unwrap_or_else(|| standings.goal())
            ),
            champion: standings.champion_words(Some(me)),
            holes,
            rows: top_and_mine(standings.ranked(), |row| row.player.id == me).map(wins).collect(),
        })
    }
}
