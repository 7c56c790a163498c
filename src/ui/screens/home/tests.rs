use crate::games::mystery::Side;
use crate::series::GameView;
use crate::test_support::scenes::Evening;
use crate::ui::tests::driver::Driver;

/// A household whose last championship is over.
fn after(evening: Evening) -> Driver {
    Driver::at(&evening.crowned()).restart()
}

#[test]
fn a_family_that_has_played_before_is_at_its_first_deal_in_three_presses() {
    let mut app = Driver::new();
    app.click("Play Game night");
    app.add_players(&["Mum", "Dad", "Jake", "Ellie", "Gran"]);
    for label in ["Gran", "First to two", "Start"] {
        app.click(label);
    }
    let winners = vec![app.table().standings.rows[3].player.id];
    for _ in 0..2 {
        let win = crate::series::Command::EnterWin { winners: winners.clone(), losers: Vec::new() };
        assert!(app.app().command(win));
    }
    app.settle();

    let mut app = app.restart();
    app.expect("Ellie wears the crown");
    for label in ["Play Game night", "Start", "Play the next game"] {
        app.click(label);
    }
    let standings = app.table().standings.clone();
    assert!(standings.under_way.is_some() && standings.games == 0);
    assert_eq!(standings.target, Some(2));
    let names = Vec::from_iter(standings.active().map(|player| &player.name));
    assert_eq!(names, ["Mum", "Dad", "Jake", "Ellie"]);
}

#[test]
fn continue_takes_the_place_of_play() {
    let mut app = Driver::at(&Evening::new(5, 5, 1).games(1)).restart();
    assert!(!app.sees("wear the crown") && app.sees("In progress: Winter Cup"));
    assert!(app.control("Continue").rect().left() < app.control("Play Game night").rect().left());
}

#[test]
fn a_renamed_player_has_the_new_name_before_the_championship_goes_on() {
    let mut app = Driver::at(&Evening::new(3, 5, 1).games(1)).restart();
    for label in ["Players", "Edit Priya"] {
        app.click(label);
    }
    app.fill("Name", "Pia");
    for label in ["Save", "Back"] {
        app.click(label);
    }
    assert!(app.sees("Pia") && !app.sees("Priya"));
    app.click("Saved games");
    app.expect("Winter Cup");
    assert!(app.sees("Pia") && !app.sees("Priya"));
}

#[test]
fn a_game_left_half_done_in_the_week_does_not_hide_the_championship() {
    let mut app = Driver::at(&Evening::new(4, 5, 1).games(1).little(3)).restart();
    for way_in in [&["Tom plays"][..], &["Play Today’s faces", "Maya", "Play"]] {
        for label in way_in.iter().chain(&["Menu", "Home"]) {
            app.click(label);
        }
        assert!(app.sees("In progress: Winter Cup"), "{way_in:?}");
        app = app.restart();
        assert!(app.sees("In progress: Winter Cup"), "{way_in:?}");
    }
}

#[test]
fn each_little_one_s_face_starts_her_game_in_one_press_and_later_goes_on_with_it() {
    let mut app = after(Evening::new(4, 1, 1).little(0).little(2));
    let mut games = Vec::new();
    for name in ["Maya", "Priya", "Maya"] {
        app.click(&format!("{name} plays"));
        let table = app.table();
        let game = table.game.as_ref().unwrap();
        let GameView::Mystery(view) = &game.view else { panic!("another game") };
        assert_eq!(
            [view.seats.first, view.seats.second].map(|id| table.name(id)),
            [name, "Easy Bot"]
        );
        assert!(view.board.rules.is_little(Side::First) && app.find("Menu").is_some());
        games.push(game.id);
        app = app.restart();
    }
    assert!(games[0] == games[2] && games[0] != games[1]);
    assert!(app.find("Grandpa plays").is_none());
}

#[test]
fn every_household_fits_with_longer_words() {
    for count in [2, 5, 14] {
        let evening = || Evening::new(count, 1, 1).little(1);
        after(evening().little(count - 1).little(0)).squeezed().check_fit();
        Driver::at(&evening()).restart().squeezed().check_fit();
    }
}

#[test]
fn a_championship_s_usual_name_is_shown_whole_in_the_smallest_window() {
    let (mut evening, name) = (Evening::new(5, 5, 1), "Championship of 30 September");
    evening.command(crate::series::Command::Rename(name.into()));
    let mut app = Driver::at_size(&evening, crate::ui::theme::size::SMALLEST_WINDOW);
    app.click("Back");
    let mut shapes = app.harness.output().shapes.iter();
    assert!(shapes.any(|it| match &it.shape {
        egui::Shape::Text(text) => text.galley.text() == name && !text.galley.elided,
        _ => false,
    }));
}
