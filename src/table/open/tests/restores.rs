//! Two copies of a series become one.

use super::*;
use crate::series::Live;
use crate::series::player::Player;

#[test]
fn a_title_that_was_taken_back_does_not_return_with_a_backup() {
    let mut here = Computer::playing(Some(2));
    let (crowned, mut there) = (here.wins(0, 2).back_up(), here.twin());
    here.command(Command::TakeBack(here.last_game().id));
    assert_eq!(here.restore(&crowned), NOTHING_NEW);
    assert_eq!(here.in_the_hall(), (1, 0));
    assert_eq!(there.restore(&here.back_up()), ["Brought 1 championship up to date."]);
    assert_eq!(there.in_the_hall(), (1, 0));
}

#[test]
fn every_kind_of_correction_outlives_what_it_corrected_with_the_clock_set_back() {
    let mut here = Computer::playing(Some(5));
    here.wins(2, 2).poll().finish("Best colour?");
    here.command(Command::FinishTonight(true));
    here.command(Command::Leave(here.player(2)));
    let (old, mut there, synced) = (here.back_up(), here.twin(), here.twin());
    here.now -= SignedDuration::from_hours(9000);
    let [maya, _, lou] = [0, 1, 2].map(|seat| here.series().members[seat].player.clone());
    here.play(here.correction(0, 1))
        .command(Command::FinishTonight(false))
        .command(Command::Rename("Yule".into()))
        .command(Command::Update(Player { name: "May".into(), ..maya }))
        .command(Command::Join(lou))
        .command(Command::Leave(there.player(1)))
        .command(Command::SetHouse(HouseRules { two_decks: true, ..HouseRules::default() }));
    let corrected = here.series().clone();
    assert_eq!(here.restore(&old), NOTHING_NEW);
    there.restore(&here.back_up());
    synced.sync_from(&here, true);
    for mut computer in [here, there, synced] {
        let series = computer.restart().series();
        assert_eq!(Series { played: corrected.played, ..series.clone() }, corrected);
    }
}

#[test]
fn games_and_players_from_both_places_all_count() {
    let mut here = Computer::playing(Some(5));
    let mut there = here.wins(0, 1).twin();
    for computer in [&mut here, &mut there] {
        let ana = Player::new("Ana", &[], &mut computer.rng);
        computer.command(Command::Join(ana)).wins(3, 1).wins(1, 1);
    }
    here.restore(&there.back_up());
    let names = Vec::from_iter(here.series().players().map(|player| &player.name));
    assert_eq!(names, ["Maya", "Tom", "Lou", "Ana", "Ana 2"]);
    assert_eq!(here.score(), [1, 2, 0, 1, 1]);
    there.restore(&here.back_up());
    assert_eq!(
        (there.in_the_hall(), here.restore(&there.back_up())),
        ((5, 0), vec![NOTHING_NEW[0].into()])
    );
}

#[test]
fn votes_that_were_corrected_in_two_places_are_both_put_right() {
    let mut here = Computer::playing(None);
    let mut there = here.poll().finish("Best colour?").twin();
    here.play(here.correction(0, 1));
    there.play(there.correction(1, 1));
    here.restore(&there.back_up());
    // All three now agree, which leaves the asker with nothing.
    assert_eq!((here.score(), here.series().games.len()), (vec![0, 1, 1], 1));
}

#[test]
fn a_game_under_way_in_each_copy_is_played_to_its_end() {
    for is_one_game_gone_two_ways in [false, true] {
        let mut here = Computer::playing(None);
        if is_one_game_gone_two_ways {
            here.poll();
        }
        let mut there = here.twin();
        for (computer, text) in [(&mut here, "Ours?"), (&mut there, "Theirs?")] {
            let _ = computer.try_poll();
            computer.ask(1, text);
        }
        let (ours, theirs, backup) = (here.last_game(), there.last_game(), there.back_up());
        here.restore(&backup);
        assert_eq!(here.last_game(), ours);
        assert!(here.finish("One?").series().standings().is_open());
        assert_eq!(here.restart().last_game().moves, theirs.moves);
        assert!(!here.finish("Two?").series().standings().is_open());
        assert_eq!(here.restore(&backup), NOTHING_NEW);
        there.restore(&here.back_up());
        assert_eq!((there.in_the_hall(), there.series().standings().is_open()), ((2, 0), false));
        assert!(there.series().games.iter().all(|game| Live::replay(game).is_ok()));
    }
}

#[test]
fn a_file_that_changes_under_an_open_series_is_merged_into_it() {
    let mut here = Computer::playing(Some(5));
    let mut there = here.wins(0, 1).twin();
    let file = there.wins(1, 2).files().remove(0);
    fs::copy(there.data.series().join(&file), here.data.series().join(&file)).unwrap();
    here.poll().merge_copies();
    assert!(here.series().under_way().is_some());
    assert_eq!((here.score(), here.files()), (vec![1, 2, 0], vec![file]));
}

#[test]
fn a_restore_waits_for_a_series_that_another_program_has_open() {
    let mut here = Computer::playing(Some(5));
    let backup = here.twin().wins(1, 2).back_up();
    let other_program = here.open.take();
    here.try_restore(&backup).unwrap();
    assert!(saves::read(other_program.unwrap().path()).unwrap().value.games.is_empty());
    assert_eq!(here.restart().score(), [0, 2, 0]);
}

#[test]
fn a_title_won_by_a_clock_set_back_ranks_above_the_one_before() {
    let (mut first, mut second) = (Computer::playing(Some(1)), Computer::playing(Some(1)));
    let rank = first.wins(0, 1).series().standings().title_rank.unwrap();
    let mut unfinished = second.twin();
    second.now -= SignedDuration::from_hours(9000);
    second.open.as_mut().unwrap().follow_title(rank, &second.writer);
    let latest = second.wins(1, 1).series().standings().title_rank.unwrap();
    assert!(latest > rank);
    unfinished.open.as_mut().unwrap().follow_title(Timestamp::MAX, &unfinished.writer);
    unfinished.restore(&second.back_up());
    assert_eq!(unfinished.series().standings().title_rank, Some(latest));
}
