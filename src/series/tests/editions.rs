//! Games of the first edition, as an old save holds them. No change of rule may alter these.

use std::sync::Arc;

use jiff::Timestamp;

use crate::games::mystery::{self, Side};
use crate::games::{Edition, split};
use crate::series::record::Status;
use crate::series::records::replay::Replay;
use crate::series::{Action, ActiveSeries, Actor, Live, Refusal, Series};
use crate::sheets::scores::ScoreSheet;
use crate::store::document;
use crate::test_support::scenes::Evening;

fn old_save() -> Series {
    document::parse(include_bytes!("../../../saves/series-v1.ron")).unwrap()
}

fn play(active: &mut ActiveSeries, action: Action) -> Result<(), Refusal> {
    active.play(active.stamp(Actor::Host, action)?, Timestamp::UNIX_EPOCH)
}

#[test]
fn a_save_that_names_no_edition_is_of_the_first_and_a_new_game_of_the_latest() {
    assert!(old_save().games.iter().all(|game| game.edition == Edition::FIRST));
    let text = document::to_text(Evening::new(3, 5, 1).poll().active.series());
    assert!(text.contains(&format!("edition: {},", Edition::LATEST.0)), "{text}");
}

#[test]
fn old_games_replay_as_they_were_played() {
    let series = old_save();
    let told = |game: usize| Replay::of(&series, &series.games[game]).unwrap().words().join("\n");
    assert_eq!([0, 1, 3].map(told).join("\n\n"), include_str!("first_edition.txt").trim_end());
}

#[test]
fn an_old_poll_game_keeps_its_score_sheet() {
    let series = old_save();
    let Ok(Replay::Poll(poll)) = Replay::of(&series, &series.games[1]) else { panic!() };
    let sheet = ScoreSheet::of_game(&poll.end, |id| series.name_of(id));
    let letters = |row: &crate::sheets::scores::ScoreRow| {
        String::from_iter(row.votes.iter().flatten().map(|vote| vote.letter()))
    };
    let votes = Vec::from_iter(sheet.rows.iter().map(letters));
    assert_eq!(votes, ["BAB", "BCB", "BCB"]);
    assert_eq!(sheet.totals().points, [6, 0, 6]);
}

#[test]
fn an_old_poll_game_resumes_and_a_voter_who_steps_out_of_it_loses_their_vote() {
    let (mut active, trouble) = ActiveSeries::resume(old_save());
    let [maya, _, priya] = [0, 1, 2].map(|seat| active.series().members[seat].player.id);
    let game = |active: &ActiveSeries| match active.live() {
        Some(Live::Split(live)) => live.game.clone(),
        _ => panic!("{trouble:?}"),
    };
    let resumed = game(&active);
    assert_eq!((resumed.view().edition, resumed.view().awaited()), (Edition::FIRST, vec![maya]));
    assert!(resumed.vote(priya).is_some());
    play(&mut active, Action::Split(split::Move::StepOut(priya))).unwrap();
    assert_eq!(game(&active).vote(priya), None);
}

#[test]
fn an_old_board_game_resumes_and_its_turn_passes_only_after_an_answer() {
    let mut series = old_save();
    series.games.truncate(1);
    let game = Arc::make_mut(&mut series.games[0]);
    game.moves.truncate(6);
    game.status = Status::UnderWay;
    let (mut active, trouble) = ActiveSeries::resume(series);
    assert_eq!(trouble, None);
    let passed = play(&mut active, Action::Mystery(Side::Second, mystery::Move::Done));
    assert_eq!(passed, Err(mystery::Refusal::NotNow.into()));
}

#[test]
fn a_game_of_a_newer_edition_is_refused_by_name_and_left_as_it_is() {
    let (mut series, newer) = (old_save(), Edition(Edition::LATEST.0 + 1));
    for game in &mut series.games {
        Arc::make_mut(game).edition = newer;
    }
    let why = Replay::of(&series, &series.games[0]).unwrap_err().to_string();
    assert!(why.contains(&format!("edition {} of the rules", newer.0)), "{why}");
    let (active, trouble) = ActiveSeries::resume(series.clone());
    assert_eq!((active.series(), trouble), (&series, Some(Refusal::NewerRules(newer))));
    assert_eq!(series.standings().rows, old_save().standings().rows);
}
