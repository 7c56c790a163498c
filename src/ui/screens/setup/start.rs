//! From set-up to the table.

use rand::seq::IndexedRandom;

use super::{Plan, Setup};
use crate::faces::cast::Cast;
use crate::faces::mask::MIN_BOARD;
use crate::games::mystery::Level;
use crate::series::house::{Board, HouseRules};
use crate::series::ladder::Ladder;
use crate::series::player::Player;
use crate::series::record::GameKind;
use crate::series::{Command, Lineup, Seats, pairing};
use crate::table::NewSeries;
use crate::ui::screens::evening::Evening;
use crate::ui::screens::prelude::*;
use crate::ui::screens::series::opening;
use crate::ui::screens::sets;
use crate::ui::state::library::Listed;
use crate::ui::state::sets::ListedSet;

impl Setup {
    /// What "Start" will do, or why it cannot.
    pub(super) fn summary(&mut self, app: &mut App, players: &[Player]) -> Result<String, String> {
        if let count @ 1.. = self.plan.seats().start().saturating_sub(players.len()) {
            return Err(say!(setup_choose_more, count));
        }
        if !players.iter().any(Player::is_human) {
            return Err(say!(setup_choose_a_person).into());
        }
        if self.plan == Plan::Championship {
            let games = self.length(players, self.target).games.round() as usize;
            return Ok(say!(setup_likely_length, players = players.len(), games));
        }
        if self.plan == Plan::QuickHunt {
            check_board(app, &self.house.board)?;
            return Ok(say!(setup_hunt_summary, name = little_ones_first(players)[0].name));
        }
        let Some(seats) = self.sides.seats() else {
            return Ok(say!(setup_players, count = players.len()));
        };
        check_board(app, &self.house.board)?;
        let find = |id| players.iter().find(|player| player.id == id);
        let order = pairing::starting(&seats, find, &self.house, &self.sides.past);
        if let Some(record) = record_against_computer(app, players) {
            return Ok(record);
        }
        Ok(match order.and_then(|order| order.sides(find)) {
            Some(sides) => {
                say!(setup_who_starts, first = sides.first.name, second = sides.second.name)
            }
            None => say!(setup_coin).into(),
        })
    }

    /// Starts, and leaves set-up for whatever has begun.
    pub(super) fn start(&mut self, app: &mut App, players: Vec<Player>) {
        let (ids, lineup) = (Vec::from_iter(players.iter().map(|it| it.id)), self.lineup(&players));
        // Only a championship switches the coach off.
        self.house.no_coach &= self.plan == Plan::Championship || self.plan.is_in_series();
        let house = self.house.clone();
        app.settings.last_house = house.clone();
        let quick = |kind: GameKind| (Some(kind.name().to_owned()), None);
        let (name, target) = match self.plan {
            Plan::NextMystery | Plan::NextSplit => {
                if app.command(Command::SetHouse(house)) && app.command(Command::Start(lineup)) {
                    app.back();
                }
                return;
            }
            Plan::QuickMystery => quick(GameKind::Mystery(house.variant)),
            Plan::QuickHunt => quick(GameKind::Hunt),
            Plan::QuickSplit => quick(GameKind::Split),
            Plan::Championship => (None, Some(self.target)),
        };
        let settings = &mut *app.settings;
        settings.last_target = target.or(settings.last_target);
        let last =
            if self.plan.is_mystery() { &mut settings.last_pair } else { &mut settings.last_party };
        *last = ids;
        if begin_series(app, NewSeries { name, target, players, house })
            && (self.plan == Plan::Championship || app.command(Command::Start(lineup)))
        {
            app.back();
            app.open(Evening::default());
        }
    }

    fn lineup(&self, players: &[Player]) -> Lineup {
        match self.sides.seats() {
            Some(seats) => Lineup::Mystery { seats },
            None if self.plan == Plan::QuickHunt => {
                let players = little_ones_first(players).iter().map(|player| player.id).collect();
                Lineup::Hunt { players, day: None }
            }
            None => Lineup::Split(players.iter().map(|player| player.id).collect()),
        }
    }
}

/// A hunt may end before all have asked.
fn little_ones_first(players: &[Player]) -> Vec<&Player> {
    let mut players = Vec::from_iter(players);
    players.sort_by_key(|player| !player.little);
    players
}

/// A little one's game, with nothing to set up. One that she left unfinished goes on.
pub fn play_the_computer(app: &mut App, player: Player) {
    // She is at the computer, and could not read that it waits for a phone that was put down.
    app.phones.stop_waiting_for(player.id);
    if let Some(save) = app.unfinished_game_of(player.id).cloned() {
        return opening::resume(app, &save);
    }
    // A built-in set has a picture for every question, and needs no reading from disk.
    let (sets, rng) = (ListedSet::built_in(), &mut app.table.rng());
    let Some(listed) = sets.choose(rng) else { return };
    let board = Board { set: listed.id(), ..Board::default() };
    let Ok(cast) = Cast::deal(&listed.set, board.size, rng) else { return };
    let (house, computer) =
        (HouseRules { board, ..HouseRules::default() }, Player::computer(Level::Easy));
    let seats = Seats::pair(player.id, computer.id);
    let name = Some(GameKind::Mystery(house.variant).name().to_owned());
    if begin_series(app, NewSeries { name, target: None, players: vec![player, computer], house })
        && app.command(Command::StartMystery { seats, cast: cast.into() })
    {
        app.open(Evening::default());
    }
}

/// The first player's, if they have met this level before.
fn record_against_computer(app: &App, players: &[Player]) -> Option<String> {
    let level = players.iter().find_map(|player| player.computer)?;
    let player = players.iter().find(|player| player.is_human())?;
    let results = app.saves.items().iter().flat_map(|save| &save.standings.against_computer);
    Ladder::of(player, results).words(player, level)
}

fn begin_series(app: &mut App, series: NewSeries) -> bool {
    let begun = app.table.begin(series);
    app.accepted(begun)
}

/// Why no board can be dealt yet.
fn check_board(app: &mut App, board: &Board) -> Result<(), String> {
    match sets::chosen(app, board).ok_or(say!(setup_fetching))?.faces.len() {
        count @ ..MIN_BOARD => Err(say!(setup_too_few_faces, count, least = MIN_BOARD)),
        _ => Ok(()),
    }
}
