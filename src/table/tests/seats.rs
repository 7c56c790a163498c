//! What a seat may do is the same on a phone and at the keyboard.

use super::*;
use crate::series::player::Player;

const NOT_NOW: Result<(), Refusal> = Err(Refusal::Mystery(mystery::Refusal::NotNow));

#[test]
fn a_little_one_cannot_flip_while_the_computer_has_its_turn() {
    let evening = Evening::new(1, 5, 1).little_one(false).ready().turns(1);
    let ((table, _data), maya) = (seated(&evening), evening.id(0));
    give_phones(&table, [maya]);
    let own = seat(&table, maya);
    let face = own.board.standing(Side::First).iter().take(1).collect();
    assert_eq!(
        (own.may.flip, from_phone(&table, maya, Move::FlipDown(face))),
        (Faces::NONE, NOT_NOW)
    );
}

#[test]
fn a_little_one_whose_board_was_emptied_gets_faces_to_guess() {
    let mut evening = Evening::new(1, 5, 1).little_one(false).ready();
    evening.play(Action::Mystery(Side::First, Move::FlipDown(Faces::first(24))));
    let (table, _data) = seated(&evening);
    assert!(table.hurry());
    assert_eq!(mystery(&table).board.standing(Side::First).len(), 24);
}

#[test]
fn only_the_asker_changes_the_way_of_asking() {
    let evening = Evening::new(2, 5, 1).deal(false, 24);
    let (table, _data) = seated(&evening);
    give_phones(&table, [evening.id(0), evening.id(1)]);
    assert_eq!(from_phone(&table, evening.id(1), Move::AskAloud(true)), NOT_NOW);
    let from_the_keyboard = Action::Mystery(Side::First, Move::AskAloud(true));
    assert_eq!(table.play(stamp(&table, Actor::Host, from_the_keyboard)), Err(Refusal::NotYours));
    assert_eq!(from_phone(&table, evening.id(0), Move::AskAloud(true)), Ok(()));
}

#[test]
fn after_look_again_the_question_stays_even_through_a_restart() {
    let evening = Evening::new(2, 5, 1).deal(false, 24);
    let (table, _data) = seated(&evening);
    play(&table, Action::Mystery(Side::First, about_names()));
    assert!(mystery(&table).here.first.unwrap().withdraw);
    let truth = evening.mystery().hand(Side::Second).faces().is_within(Faces::first(12));
    play(&table, Action::Mystery(Side::Second, Move::Answer(!truth)));
    let table = restart(table, Chance::fixed(2), Arc::default());
    assert!(!mystery(&table).here.first.unwrap().withdraw);
    assert_eq!(from_phone(&table, evening.id(0), Move::Withdraw), NOT_NOW);
    play(&table, Action::Mystery(Side::Second, Move::Answer(truth)));
    assert_eq!(mystery(&table).board.log.len(), 1);
}

#[test]
fn a_rematch_seats_a_newcomer_whoever_asks_for_it() {
    for from_a_phone in [false, true] {
        let evening = Evening::new(1, 5, 1).little_one(false).ready().guess();
        let (table, data, maya) = (Table::new(None), TempDir::new().unwrap(), evening.id(0));
        let quick = crate::series::Series { target: None, ..evening.active.series().clone() };
        table.sit(OpenSeries::new(quick, data.path().join("save.ron")));
        let tom = Player::new("Tom", &[], &mut table.rng());
        table.request(tom.id, Command::Join(tom.clone())).unwrap();
        table.set_spotlight(Spotlight::Game);
        let asked = match from_a_phone {
            true => table.go(Actor::Player(maya), Next::Rematch),
            false => table.go(Actor::Host, Next::Rematch),
        };
        asked.unwrap();
        assert_eq!(Vec::from_iter(mystery(&table).seats.team(Side::First)), [maya, tom.id]);
    }
}

#[test]
fn a_championship_offers_no_rematch_that_leaves_a_latecomer_out_or_the_leaders_together() {
    let offers_rematch = |target, has_latecomer| {
        let (table, _data) = seated(&Evening::new(4, target, 1).deal_to_teams(false).guess());
        if has_latecomer {
            table.command(Command::Join(Player::new("Gran", &[], &mut table.rng()))).unwrap();
        }
        table.set_spotlight(Spotlight::Game);
        table.view().unwrap().next.contains(&Next::Rematch)
    };
    assert!(offers_rematch(5, false));
    assert!(!offers_rematch(5, true));
    assert!(!offers_rematch(2, false), "the winners could only reach two together");
}

#[test]
fn a_player_cannot_give_the_hosts_commands() {
    let evening = Evening::new(2, 5, 1).deal(false, 24);
    let (table, _data) = seated(&evening);
    for command in [Command::Abandon, Command::DealAgain, Command::Leave(evening.id(1))] {
        assert_eq!(table.request(evening.id(0), command), Err(Refusal::Stale));
    }
}

#[test]
fn nobody_joins_another_players_go_at_todays_faces() {
    for (evening, may_join) in
        [(Evening::new(1, 5, 1).hunt(), true), (Evening::new(1, 5, 1).go(0), false)]
    {
        let (table, _data) = seated(&evening);
        let tom = Player::new("Tom", &[], &mut table.rng());
        assert_eq!(table.seat_view(tom.id).unwrap().may_join, may_join);
        assert_eq!(table.request(tom.id, Command::Join(tom.clone())).is_ok(), may_join);
    }
}
