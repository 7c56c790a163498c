//! The table: saving, announcing, helping and drawing.

use std::collections::BTreeSet;

use tempfile::TempDir;

use super::*;
use crate::faces::traits::Scope;
use crate::games::mystery::{self, Side, Topic};
use crate::games::split::{self, pack};
use crate::store::disk::{WriteStep, faults};
use crate::store::error::Cause;
use crate::test_support::scenes::Evening;

fn seated(evening: &Evening) -> (Table, TempDir) {
    let (table, data) = (Table::new(None), TempDir::new().unwrap());
    table.sit(OpenSeries::open(&evening.save_in(data.path())).unwrap().0);
    (table, data)
}

fn play(table: &Table, action: Action) {
    table.host(table.view().unwrap().game.as_ref().unwrap(), action).unwrap();
}

fn board(view: &TableView) -> &mystery::View {
    let Some(GameView::Mystery { view, .. }) = view.game.as_ref().map(|it| &it.view) else {
        panic!()
    };
    view
}

#[test]
fn a_result_is_announced_only_once_it_is_saved() {
    let (table, _data) = seated(&Evening::new(2, 5, 1).deal(false, 24));
    let (release, held) = std::sync::mpsc::channel::<()>();
    table.writer().run("slow disk".into(), move || held.recv().or(Ok(())));
    play(&table, Action::Mystery(Side::First, mystery::Move::Concede));
    assert_eq!(table.view().unwrap().standings.games, 0);
    drop(release);
    table.writer().flush();
    assert_eq!(table.view().unwrap().standings.games, 1);
}

#[test]
fn on_a_full_disk_play_goes_on_and_saving_catches_up() {
    let (table, data) = seated(&Evening::new(2, 5, 1).deal(false, 24));
    let path = table.view().unwrap().path.clone();
    let saved = || crate::store::document::read::<crate::series::Series>(&path).unwrap().value;
    let full = faults::fail(data.path(), WriteStep::Write);
    play(&table, Action::Mystery(Side::First, mystery::Move::Concede));
    table.writer().flush();
    assert_eq!(table.writer().trouble().as_deref(), Some("the disk is full"));
    assert_eq!((table.view().unwrap().standings.games, saved().standings().games), (1, 0));
    drop(full);
    table.writer().flush();
    assert_eq!((table.writer().trouble(), saved().standings().games), (None, 1));
}

#[test]
fn a_series_on_the_table_cannot_be_opened_again() {
    let (table, _data) = seated(&Evening::new(2, 5, 1));
    let path = table.view().unwrap().path.clone();
    assert!(matches!(OpenSeries::open(&path).unwrap_err().cause, Cause::InUse));
}

#[test]
fn a_save_with_a_game_of_newer_rules_under_way_is_not_opened() {
    let data = TempDir::new().unwrap();
    let path = Evening::new(3, 5, 1).poll().save_in(data.path());
    let newer = std::fs::read_to_string(&path).unwrap().replace("edition: ", "edition: 9");
    std::fs::write(&path, &newer).unwrap();
    assert!(OpenSeries::open(&path).unwrap_err().to_string().contains("by edition 9"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn the_settings_answer_and_flip_at_once() {
    let (table, _data) = seated(&Evening::new(2, 5, 1).deal(false, 24));
    table.set_assist(Assist { flip: true, answer: true });
    let topic = Topic::NameBefore(12.try_into().unwrap());
    play(
        &table,
        Action::Mystery(
            Side::First,
            mystery::Move::Ask(mystery::Question { topic, scope: Scope::One }),
        ),
    );
    assert_eq!(board(&table.view().unwrap()).standing(Side::First).len(), 12);
}

#[test]
fn flips_made_on_a_phone_stay_private() {
    let evening = Evening::new(2, 5, 1).deal(false, 24);
    let (table, _data) = seated(&evening);
    table.set_remote([evening.id(0)].into());
    let three = crate::faces::mask::Faces::first(3);
    play(&table, Action::Mystery(Side::First, mystery::Move::FlipDown(three)));
    let (public, private) = table.seat_view(evening.id(0)).unwrap();
    assert_eq!((board(&public).down.first.len(), private.down), (0, three));
}

#[test]
fn no_question_repeats_until_the_pack_runs_out() {
    let evening = Evening::new(3, 5, 1).poll();
    let (table, _data) = seated(&evening);
    table.set_questions(pack::built_in()[0].questions[..20].to_vec());
    for _ in 0..2 {
        let mut drawn = BTreeSet::new();
        for _ in 0..20 {
            let question = table.deal_questions(evening.id(0), 1).remove(0);
            assert!(drawn.insert(question.text.clone()));
            play(&table, Action::Split(split::Move::Ask(evening.id(0), question)));
            play(&table, Action::Split(split::Move::Withdraw));
        }
    }
}

#[test]
fn drawing_another_gives_another_even_when_one_is_left() {
    let evening = Evening::new(3, 5, 1).poll();
    let (table, _data) = seated(&evening);
    let two = &pack::built_in()[0].questions[..2];
    table.set_questions(two.to_vec());
    play(&table, Action::Split(split::Move::Ask(evening.id(0), two[0].clone())));
    let dealt = [(); 4].map(|()| table.deal_questions(evening.id(0), 1).remove(0));
    assert_eq!(dealt, [1, 0, 1, 0].map(|at| two[at].clone()));
}

#[test]
fn no_two_players_hold_the_same_question_however_often_they_ask_for_more() {
    let evening = Evening::new(3, 5, 1).poll();
    let (table, _data) = seated(&evening);
    table.set_questions(pack::built_in()[0].questions[..12].to_vec());
    let mut hands = [const { Vec::new() }; 3];
    for seat in (0..3).cycle().take(30) {
        let dealt = table.deal_questions(evening.id(seat), 3);
        assert!(dealt.len() == 3 && dealt.iter().all(|it| !hands.concat().contains(it)));
        hands[seat] = dealt;
    }
}

#[test]
fn a_question_about_us_is_dealt_with_three_who_are_in_the_room() {
    let evening = Evening::new(4, 5, 1).poll();
    let (table, _data) = seated(&evening);
    let about_us = pack::pooled([&pack::built_in()[1]]);
    assert!(about_us.len() >= 60 && about_us.iter().all(|it| it.is_about_players()));
    table.set_questions(about_us);
    play(&table, Action::Split(split::Move::StepOut(evening.id(1))));
    for mut question in table.deal_questions(evening.id(0), 3) {
        question.answers.0.sort();
        assert_eq!(question.answers.0, ["Maya", "Priya", "Tom"]);
    }
}

#[test]
fn a_seed_fixes_the_deals() {
    let evening = Evening::new(2, 5, 1).deal(false, 24);
    let hands = |seed| {
        let (table, data) = (Table::new(Some(seed)), TempDir::new().unwrap());
        table.sit(OpenSeries::open(&evening.save_in(data.path())).unwrap().0);
        let hands = [(); 5].map(|()| {
            table.command(Command::DealAgain).unwrap();
            table.seat_view(evening.id(0)).unwrap().1.hand
        });
        table.writer().flush();
        hands
    };
    assert_eq!(hands(7), hands(7));
    assert_ne!(hands(7), hands(8));
}
