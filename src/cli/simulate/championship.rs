//! `simulate --save`: a championship at the same table as the window's.

use std::path::Path;

use jiff::Timestamp;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::Contest;
use crate::base::id::{PlayerId, SeriesId};
use crate::cli::output::{Outcome, Output};
use crate::faces::standard;
use crate::games::mystery::BySide;
use crate::series::house::{Board, HouseRules};
use crate::series::player::Player;
use crate::series::standings::Standings;
use crate::series::{Command, Refusal, Seats, Series, USUAL_TARGET};
use crate::store::error::{Cause, FileError};
use crate::table::{OpenSeries, Table};

pub fn play(contest: &Contest, path: &Path, out: Output) -> Outcome<Standings> {
    let refused = |why: String| FileError::new(path, Cause::Refused(why));
    let fresh = new_series(contest);
    let series = match OpenSeries::open(path) {
        Ok((series, warnings)) => {
            for warning in warnings {
                out.warn(warning);
            }
            series
        }
        Err(error) if error.is_missing() => OpenSeries::new(fresh.clone(), path.to_owned()),
        Err(error) => return Err(error.into()),
    };
    let seats = seats(series.series(), &fresh).map_err(|why| refused(why.into()))?;
    // Stirred with the games so far, or each resumption would deal the first game again.
    let stir = StdRng::seed_from_u64(series.series().games.len() as u64).next_u64();
    let rng = &mut StdRng::seed_from_u64(contest.seed ^ stir);
    let table = Table::new(Some(rng.next_u64()));
    table.sit(series);
    loop {
        let standings = table.view().ok_or(Refusal::NoGame)?.standings.clone();
        if standings.champion.is_some() {
            return Ok(standings);
        }
        if !table.hurry() {
            let (seats, cast) = (Seats::pair(seats.first, seats.second), contest.board(rng)?);
            let started = table.command(Command::StartMystery { seats, cast });
            started.map_err(|why| refused(why.to_string()))?;
        }
        table.writer().flush();
        if let Some(trouble) = table.writer().trouble() {
            return Err(refused(format!("it could not be saved: {trouble}")).into());
        }
    }
}

fn new_series(contest: &Contest) -> Series {
    let rng = &mut rand::rng();
    let [first, mut second] = [contest.levels.first, contest.levels.second].map(Player::computer);
    if first.id == second.id {
        second.id = PlayerId::random(rng);
        second.name += " 2";
    }
    let set = Some(contest.faces.set.id).filter(|&id| id != standard::set().id);
    let house = HouseRules {
        variant: contest.rules.variant,
        two_decks: contest.rules.two_decks,
        board: Board { set, size: contest.board_size(), ..Board::default() },
        ..HouseRules::default()
    };
    let name = format!("{} against {}", first.name, second.name);
    let (id, players) = (SeriesId::random(rng), vec![first, second]);
    Series::new(id, name, Some(USUAL_TARGET), players, house, Timestamp::now())
}

/// The two players of a save, if it is the championship that was asked for.
fn seats(saved: &Series, asked: &Series) -> Result<BySide<PlayerId>, &'static str> {
    let levels = |series: &Series| series.active().map(|it| it.computer).collect::<Vec<_>>();
    let ids: Vec<_> = saved.active().map(|player| player.id).collect();
    let checks = [
        (saved.players().any(Player::is_human), "it has human players; open it in the window"),
        (saved.target.is_none(), "it holds quick games, and is no championship"),
        (levels(saved) != levels(asked), "it was begun with another --first or --second"),
        (saved.house.variant != asked.house.variant, "it differs in --challenge"),
        (saved.house.two_decks != asked.house.two_decks, "it differs in --two-decks"),
        (saved.house.board.set != asked.house.board.set, "it was begun with another --set"),
    ];
    match checks.into_iter().find(|(fails, _)| *fails) {
        Some((_, why)) => Err(why),
        None => Ok(BySide { first: ids[0], second: ids[1] }),
    }
}
