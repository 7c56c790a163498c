//! A child who cannot read, alone and in a team.

use super::*;
use crate::games::mystery::{BySide, Hand, Stage};

fn first(action: Move) -> Action {
    Action::Mystery(Side::First, action)
}

fn other_than(hand: Hand) -> Hand {
    Faces::from_iter((Faces::first(24) - hand.faces()).iter().take(1)).into()
}

#[test]
fn she_flips_what_the_answer_rules_out_and_the_app_finishes_once_she_stops() {
    let evening = Evening::new(2, 5, 1).little(0).deal(false, 24);
    let (table, clock, _data) = with_clock(&evening);
    table.supply(|env| env.assist = Assist { flip: true, answer: true });
    play(&table, first(about_names()));
    let falling = mystery(&table).board.falling(Side::First);
    let kept = Faces::first(24) - falling;
    assert_eq!(falling.len(), 12);
    assert!(table.play(stamp(&table, Actor::Host, first(Move::FlipDown(kept)))).is_err());
    let wait = |seconds| {
        table.tick();
        clock.advance(Duration::from_secs(seconds));
        table.tick();
        mystery(&table).board.down.first
    };
    for (before, face) in falling.iter().take(3).enumerate() {
        assert_eq!(wait(5).len(), before, "each flip buys her time");
        play(&table, first(Move::FlipDown(face.into())));
    }
    assert_eq!(wait(8), falling);
    // Her thumb was on its way.
    play(&table, first(Move::FlipDown(falling.iter().skip(11).collect())));
    wait(4);
    assert_eq!(mystery(&table).board.mover, Side::Second);
}

#[test]
fn aloud_a_wrong_guess_stands_the_right_face_up_again_among_others() {
    for challenge in [false, true] {
        for seed in 1..8 {
            let evening = Evening::new(2, 5, seed).little(0).deal(challenge, 24).asked_aloud();
            let (table, _data) = seated(&evening);
            let right = evening.mystery().hand(Side::Second).faces();
            let left = Faces::from_iter((Faces::first(24) - right).iter().take(right.len()));
            play(&table, first(Move::FlipDown(Faces::first(24) - left)));
            play(&table, first(Move::Pass));
            play(&table, Action::Mystery(Side::Second, Move::Pass));
            play(&table, first(Move::ForgivenGuess(left.into())));
            let board = mystery(&table).board;
            assert!(right.is_within(board.raised) && (4..=5).contains(&board.raised.len()));
            assert_eq!(board.standing(Side::First) - left, board.raised);
            let table = restart(table, Chance::fixed(2), Arc::default());
            assert_eq!(mystery(&table).board, board);
        }
    }
}

#[test]
fn in_a_team_she_asks_first_and_only_her_wrong_guess_is_forgiven() {
    let evening = Evening::new(4, 5, 1).little(2).aloud().deal_to_teams(false);
    let (table, _data) = seated(&evening);
    let right = evening.mystery().hand(Side::Second);
    assert_eq!(mystery(&table).askers.first, evening.id(2));
    play(&table, first(Move::ForgivenGuess(other_than(right))));
    assert!(mystery(&table).board.raised.is_empty(), "the right face was up");
    play(&table, Action::Mystery(Side::Second, Move::Pass));
    let forgiven = first(Move::ForgivenGuess(other_than(right)));
    assert!(table.play(stamp(&table, Actor::Host, forgiven)).is_err());
    play(&table, first(Move::FlipDown(right.faces())));
    play(&table, first(Move::Guess(other_than(right))));
    table.writer().flush();
    while table.hurry() {}
    let board = mystery(&table).board;
    assert_eq!(
        board.ending().map(|ending| (ending.winner, ending.misflips.len())),
        Some((Side::Second, 1))
    );
    assert_eq!(board.tell(BySide::default()).story().len(), 1, "nobody is told who flipped it");
}

#[test]
fn her_turn_is_played_with_her_controls_on_whichever_phone_there_is() {
    let evening = Evening::new(4, 5, 1).little(2).deal_to_teams(false);
    let (maya, priya) = (evening.id(0), evening.id(2));
    let controls =
        |table: &Table, id| Some(seat(table, id).may).map(|may| (may.ask, may.is_little));
    let (table, _data) = seated(&evening);
    give_phones(&table, [maya]);
    assert_eq!(controls(&table, maya), Some((true, true)));
    give_phones(&table, [maya, priya]);
    assert_eq!(
        [maya, priya].map(|id| controls(&table, id)),
        [Some((true, false)), Some((true, true))]
    );

    let (table, _data) = seated(&evening.turns(2));
    give_phones(&table, [maya, priya]);
    assert_eq!(
        [maya, priya].map(|id| controls(&table, id)),
        [Some((true, false)), Some((false, true))]
    );
    give_phones(&table, [priya]);
    assert_eq!(controls(&table, priya), Some((true, true)));
    assert_eq!(mystery(&table).board.stage, Stage::Asking);
}

#[test]
fn of_two_in_a_team_only_the_asker_may_ask_and_neither_phone_can_give_up() {
    let evening = Evening::new(6, 5, 1).little(0).little(2).deal_to_teams(false);
    let team = [0, 2, 4].map(|seat| evening.id(seat));
    let (table, _data) = seated(&evening);
    give_phones(&table, team);
    let may = team.map(|id| seat(&table, id).may).map(|may| (may.ask, may.concede));
    assert_eq!(may, [(true, false), (false, false), (true, true)]);
    assert!(from_phone(&table, team[0], Move::Concede).is_err());
}
