//! Between games: what is proposed, who may move it on, and who is missing.

use super::*;
use crate::games::mystery::Variant::{self, Challenge, Classic, Hunches};
use crate::series::Lineup;
use crate::series::proposal::{Played, Proposal};
use crate::series::record::GameKind;

fn proposal(table: &Table) -> Proposal {
    table.view().unwrap().proposal.clone().unwrap()
}

/// Presses the main way on, from this player's phone.
fn go_on(table: &Table, player: PlayerId) {
    let next = table.seat_view(player).unwrap().next[0];
    table.go(Actor::Player(player), next).unwrap();
    table.writer().flush();
}

/// Ends the game at once, and goes back to the scores. `player` wins if they can.
fn finish(table: &Table, player: PlayerId) {
    match table.view().unwrap().game.clone().unwrap().view {
        GameView::Mystery(view) => {
            play(table, Action::Mystery(view.seats.side_of(player).unwrap().other(), Move::Concede))
        }
        GameView::Hunt(_) => panic!("a hunt in a championship"),
        GameView::Split(view) => {
            let question = deal(table, view.asker).remove(0);
            play(table, Action::Split(split::Move::Ask(view.asker, question)));
            for (at, id) in view.present().enumerate() {
                let choice = split::question::Choice::ALL[at % 3];
                play(table, Action::Split(split::Move::Enter(id, Some(choice))));
            }
            play(table, Action::Split(split::Move::Reveal));
            play(table, Action::Split(split::Move::Finish));
        }
    }
    table.writer().flush();
    table.set_spotlight(Spotlight::Scores);
}

/// Plays every proposal until there is a Champion.
fn championship(table: &Table, player: PlayerId) -> Vec<(Played, Lineup)> {
    let mut games = Vec::new();
    while table.view().unwrap().standings.champion.is_none() {
        let lineup = proposal(table).lineup;
        go_on(table, player);
        let last = table.state.lock().active().unwrap().series().games.last().cloned();
        games.push((last.unwrap().played().unwrap(), lineup));
        finish(table, player);
    }
    games
}

fn variants(games: &[(Played, Lineup)]) -> Vec<Variant> {
    let variant = |(played, _): &(Played, _)| match played {
        Played::Mystery(variant, _) => *variant,
        Played::Split(_) => panic!("a poll for two"),
    };
    games.iter().map(variant).collect()
}

#[test]
fn two_evenings_running_open_differently_and_have_different_names() {
    for players in [2, 5] {
        let evening = Evening::new(players, 2, 1);
        let ((table, _data), maya) = (seated(&evening), evening.id(0));
        let (mut openings, mut names) = (Vec::new(), BTreeSet::new());
        for _ in 0..4 {
            openings.push(championship(&table, maya).remove(0).0);
            names.insert(table.view().unwrap().standings.name.clone());
            go_on(&table, maya);
        }
        assert!(openings.windows(2).all(|pair| pair[0] != pair[1]), "{openings:?}");
        assert_eq!(names.len(), 4);
    }
}

#[test]
fn one_evening_varies_the_game_the_set_the_pack_and_the_teams() {
    let evening = Evening::new(5, 8, 1);
    let (table, _data) = seated(&evening);
    let games = championship(&table, evening.id(0));
    let (mysteries, polls): (Vec<_>, Vec<_>) =
        games.iter().partition(|(played, _)| matches!(played, Played::Mystery(..)));
    assert!(polls.len() >= 3 && mysteries.len() - polls.len() <= 1);
    assert!(polls.windows(2).all(|pair| pair[0].0 != pair[1].0));
    assert!(mysteries.windows(2).all(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1));
    assert_eq!(mysteries[1].0, Played::Mystery(Classic, "The monsters".into()));
}

#[test]
fn two_players_get_hunches_and_the_challenge_now_and_then_and_never_twice_running() {
    let evening = Evening::new(2, 7, 1);
    let (table, _data) = seated(&evening);
    let games = championship(&table, evening.id(0));
    assert_eq!(variants(&games), [Classic, Classic, Hunches, Challenge, Classic, Classic, Hunches]);
}

#[test]
fn presses_at_the_same_moment_count_once_and_never_start_an_unseen_game() {
    let evening = Evening::new(4, 5, 1);
    let (table, _data) = seated(&evening);
    for (seat, next) in [Next::Decline(0), Next::Decline(0), Next::Play(0)].into_iter().enumerate()
    {
        assert_eq!(table.go(Actor::Player(evening.id(seat)), next), Ok(()));
    }
    assert_eq!(table.view().unwrap().next, [Next::Play(1), Next::Decline(1)]);
    assert_eq!(proposal(&table).kind, GameKind::Split);
}

#[test]
fn no_phone_starts_a_game_once_the_host_has_left_the_series_or_from_outside_it() {
    let evening = Evening::new(3, 5, 1);
    let (table, _data) = seated(&evening);
    table.go(Actor::Player(PlayerId::fixed(99)), Next::Play(0)).unwrap();
    table.set_spotlight(Spotlight::Elsewhere);
    table.go(Actor::Player(evening.id(0)), Next::Play(0)).unwrap();
    assert_eq!(table.view().unwrap().game, None);
}

#[test]
fn whoever_is_last_chooses_and_a_decider_parts_the_leaders_and_is_announced() {
    let evening = Evening::new(4, 2, 1);
    let (table, _data) = seated(&evening);
    let win = |seats: &[usize]| {
        let winners = seats.iter().map(|&seat| evening.id(seat)).collect();
        table.command(Command::EnterWin { winners, losers: Vec::new() }).unwrap();
        table.writer().flush();
        table.view().unwrap().stake(Some(evening.id(3)))
    };
    assert_eq!(table.view().unwrap().stake(None), None);
    assert_eq!(win(&[0, 1, 2]).as_deref(), Some("You choose the next game"));
    table.command(Command::SetTarget(3)).unwrap();
    assert_eq!(win(&[0, 1]).as_deref(), Some("The decider!"));
    go_on(&table, evening.id(2));
    assert!(table.view().unwrap().is_decider);
    finish(&table, evening.id(1));
    assert_eq!(table.view().unwrap().standings.champion, Some(evening.id(1)));
}

#[test]
fn more_than_eight_get_a_short_poll_and_the_printed_round_is_one_press_away() {
    for (next, is_short) in [(Next::Play(1), true), (Next::PlayInFull(1), false)] {
        let (table, _data) = seated(&Evening::new(9, 5, 1));
        table.go(Actor::Host, Next::Decline(0)).unwrap();
        table.go(Actor::Host, next).unwrap();
        let GameView::Split(view) = table.view().unwrap().game.clone().unwrap().view else {
            panic!()
        };
        assert_eq!(view.rules.short, is_short);
    }
}

#[test]
fn a_little_one_is_never_proposed_the_challenge() {
    let evening = Evening::new(2, 7, 1).little(1);
    let (table, _data) = seated(&evening);
    let games = championship(&table, evening.id(0));
    assert_eq!(variants(&games), [Classic, Classic, Hunches, Classic, Classic, Hunches, Classic]);
}

#[test]
fn the_first_poll_with_a_little_one_is_from_her_own_pack() {
    for seed in 0..6 {
        let (table, _data) = seated(&Evening::new(4, 5, seed).little(3).games(1));
        assert_eq!(proposal(&table).name, "Little ones");
    }
}

#[test]
fn a_pack_that_is_read_late_is_proposed_but_the_little_ones_only_to_a_little_one() {
    for (evening, offered) in [
        (Evening::new(3, 5, 1), ["Family night", "About us", "Holidays"]),
        (Evening::new(3, 5, 1).little(2), ["Little ones", "Family night", "About us"]),
    ] {
        let (table, _data) = seated(&evening);
        table.view();
        table.supply(|env| env.household.packs = vec![(pack::PackId::KEPT, "Holidays".into())]);
        let polls = (0..5).filter_map(|declined| {
            table.go(Actor::Host, Next::Decline(declined)).unwrap();
            Some(proposal(&table)).filter(|it| it.kind == GameKind::Split).map(|it| it.name)
        });
        assert_eq!(Vec::from_iter(polls), offered);
    }
}

fn lock_phone(table: &Table, player: PlayerId) {
    let mut phones = table.state.lock().env.phones.clone();
    phones.connected.retain(|guest| guest.id != player);
    table.set_phones(phones);
}

#[test]
fn a_poll_goes_on_without_a_phone_that_is_away_and_its_owner_can_come_back() {
    let evening = Evening::new(4, 5, 1).poll().ask(false).vote(3);
    let ((table, _data), maya, tom) = (seated(&evening), evening.id(0), evening.id(3));
    give_phones(&table, (0..4).map(|seat| evening.id(seat)));
    assert_eq!(table.request(maya, Command::GoOnWithout(tom)), Err(Refusal::Stale));
    lock_phone(&table, evening.id(1));
    lock_phone(&table, tom);
    assert_eq!(table.view().unwrap().missing, [Missing { player: tom, is_needed: false }]);
    table.request(maya, Command::GoOnWithout(tom)).unwrap();
    assert_eq!(table.view().unwrap().game.clone().unwrap().absent, [tom]);
    play(&table, Action::Split(split::Move::Reveal));
    play(&table, Action::Split(split::Move::Finish));
    table.writer().flush();
    let playing = || match proposal(&table).lineup {
        Lineup::Mystery { seats } => seats.everybody(),
        Lineup::Split(players) | Lineup::Hunt { players, .. } => players,
    };
    assert!(!playing().contains(&tom));
    table.request(tom, Command::Join(table.view().unwrap().player(tom).clone())).unwrap();
    assert!(playing().contains(&tom));
}

#[test]
fn a_side_is_missed_only_when_nobody_can_press_for_it() {
    let evening = Evening::new(3, 5, 1);
    let ((table, _data), all) = (seated(&evening), [0, 1, 2].map(|seat| evening.id(seat)));
    give_phones(&table, all);
    go_on(&table, all[0]);
    let seats = mystery(&table).seats;
    let [alone, team] = {
        let mut sides = Side::BOTH.map(|side| Vec::from_iter(seats.team(side)));
        sides.sort_by_key(Vec::len);
        sides
    };
    lock_phone(&table, team[0]);
    assert_eq!(table.view().unwrap().missing, []);
    from_phone(&table, team[1], Move::Ready).unwrap();
    table.request(alone[0], Command::Leave(alone[0])).unwrap();
    assert_eq!(table.view().unwrap().missing, [Missing { player: alone[0], is_needed: true }]);
    table.request(team[1], Command::GoOnWithout(alone[0])).unwrap();
    let view = table.view().unwrap();
    assert_eq!((view.standings.games, view.spotlight), (0, Spotlight::Scores));
}
