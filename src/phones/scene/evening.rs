//! For those in the series: the next game, the Champion, and the buttons that move it all on.

use serde::Serialize;

use super::Person;
use crate::base::id::PlayerId;
use crate::games::mystery::Side;
use crate::phones::picture::Picture;
use crate::series::proposal::{Material, Proposal};
use crate::series::{GameView, Lineup};
use crate::table::{self, Next, Playing, SeatView, Spotlight, TableView};
use crate::words::{self, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evening {
    /// How the last game ended, or how the series stands.
    news: String,
    headline: String,
    detail: String,
    /// What makes the next game special.
    stake: Option<String>,
    chooser: Option<Person>,
    /// A few faces of the set, with their names.
    cards: Vec<(String, Picture)>,
    is_poll: bool,
    /// Who plays: one list, or one for each side.
    sides: Vec<Vec<Person>>,
    /// To be cheered, so never the computer.
    champion: Option<Person>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NextButton {
    next: Next,
    label: &'static str,
    is_main: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Missing {
    id: PlayerId,
    person: Person,
    why: String,
    label: String,
    /// What else going on does, which must be asked about first.
    consequence: Option<&'static str>,
}

impl Evening {
    /// `None` for somebody from outside the series, and once the host has left it.
    pub fn of(table: &TableView, me: PlayerId) -> Option<Self> {
        let standings = &table.standings;
        let own = standings.rows.iter().find(|row| row.player.id == me)?;
        let result = table.history.last().map(|past| past.outcome.words(|id| table.name(id)));
        let usual = Self {
            news: result.filter(|_| standings.under_way.is_none()).unwrap_or_default(),
            headline: String::new(),
            detail: String::new(),
            stake: None,
            chooser: None,
            cards: Vec::new(),
            is_poll: false,
            sides: Vec::new(),
            champion: None,
        };
        let told = |headline: &str, detail: &str, usual| Self {
            headline: headline.into(),
            detail: detail.into(),
            ..usual
        };
        let game = table.game.as_ref().filter(|_| standings.under_way.is_some());
        Some(match (standings.champion, &table.proposal, game) {
            (Some(id), ..) => Self {
                champion: standings.is_celebrating().then(|| Person::from(table.player(id))),
                ..told(&standings.champion_words(Some(me))?, &standings.champion_record(), usual)
            },
            (_, _, None) if table.spotlight == Spotlight::Elsewhere => return None,
            _ if own.left => told(say!(phone_you_are_out), say!(phone_come_back), usual),
            (_, _, Some(game)) => told(say!(phone_in_next_game), &under_way(table, game), usual),
            _ if table.spotlight == Spotlight::Game => {
                Self { news: String::new(), ..told(&usual.news.clone(), "", usual) }
            }
            (_, Some(proposal), _) => Self {
                stake: table.stake(Some(me)),
                chooser: chooser(table).map(|id| table.player(id).into()),
                cards: Picture::of_proposal(proposal),
                is_poll: matches!(proposal.material, Material::Pack(_)),
                sides: sides(table, proposal),
                ..told(&proposal.title(), &proposal.detail(), usual)
            },
            _ => told(say!(lobby_needs_players), "", usual),
        })
    }
}

/// A decider is nobody's choice.
fn chooser(table: &TableView) -> Option<PlayerId> {
    table.proposal.as_ref().filter(|_| !table.is_decider)?.chooser
}

/// What somebody who has no seat in it is told of a game.
pub fn under_way(table: &TableView, game: &Playing) -> String {
    match &game.view {
        GameView::Mystery(_) => {
            let names = game.seated.iter().map(|&id| table.name(id));
            say!(phone_others_play, names = words::all_of(names))
        }
        GameView::Split(_) => say!(phone_split_under_way).into(),
        GameView::Hunt(_) => say!(phone_hunt_under_way).into(),
    }
}

fn sides(table: &TableView, proposal: &Proposal) -> Vec<Vec<Person>> {
    let person = |id| Person::from(table.player(id));
    match &proposal.lineup {
        Lineup::Mystery { seats } => {
            Side::BOTH.map(|side| seats.team(side).map(person).collect()).into()
        }
        Lineup::Split(players) | Lineup::Hunt { players, .. } => {
            vec![players.iter().copied().map(person).collect()]
        }
    }
}

impl NextButton {
    pub fn all(own: &SeatView, me: PlayerId) -> Vec<Self> {
        let table = &own.table;
        // Anybody may start it, but only whoever chooses is invited to.
        let chooser =
            chooser(table).filter(|id| table.remote.contains(id) && !table.away.contains(id));
        let button = |(at, &next): (usize, &Next)| Self {
            next,
            label: next.label(),
            is_main: at == 0
                && (!matches!(next, Next::Play(_)) || chooser.is_none_or(|id| id == me)),
        };
        own.next.iter().enumerate().map(button).collect()
    }
}

impl Missing {
    pub fn all(own: &SeatView) -> Vec<Self> {
        let told = |&table::Missing { player, is_needed }: &table::Missing| Self {
            id: player,
            person: Person::from(own.table.player(player)),
            why: own.table.why_missing(player),
            label: say!(game_go_on_without, name = own.table.name(player)),
            consequence: is_needed.then_some(say!(menu_abandon_means)),
        };
        own.missing.iter().map(told).collect()
    }
}
