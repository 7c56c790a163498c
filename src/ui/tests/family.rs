//! Five people at one screen, each of whom wants to be seen.

use egui_kittest::kittest::Queryable;

use super::rig::Rig;
use super::*;
use crate::games::split::Move;
use crate::games::split::question::Choice;
use crate::series::{Action, Command};
use crate::ui::theme::colour;
use crate::ui::widgets::{avatar, score_keeper};

#[test]
fn the_deal_and_the_ending_show_whole_teams() {
    let mut app = Driver::at(&Evening::new(5, 5, 1).aloud());
    let teams = Vec::from_iter(app.labels().into_iter().filter(|it| it.contains(" and ")));
    assert_eq!(teams.len(), 2, "{teams:?}");
    app.click("Play the next game");
    teams.iter().for_each(|team| app.expect(team));
    assert!(!app.sees("Ask with pictures"));
    for label in ["I’m ready", "I’m ready", "Guess…", "Ada:", "Yes, that’s my guess"] {
        app.click(label);
    }
    app.expect("Game over");
    teams.iter().for_each(|team| app.expect(team));
}

#[test]
fn a_second_press_on_guess_cannot_show_the_card() {
    let mut app = Driver::at(&Evening::new(5, 5, 1).aloud().deal_to_teams(false));
    let pressed = app.control("Guess…").rect();
    app.click("Guess…");
    let peeks = app.controls().into_iter().filter(|(name, _)| name.starts_with("Hold to peek"));
    let peeks = Vec::from_iter(peeks.map(|(_, peek)| peek.rect()));
    assert_eq!(peeks.len(), 2);
    assert!(!peeks.iter().any(|peek| peek.intersects(pressed)));
}

#[test]
fn nobody_on_the_podium_towers_over_winners_who_share_their_step() {
    let mut polls =
        (0..).map(|seed| Evening::new(5, 5, seed).poll().questions(4).ask(false).reveal());
    let is_shared = |poll: &Evening| {
        poll.split().scoreboard()[2].rank == 3 && poll.split().scoreboard()[1].rank == 1
    };
    let evening = polls.find(is_shared).unwrap();
    let mut app = Driver::at(&evening);
    app.click("See who won");
    app.expect("share the win");
    let heights = |place| {
        Vec::from_iter(app.harness.query_all_by_label_contains(place).map(|it| it.rect().height()))
    };
    let (winners, all) = (heights("Place 1:"), heights("Place "));
    assert!(all.len() > winners.len());
    assert!(all.iter().all(|&height| height <= winners[0] + 0.5), "{all:?}");
}

#[test]
fn a_win_past_the_target_has_its_peg() {
    let mut evening = Evening::new(3, 3, 1);
    let ids = [0, 1, 2].map(|seat| evening.id(seat));
    for winners in [&ids[..], &ids, &ids, &ids[..1]] {
        evening.command(Command::EnterWin { winners: winners.into(), losers: Vec::new() });
    }
    let standings = evening.active.series().standings();
    let colours = Vec::from_iter(standings.active().map(avatar::colour_of));
    let keeper = Rig::new(standings, |ui, standings| {
        score_keeper::ui(ui, ui.max_rect(), standings, egui::Align::Min);
    });
    let pegs = |colour: &egui::Color32| {
        let shapes = keeper.harness.output().shapes.iter();
        shapes
            .filter(|it| matches!(&it.shape, egui::Shape::Circle(peg) if peg.fill == *colour))
            .count()
    };
    assert_eq!(Vec::from_iter(colours.iter().map(pegs)), [4, 3, 3]);
}

#[test]
fn the_podium_has_no_step_for_a_place_below_the_third() {
    let mut polls =
        (0..).map(|seed| Evening::new(5, 5, seed).poll().questions(4).ask(false).reveal());
    let ranks = |poll: &Evening| Vec::from_iter(poll.split().scoreboard().iter().map(|it| it.rank));
    let mut app = Driver::at(&polls.find(|poll| ranks(poll) == [1, 1, 3, 3, 5]).unwrap());
    app.click("See who won");
    app.expect("share the win");
    let standing = |place| app.harness.query_all_by_label_contains(place).count();
    assert_eq!(["Place 1:", "Place 3:", "Place "].map(standing), [2, 2, 4]);
    let has_step = |metal| {
        let mut shapes = app.harness.output().shapes.iter();
        shapes.any(|it| matches!(&it.shape, egui::Shape::Rect(step) if step.fill == metal))
    };
    assert_eq!([colour::SILVER, colour::BRONZE].map(has_step), [false, true]);
}

#[test]
fn five_who_share_a_win_stand_side_by_side() {
    let mut evening = Evening::new(6, 5, 1).poll().ask(false);
    for seat in 0..6 {
        evening.play(Action::Split(Move::Enter(evening.id(seat), Some(Choice::A))));
    }
    let mut app = Driver::at(&evening.reveal());
    for label in ["Menu", "Finish now", "Finish now"] {
        app.click(label);
    }
    app.expect("share the win");
    let winners = app.harness.query_all_by_label_contains("Place 1:");
    let tops = Vec::from_iter(winners.map(|winner| winner.rect().top()));
    assert_eq!(tops, [tops[0]; 5]);
}
