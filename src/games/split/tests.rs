//! The rules of Three-Way Split, by example and by random play.

use proptest::prelude::*;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::question::Choice::{self, A, B, C};
use super::question::Question;
use super::score::{Tally, Unscored};
use super::*;
use crate::base::id::PlayerId;
use crate::base::scramble::Secret;
use crate::games::Edition;
use crate::games::mystery::tests::seeded;

fn id(seat: u64) -> PlayerId {
    PlayerId::fixed(seat)
}

fn game(players: u64, rounds: u8) -> Game {
    Game::new(
        Edition::LATEST,
        Rules { rounds, ..Rules::default() },
        &Vec::from_iter((0..players).map(id)),
    )
    .unwrap()
}

fn question() -> Question {
    pack::built_in()[0].questions[0].clone()
}

fn ask_and_vote(game: &mut Game, votes: &[Choice]) {
    game.apply(&Move::Ask(game.view().asker, question())).unwrap();
    for (seat, &vote) in (0..).zip(votes) {
        game.apply(&Move::Vote(id(seat), Secret::new(vote, &mut rand::rng()))).unwrap();
    }
}

fn points(game: &Game) -> Vec<u32> {
    let mut rows = game.view().scoreboard();
    rows.sort_by_key(|row| row.player);
    rows.iter().map(|row| row.points).collect()
}

#[test]
fn the_printed_examples_are_scored_and_explained() {
    let mut game = game(6, 1);
    ask_and_vote(&mut game, &[A, A, B, B, B, C]);
    game.apply(&Move::Reveal).unwrap();
    assert_eq!(points(&game), [8, 2, 3, 3, 3, 0]);
    game.apply(&Move::Next).unwrap();
    ask_and_vote(&mut game, &[A; 6]);
    game.apply(&Move::Reveal).unwrap();
    assert_eq!(points(&game), [14, 2, 9, 9, 9, 6]);
    let [split, unanimous] = &game.view().scored[..] else { panic!() };
    assert_eq!([0, 5].map(|seat| split.pick(id(seat)).words()), ["+2", "alone: 0"]);
    assert_eq!([0, 1].map(|seat| unanimous.pick(id(seat)).words()), ["+6", "asker: 0"]);
}

#[test]
fn the_absent_do_not_count_and_are_passed_over() {
    let mut game = game(5, 1);
    ask_and_vote(&mut game, &[A, A, B, C]);
    game.apply(&Move::Enter(id(1), None)).unwrap();
    game.apply(&Move::StepOut(id(1))).unwrap();
    game.apply(&Move::StopWaiting(id(4))).unwrap();
    game.apply(&Move::Reveal).unwrap();
    assert_eq!(points(&game), [3, 0, 0, 0, 0]);
    assert_eq!(game.view().next_asker(), Some((1, id(2))));
}

#[test]
fn no_question_is_promised_of_somebody_who_has_stepped_out() {
    for (rounds, round) in [(1, ""), (2, "Round 1 of 2 · ")] {
        let mut game = game(5, rounds);
        game.apply(&Move::StepOut(id(4))).unwrap();
        for number in 1..=4 {
            assert_eq!(game.view().progress(), format!("{round}Question {number} of 4"));
            ask_and_vote(&mut game, &[A; 4]);
            game.apply(&Move::Reveal).unwrap();
            game.apply(&Move::Next).unwrap();
        }
        assert_eq!(game.view().stage == Stage::Over, rounds == 1);
    }
}

#[test]
fn an_asker_who_votes_and_steps_out_holds_nobody_up() {
    let mut game = game(4, 1);
    ask_and_vote(&mut game, &[A, A, B, C]);
    game.apply(&Move::StepOut(id(0))).unwrap();
    game.apply(&Move::Reveal).unwrap();
    assert_eq!(game.view().scored[0].votes.len(), 4);
}

#[test]
fn mending_a_question_leaves_next_rounds_alone() {
    let [first, next, mended] = [0, 1, 2].map(|at| pack::built_in()[0].questions[at].clone());
    let mut game = game(3, 2);
    for action in [Move::Ask(id(0), first.clone()), Move::Ask(id(0), next.clone()), Move::Withdraw]
    {
        game.apply(&action).unwrap();
    }
    assert_eq!((&game.view().stage, &game.view().withdrawn), (&Stage::Writing, &Some(first)));
    game.apply(&Move::Ask(id(0), mended.clone())).unwrap();
    assert!(matches!(&game.view().stage, Stage::Voting(poll) if poll.question == mended));
    assert_eq!(game.prepared(id(0)), Some(&next));
}

#[test]
fn a_latecomer_joins_at_the_next_question() {
    let mut game = game(3, 1);
    ask_and_vote(&mut game, &[A, A, B]);
    game.apply(&Move::StepIn(id(3))).unwrap();
    assert_eq!(game.apply(&Move::Enter(id(3), Some(A))), Err(Refusal::NoVote));
    game.apply(&Move::Reveal).unwrap();
    game.apply(&Move::Next).unwrap();
    ask_and_vote(&mut game, &[]);
    assert_eq!(game.view().awaited(), [1, 2, 3, 0].map(id));
}

#[test]
fn when_nobody_votes_the_host_moves_on() {
    let mut game = game(3, 1);
    ask_and_vote(&mut game, &[]);
    assert_eq!(game.apply(&Move::Reveal), Err(Unscored::NoAskersVote.into()));
    game.apply(&Move::Next).unwrap();
    assert_eq!((game.view().asker, points(&game)), (id(1), vec![0; 3]));
}

#[test]
fn a_correction_rescores_and_can_share_the_win() {
    let mut game = game(3, 1);
    ask_and_vote(&mut game, &[A, B, C]);
    game.apply(&Move::Reveal).unwrap();
    game.apply(&Move::Finish).unwrap();
    assert_eq!(game.view().leaders(), [id(0)]);
    let correct = |to| Move::Correct { question: 0, player: id(2), to };
    assert_eq!(game.apply(&correct(None)), Err(Unscored::TooFewVotes.into()));
    game.apply(&correct(Some(B))).unwrap();
    assert_eq!(game.view().leaders(), [id(1), id(2)]);
}

#[test]
fn a_question_written_ahead_stays_out_of_sight_until_its_turn() {
    let mut game = game(3, 1);
    game.apply(&Move::Ask(id(1), question())).unwrap();
    assert!(!format!("{:?}", game.view()).contains(&question().text));
    assert_eq!(game.due_question(), None);
    game.apply(&Move::Next).unwrap();
    assert_eq!(game.due_question(), Some(&question()));
}

#[test]
fn in_earlier_editions_the_move_that_brings_a_turn_asks_its_kept_question() {
    let mut game = Game::new(Edition::VOTES_STAND, Rules::default(), &[0, 1, 2].map(id)).unwrap();
    for action in [Move::Ask(id(1), question()), Move::Next] {
        game.apply(&action).unwrap();
    }
    assert_eq!(game.view().poll().map(|poll| &poll.question), Some(&question()));
}

#[test]
fn a_short_game_has_eight_questions_and_a_pass_gives_the_ninth_a_turn() {
    let (rules, players) =
        (Rules { short: true, ..Rules::default() }, Vec::from_iter((0..12).map(id)));
    let mut game = Game::new(Edition::LATEST, rules, &players).unwrap();
    let writers =
        |game: &Game| Vec::from_iter((0..12).filter(|&seat| game.view().may_write(id(seat))));
    assert_eq!(writers(&game), Vec::from_iter(0..8));
    game.apply(&Move::Next).unwrap();
    assert_eq!(writers(&game), Vec::from_iter(1..9));
    for number in 1..=8 {
        ask_and_vote(&mut game, &[A; 12]);
        game.apply(&Move::Reveal).unwrap();
        assert_eq!(game.view().progress(), format!("Question {number} of 8"));
        game.apply(&Move::Next).unwrap();
    }
    assert_eq!(game.view().stage, Stage::Over);
}

#[test]
fn a_built_in_question_counts_as_asked_in_every_language() {
    let languages = crate::words::Language::all();
    for (asked_in, dealt_in) in languages.iter().zip(languages.iter().cycle().skip(1)) {
        for (one, other) in pack::built_in_for(asked_in).iter().zip(pack::built_in_for(dealt_in)) {
            assert_eq!(one.questions.len(), other.questions.len());
            let (mut asked, mut last) =
                (asked::Asked::default(), one.questions.last().unwrap().clone());
            if last.is_about_players() {
                last.answers.0 = ["Maya", "Tom", "Bo"].map(String::from);
            }
            asked.extend([&last]);
            let times =
                Vec::from_iter(other.questions.iter().map(|question| asked.times(question)));
            assert_eq!((times.iter().sum::<usize>(), times.last()), (1, Some(&1)));
        }
    }
}

#[test]
fn the_end_names_all_who_thought_most_alike_and_the_most_even_question() {
    let mut game = game(5, 1);
    for votes in [[A, A, A, A, B], [A, B, B, B, C], [A, C, C, C, A], [B, A, B, C, C]] {
        ask_and_vote(&mut game, &votes);
        game.apply(&Move::Reveal).unwrap();
        assert_eq!(game.view().alike().is_some(), game.view().scored.len() > 1);
        game.apply(&Move::Next).unwrap();
    }
    let alike = highlights::Alike { players: [1, 2, 3].map(id).into(), times: 3, chances: 4 };
    assert_eq!(game.view().alike(), Some(alike));
    assert_eq!(game.view().best_split(), game.view().scored.last());
}

#[test]
fn a_question_that_one_of_them_missed_is_no_disagreement() {
    let mut game = game(4, 1);
    for votes in [&[A, B, C, A][..], &[B, A, C, B], &[A, B, C]] {
        ask_and_vote(&mut game, votes);
        game.apply(&Move::Reveal).unwrap();
        game.apply(&Move::Next).unwrap();
    }
    let alike = highlights::Alike { players: [0, 3].map(id).into(), times: 2, chances: 2 };
    assert_eq!(game.view().alike(), Some(alike));
}

fn tally(counts: [usize; 3], askers: Option<Choice>) -> Result<Tally, Unscored> {
    let votes = Choice::ALL.into_iter().zip(counts);
    Tally::new(votes.flat_map(|(c, n)| std::iter::repeat_n(c, n)), askers)
}

#[test]
fn every_row_of_the_scoring_table() {
    for (counts, askers, voters_points, askers_total) in [
        ([2, 3, 1], A, [2, 3, 0], 2 + 6),
        ([2, 3, 1], C, [2, 3, 0], 6),
        ([6, 0, 0], A, [6, 0, 0], 0),
        ([3, 3, 0], B, [3, 3, 0], 3 + 6),
        ([4, 1, 1], A, [4, 0, 0], 4),
        ([3, 2, 0], B, [3, 2, 0], 2),
        ([1, 1, 1], A, [0, 0, 0], 3),
    ] {
        let tally = tally(counts, Some(askers)).unwrap();
        assert_eq!(Choice::ALL.map(|c| tally.points(c)), voters_points, "{counts:?}");
        assert_eq!(tally.askers_points(), askers_total, "{counts:?}");
    }
}

#[test]
fn a_question_needs_its_asker_and_three_votes() {
    assert_eq!(tally([2, 2, 0], None), Err(Unscored::NoAskersVote));
    assert_eq!(tally([1, 1, 0], Some(A)), Err(Unscored::TooFewVotes));
}

#[test]
fn the_built_in_questions_are_many_fit_to_ask_and_all_different() {
    let ids = pack::built_in().each_ref().map(|pack| pack.id);
    let for_little_ones = pack::little_ones().questions.len();
    for language in crate::words::Language::all() {
        language.speak(crate::words::Reach::Thread);
        let [family, about_us, little_ones] = pack::built_in();
        assert!(family.questions.len() >= 160 && about_us.questions.len() >= 60);
        assert_eq!([family.id, about_us.id, little_ones.id], ids);
        assert!(little_ones.questions.len() == for_little_ones && for_little_ones >= 80);
        assert!(little_ones.questions.iter().all(Question::is_pictured));
        let is_all_or_none = |one: &Question| one.is_pictured() || one.icons().count() == 0;
        assert!(family.questions.iter().all(is_all_or_none));
        let mut seen = std::collections::HashSet::new();
        for question in pack::built_in().iter().flat_map(|pack| &pack.questions) {
            assert_eq!(question.checked().as_ref(), Ok(question));
            assert!(seen.insert(crate::base::text::name_key(&question.text)), "{}", question.text);
        }
    }
}

/// Any move, whether it is legal or not.
pub fn any_move(players: &[PlayerId], rng: &mut StdRng) -> Move {
    let (player, choice) = (*players.choose(rng).unwrap(), *Choice::ALL.choose(rng).unwrap());
    match rng.random_range(0..100) {
        0..15 => Move::Ask(player, question()),
        15 => Move::Ask(player, Question::default()),
        16 => Move::Withdraw,
        17..60 => Move::Vote(player, Secret::new(choice, rng)),
        60..70 => Move::Enter(player, rng.random_ratio(4, 5).then_some(choice)),
        70..72 => Move::StopWaiting(player),
        72..82 => Move::Reveal,
        82..86 => Move::Correct { question: rng.random_range(0..3), player, to: Some(choice) },
        86..90 => Move::Next,
        90..92 => Move::StepOut(player),
        92 => Move::VoteBy(Voting::Paper),
        93 => Move::Rewrite(player),
        94 => Move::Overdue,
        _ => Move::StepIn(player),
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn random_play_ends_and_a_refused_move_changes_nothing(seed: u64, seats in 3..9_u64, rounds in 1..3_u8) {
        let (rng, players) = (&mut StdRng::seed_from_u64(seed), Vec::from_iter((0..=seats).map(id)));
        let (mut game, mut moves) = (game(seats, rounds), 0);
        while game.view().stage != Stage::Over {
            let before = game.clone();
            if game.apply(&any_move(&players, rng)).is_err() {
                prop_assert_eq!(&game, &before);
            }
            moves += 1;
            prop_assert!(moves < 20_000, "the game never ended");
        }
    }

    #[test]
    fn the_view_is_the_same_whatever_the_secret_votes(seed: u64) {
        let (rng, players) = (&mut StdRng::seed_from_u64(seed), Vec::from_iter((0..6).map(id)));
        let (mut game, mut twin) = (game(5, 2), game(5, 2));
        while game.view().stage != Stage::Over {
            let action = any_move(&players, rng);
            let other = match action {
                Move::Vote(player, _) => Move::Vote(player, Secret::new(*Choice::ALL.choose(rng).unwrap(), rng)),
                _ => action.clone(),
            };
            prop_assert_eq!(game.apply(&action), twin.apply(&other));
            if game.view().stage == Stage::Revealed {
                twin = game.clone();
            }
            prop_assert_eq!(game.view(), twin.view());
        }
    }
}
