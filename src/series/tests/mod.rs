//! The championship's rules, and that a save holds all of a series.

mod editions;
mod telling;

use jiff::Timestamp;
use proptest::prelude::*;

use super::house::Starter;
use super::record::{SavedMove, Status};
use super::*;
use crate::base::scramble;
use crate::faces::look::{Age, Person};
use crate::games::mystery::{self, Side};
use crate::games::split;
use crate::games::split::question::Choice;
use crate::store::document;
use crate::test_support::scenes::Evening;

fn wins(evening: &mut Evening, winners: &[usize]) -> Option<usize> {
    evening.command(Command::EnterWin {
        winners: winners.iter().map(|&seat| evening.id(seat)).collect(),
        losers: Vec::new(),
    });
    champion(evening)
}

fn champion(evening: &Evening) -> Option<usize> {
    let standings = evening.active.series().standings();
    standings.rows.iter().position(|row| Some(row.player.id) == standings.champion)
}

#[test]
fn the_first_to_five_is_the_champion_and_a_correction_takes_the_title_back() {
    let mut evening = Evening::new(2, 5, 1).games(8);
    assert_eq!(champion(&evening), None);
    assert_eq!(wins(&mut evening, &[1]), Some(1));
    let more = evening.try_command(Command::Rematch);
    assert_eq!(more, Err(Refusal::Crowned));
    evening.command(Command::TakeBack(evening.active.series().games[8].id));
    assert_eq!((champion(&evening), evening.active.series().standings().games), (None, 8));
}

#[test]
fn several_at_the_target_play_on_until_one_leads_alone() {
    let mut evening = Evening::new(3, 1, 1);
    let champions = [&[0, 1][..], &[2], &[2]].map(|winners| wins(&mut evening, winners));
    assert_eq!(champions, [None, None, Some(2)]);
}

#[test]
fn finishing_tonight_crowns_whoever_leads_alone_even_if_they_have_left() {
    let mut evening = Evening::new(3, 5, 1);
    wins(&mut evening, &[1]);
    evening.command(Command::Leave(evening.id(1)));
    evening.command(Command::FinishTonight(true));
    assert_eq!(champion(&evening), Some(1));
}

#[test]
fn no_order_crowns_anybody_until_the_game_under_way_is_over() {
    let mut evening = Evening::new(2, 1, 1);
    wins(&mut evening, &[0, 1]);
    evening.command(Command::SetTarget(5));
    wins(&mut evening, &[0]);
    wins(&mut evening, &[1]);
    let mut evening = evening.deal(false, 24);
    let entered = evening.active.series().games[1].id;
    for order in [Command::SetTarget(2), Command::TakeBack(entered), Command::SetTarget(1)] {
        evening.command(order);
        assert_eq!(champion(&evening), None);
    }
    let mut evening = evening.guess();
    assert_eq!(champion(&evening), None, "the game has levelled them");
    assert_eq!(wins(&mut evening, &[1]), Some(1));
}

#[test]
fn a_new_target_ends_finishing_tonight() {
    let mut evening = Evening::new(2, 5, 1).games(1);
    evening.command(Command::FinishTonight(true));
    assert!(champion(&evening).is_some());
    evening.command(Command::SetTarget(7));
    assert_eq!(champion(&evening), None);
}

#[test]
fn a_winner_who_is_listed_five_times_has_one_win() {
    let mut series = Evening::new(2, 5, 1).games(1).active.series().clone();
    let Status::Finished(outcome) = &mut std::sync::Arc::make_mut(&mut series.games[0]).status
    else {
        panic!()
    };
    outcome.winners = outcome.winners.repeat(5);
    let read: Series = document::parse(document::to_text(&series).as_bytes()).unwrap();
    assert_eq!((read.standings().rows[0].wins, read.standings().champion), (1, None));
}

#[test]
fn eight_even_players_need_about_nineteen_games() {
    assert_eq!(length::games_with_one_winner(8, 5).round(), 19.0);
    assert!((length::games_with_one_winner(2, 2) - 2.5).abs() < 0.01);
}

#[test]
fn the_proposed_pair_keeps_turns_even_and_the_house_says_who_starts() {
    let evening = Evening::new(4, 5, 1).deal(false, 24).turns(1).guess();
    let series = evening.active.series();
    let (players, past) = (Vec::from_iter(series.players()), series.meetings());
    let pair = pairing::fairest_pair(&players, &past).unwrap();
    assert_eq!(pair.map(|player| player.id), [2, 3].map(|seat| evening.id(seat)));
    let seats = Seats::pair(players[0].id, players[1].id);
    let first = |starter, past: &[_]| {
        let house = house::HouseRules { starter, ..Default::default() };
        pairing::starting(&seats, |id| series.player(id), &house, past).map(|seats| seats.first)
    };
    for (starter, seat) in [(Starter::Younger, 1), (Starter::InTurn, 1), (Starter::Loser, 0)] {
        assert_eq!(first(starter, &past), Some(evening.id(seat)), "{starter:?}");
    }
    assert_eq!(first(Starter::Younger, &[]), None, "nobody has said who is the younger");
}

#[test]
fn a_little_one_is_the_younger_and_has_her_help_whatever_was_said_before() {
    let evening = Evening::new(4, 5, 1).little(1);
    let (series, [a, little, c, d]) =
        (evening.active.series(), [0, 1, 2, 3].map(|seat| evening.id(seat)));
    let mut house = house::HouseRules::default();
    house.set_younger(a, little);
    house.help.insert(little, crate::games::mystery::Help::None);
    for seats in [Seats::pair(a, little), Seats::teams(&[a, c], &[d, little]).unwrap()] {
        let order = pairing::starting(&seats, |id| series.player(id), &house, &[]);
        assert_eq!(order, Some(seats.swapped()));
    }
    let rules = house.mystery(&Seats::pair(little, a), |id| series.player(id));
    assert_eq!(Side::BOTH.map(|side| rules.is_little(side)), [true, false]);
}

#[test]
fn the_faces_on_offer_suit_the_player_and_have_every_skin() {
    let offered = |name, little| {
        let player = player::Player { little, ..player::Player::new(name, &[], &mut rand::rng()) };
        Vec::from_iter(player.suggested_faces().take(player::FACES_AT_ONCE))
    };
    assert!(offered("Rosie", true).iter().all(|look| look.age == Age::Child));
    assert!(
        offered("Gran", false)
            .iter()
            .all(|look| (look.person, look.age) == (Person::Woman, Age::Old))
    );
    let faces = offered("Sam", false);
    assert!(
        crate::faces::look::Skin::ALL
            .iter()
            .all(|&skin| faces.iter().any(|look| look.skin == skin))
    );
    for (&person, &age) in
        Person::ALL.iter().flat_map(|person| Age::ALL.iter().map(move |age| (person, age)))
    {
        assert!(faces.iter().any(|look| (look.person, look.age) == (person, age)));
    }
}

#[test]
fn a_second_anna_is_refused_and_any_script_is_welcome() {
    let anna = [player::Player::new("Anna", &[], &mut rand::rng())];
    assert_eq!(player::checked_name(" anna ", &anna), Err(player::BadName::Taken("Anna".into())));
    for name in ["Bo", "美咲", "Zoë", "שרה לוי", "👩‍👩‍👧"] {
        assert_eq!(player::checked_name(name, &anna).as_deref(), Ok(name));
    }
}

#[test]
fn a_grandparent_starts_with_a_face_to_match() {
    let rng = &mut rand::rng();
    for (name, person) in [("Grandpa Joe", Person::Man), (" NANA", Person::Woman)] {
        let face = player::Player::new(name, &[], rng).face;
        assert_eq!((face.person, face.age), (person, Age::Old));
    }
}

#[test]
fn forty_votes_sent_together_all_count_but_a_repeated_stale_or_foreign_one_does_not() {
    let mut evening = Evening::new(40, 5, 1).poll().ask(false);
    let vote = |evening: &Evening, by, of| {
        let vote =
            split::Move::Vote(evening.id(of), scramble::Secret::new(Choice::A, &mut rand::rng()));
        evening.active.stamp(Actor::Player(evening.id(by)), Action::Split(vote)).unwrap()
    };
    let (votes, forged) =
        (Vec::from_iter((0..40).map(|at| vote(&evening, at, at))), vote(&evening, 0, 1));
    let now = Timestamp::UNIX_EPOCH;
    assert_eq!(
        evening.active.submit(forged, now, &Environment::new(Chance::fixed(0))),
        Err(Refusal::NotYours)
    );
    votes.iter().for_each(|vote| evening.active.play(vote.clone(), now).unwrap());
    assert_eq!(evening.active.play(votes[0].clone(), now), Err(Refusal::Repeat));
    let (late, evening) = (vote(&evening, 5, 5), &mut evening.reveal());
    assert_eq!(evening.split().scored[0].tally.voters(), 40);
    assert_eq!(evening.active.play(late, now), Err(Refusal::Stale));
}

#[test]
fn a_game_that_cannot_be_replayed_leaves_the_standings_whole() {
    let mut series = Evening::new(2, 5, 1).games(3).deal(false, 24).active.series().clone();
    for game in &mut series.games {
        let illegal = Action::Mystery(Side::Second, mystery::Move::Done);
        std::sync::Arc::make_mut(game).moves.insert(0, SavedMove(Actor::Host, 0, 0, illegal));
    }
    let (active, trouble) = ActiveSeries::resume(series);
    assert!(trouble.is_some());
    assert_eq!(active.series().games[3].status, Status::Abandoned);
    assert_eq!(Vec::from_iter(active.series().standings().rows.iter().map(|row| row.wins)), [2, 1]);
}

#[test]
fn a_save_shows_no_card_or_vote_to_a_glance() {
    let secret = |value| ron::to_string(&scramble::Secret::new(value, &mut rand::rng())).unwrap();
    assert_ne!(secret(Choice::A), secret(Choice::A));
    let text = document::to_text(
        Evening::new(3, 5, 1).deal(false, 24).guess().poll().ask(false).vote(3).active.series(),
    );
    let secrets: Vec<_> = text.lines().filter(|line| line.contains("Vote(")).collect();
    assert_eq!(secrets.len(), 3);
    assert!(
        secrets.iter().all(|line| !line.contains(['B', 'C']) && !line.contains(" A")),
        "{secrets:?}"
    );
}

proptest! {
    #![proptest_config(mystery::tests::seeded(12))]

    #[test]
    fn saving_and_loading_at_any_move_gives_the_same_state(seed: u64, poll: bool, challenge: bool) {
        let evening = Evening::new(4, 5, seed);
        let mut evening = if poll { evening.poll() } else { evening.deal(challenge, 8) };
        let players = Vec::from_iter((0..4).map(|seat| evening.id(seat)));
        while evening.active.series().under_way().is_some() && evening.active.next_count(Actor::Host) < 80 {
            let action = if poll {
                Action::Split(split::tests::any_move(&players, &mut evening.rng))
            } else {
                let view = evening.mystery().view().clone();
                let (side, action) = mystery::tests::any_move(&view, &mut evening.rng);
                Action::Mystery(side, action)
            };
            let before = evening.active.clone();
            if evening.active.play(before.stamp(Actor::Host, action).unwrap(), Timestamp::UNIX_EPOCH).is_err() {
                prop_assert_eq!(&evening.active, &before);
                continue;
            }
            let saved = document::to_text(evening.active.series());
            let loaded = ActiveSeries::resume(document::parse(saved.as_bytes()).unwrap());
            prop_assert_eq!(loaded, (evening.active.clone(), None));
        }
    }
}

#[test]
fn teams_part_the_leaders_and_shorten_a_championship() {
    let evening = Evening::new(5, 5, 1).deal_to_teams(false).guess();
    let (ids, past) =
        ([0, 1, 2, 3, 4].map(|at| evening.id(at)), evening.active.series().meetings());
    let players = Vec::from_iter(evening.active.series().active());
    let seats = pairing::fairest_teams(&players, &[ids[0], ids[2]], &past, 0).unwrap();
    assert_ne!(seats.side_of(ids[0]), seats.side_of(ids[2]));
    assert_eq!(seats.everybody().len(), 5);
    // With two players, teams are the players.
    let likely = |people, target| length::Length::likely(people, 0, target, people);
    assert!(likely(6, 5).games < 0.9 * length::games_with_one_winner(6, 5));
    assert!(likely(6, 1).games > 2.0, "a team's win crowns nobody");
    assert!(likely(6, 3).minutes < likely(6, 5).minutes);
    assert!(length::Length::likely(6, 0, 5, 12).minutes > likely(6, 5).minutes);
}

#[test]
fn no_team_is_proposed_of_little_ones_alone_and_their_partners_change() {
    for (players, little) in [(3, 1), (4, 2), (5, 2), (5, 3)] {
        let mut evening = (0..little).fold(Evening::new(players, 20, 1), Evening::little);
        let mut partners = std::collections::BTreeSet::new();
        for _ in 0..6 {
            let series = evening.active.series();
            let proposed = series.proposals(&Environment::new(Chance::fixed(0)));
            let seats = proposed.into_iter().find_map(|proposal| match proposal.lineup {
                Lineup::Mystery { seats } => Some(seats),
                _ => None,
            });
            let seats = seats.unwrap();
            let is_little = |id| series.player(id).unwrap().little;
            assert!(Side::BOTH.into_iter().all(|side| !seats.team(side).all(is_little)));
            let hers = seats.team(seats.side_of(evening.id(0)).unwrap());
            partners.extend(hers.filter(|&id| !is_little(id)));
            evening.command(Command::Start(Lineup::Mystery { seats }));
            evening = evening.ready().guess();
        }
        assert_eq!(partners.len(), players - little);
    }
}

#[test]
fn a_vote_stands_when_its_voter_steps_out_and_the_last_asker_ends_nothing_by_it() {
    let mut evening = Evening::new(4, 5, 1).poll().questions(2).ask(false).vote(4);
    evening.play(Action::Split(split::Move::StepOut(evening.id(0))));
    evening = evening.reveal();
    assert_eq!(evening.split().scored[2].votes.len(), 4);
    evening.play(Action::Split(split::Move::Next));
    evening.play(Action::Split(split::Move::StepOut(evening.id(3))));
    assert_eq!(evening.active.series().standings().games, 0);
}

#[test]
fn a_name_that_cannot_be_seen_is_no_name() {
    let anna = [player::Player::new("Anna", &[], &mut rand::rng())];
    for name in ["\u{200b}\u{200b}", "\u{3164}", "\u{200d} \u{fe0f}", "\u{2800}"] {
        assert_eq!(player::checked_name(name, &anna), Err(player::BadName::Empty), "{name:?}");
    }
    assert!(player::checked_name("An\u{200b}na", &anna).is_err());
}
