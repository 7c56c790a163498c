//! The computer at a real table.

use std::sync::mpsc;
use std::time::Duration;

use jiff::Timestamp;
use tempfile::TempDir;

use super::*;
use crate::base::id::SeriesId;
use crate::series::Seats;
use crate::series::house::HouseRules;
use crate::series::player::Player;
use crate::series::{Action, Command, GameView, Series};
use crate::table::{OpenSeries, Table, Ticker};

/// A table with a game just dealt between these two.
pub fn table(folder: &TempDir, [first, second]: [Player; 2], house: HouseRules) -> Table {
    let seats = Seats::pair(first.id, second.id);
    let (id, now) = (SeriesId::random(&mut rng(0)), Timestamp::now());
    let series = Series::new(id, "Test".into(), None, vec![first, second], house, now);
    let table = Table::new(Some(1));
    table.sit(OpenSeries::new(series, folder.path().join("save.ron")));
    table.command(Command::StartMystery { seats, cast: cast() }).unwrap();
    table
}

pub fn wait_until(table: &Table, is_so: impl Fn(&View) -> bool) -> View {
    let (ring, rung) = mpsc::channel();
    let _watch = table.watch(move || ring.send(()).unwrap_or_default());
    loop {
        match table.view().unwrap().game.clone().unwrap().view {
            GameView::Mystery(view) if is_so(&view.board) => return view.board,
            _ => rung.recv_timeout(Duration::from_secs(60)).expect("the table went quiet"),
        }
    }
}

fn host(table: &Table, side: Side, action: Move) {
    let seen = table.view().unwrap().game.clone().unwrap();
    table.host(&seen, Action::Mystery(side, action)).unwrap();
}

#[test]
fn two_computers_play_to_the_end() {
    let folder = TempDir::new().unwrap();
    let house = HouseRules { variant: Variant::Challenge, ..HouseRules::default() };
    let table = table(&folder, [Level::Easy, Level::Sharp].map(Player::computer), house);
    while table.hurry() {}
    table.writer().flush();
    while table.hurry() {}
    let end = wait_until(&table, |view| view.ending().is_some());
    assert_eq!(end.ending().unwrap().how, How::RightGuess);
    assert_eq!(table.view().unwrap().standings.games, 1);
}

#[test]
fn a_ticker_has_it_answer_and_ask_and_then_wait_for_a_person() {
    let folder = TempDir::new().unwrap();
    let players = [Player::new("Maya", &[], &mut rng(0)), Player::computer(Level::Sharp)];
    let table = table(&folder, players, HouseRules::default());
    let ticker = Ticker::start(table.clone());
    host(&table, Side::First, Move::Ready);
    wait_until(&table, |view| view.stage == Stage::Asking);
    let everyone = Question { topic: Topic::Among(faces(0..24)), scope: Scope::One };
    host(&table, Side::First, Move::Ask(everyone));
    assert!(wait_until(&table, |view| view.stage == Stage::Flipping).fresh_answer().unwrap().1);
    host(&table, Side::First, Move::Done);
    let asked = wait_until(&table, |view| matches!(view.stage, Stage::Answering(_)));
    assert_eq!(asked.waiting_for(), Some(Side::First));
    drop(ticker);
    assert_eq!(table.tick(), None);
}
