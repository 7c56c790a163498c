//! What each game and the championship say, and what the games are asked.

use crate::games::mystery::{BySide, Move, Side};
use crate::games::split;
use crate::series::{Action, Chance, Command, Context, Environment};
use crate::test_support::scenes::Evening;

const NAMES: BySide<&str> = BySide { first: "Maya", second: "Tom" };

fn secrets(evening: &Evening) -> [bool; 3] {
    let env = &Environment::new(Chance::fixed(0));
    let ctx = Context { series: evening.active.series(), env, cue: None };
    [0, 1, 2].map(|seat| {
        evening.active.live().is_some_and(|live| live.holds_secret(evening.id(seat), ctx))
    })
}

#[test]
fn a_board_game_is_told_to_the_room_and_to_each_side() {
    let mut evening = Evening::new(2, 5, 1).deal(false, 24);
    let headlines = |evening: &Evening| {
        let tell = evening.mystery().view().tell(NAMES);
        [tell.news(), tell.headline_for(Side::First), tell.headline_for(Side::Second)]
    };
    assert_eq!(headlines(&evening), ["Now: Maya’s turn.", "Your turn", "Maya’s turn"]);
    let tell = evening.mystery().view().tell(NAMES);
    assert_eq!(tell.waiting(true), "Maya is choosing a question on a phone…");
    assert_eq!(tell.faces_up(Side::First), "24 faces up · Tom has 24");
    evening.play(Action::Mystery(Side::First, Move::Concede));
    assert_eq!(headlines(&evening), ["Game over. Tom wins! Maya gave up.", "Tom wins", "You win!"]);
}

#[test]
fn a_poll_game_says_who_is_waited_for() {
    let mut evening = Evening::new(4, 5, 1).poll().ask(false);
    let waiting = |evening: &Evening| {
        evening.split().tell(|id| evening.active.series().name_of(id)).waiting(evening.id(3))
    };
    assert_eq!(waiting(&evening), "Waiting for 4 players.");
    evening = evening.vote(2);
    assert_eq!(waiting(&evening), "Waiting for you and Priya.");
}

#[test]
fn the_championship_tells_its_goal_and_its_champion() {
    let mut evening = Evening::new(2, 1, 1);
    evening.command(Command::EnterWin {
        winners: vec![evening.id(0), evening.id(1)],
        losers: Vec::new(),
    });
    let standings = evening.active.series().standings();
    assert_eq!(standings.goal(), "first to one");
    assert_eq!(standings.goal_heading(), "Level on top: play on until one leads alone");
    evening.command(Command::EnterWin { winners: vec![evening.id(0)], losers: Vec::new() });
    let standings = evening.active.series().standings();
    assert_eq!(standings.champion_words(None).unwrap(), "Maya is the Champion!");
    assert_eq!(standings.champion_words(Some(evening.id(0))).unwrap(), "You are the Champion!");
    assert_eq!(standings.champion_record(), "2 wins in 2 games");
}

#[test]
fn each_game_says_who_holds_a_secret_until_it_is_over() {
    let evening = Evening::new(3, 5, 1).deal(false, 24);
    assert_eq!(secrets(&evening), [true, true, false]);
    let evening = evening.guess();
    assert_eq!(secrets(&evening), [false; 3]);
    let mut evening = evening.poll().ask(false).vote(1);
    let ahead = split::pack::built_in()[0].questions[0].clone();
    evening.play(Action::Split(split::Move::Ask(evening.id(2), ahead)));
    assert_eq!(secrets(&evening), [true, false, true]);
    evening.play(Action::Split(split::Move::Finish));
    assert_eq!(secrets(&evening), [false; 3]);
}
