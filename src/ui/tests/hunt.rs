//! Face Hunt and Today's faces, by their labels.

use super::*;
use crate::base::text::capitalised;
use crate::faces::cast::Cast;
use crate::faces::set::{FaceSet, SetId};
use crate::faces::standard;
use crate::games::hunt::{Stage, View};
use crate::games::mystery::{LittleTurn, Variant};
use crate::series::house::Board;
use crate::series::{FaceSets, GameView};
use crate::words;

fn view(app: &mut Driver) -> View {
    match &app.table().game.as_ref().unwrap().view {
        GameView::Hunt(view) => view.board.clone(),
        _ => panic!("another game"),
    }
}

fn is_little_turn(app: &mut Driver) -> bool {
    let asker = view(app).asker;
    app.table().player(asker).little
}

fn await_turn(app: &mut Driver) -> View {
    app.wait_until("a turn", |app| {
        let view = view(app);
        view.falling.is_empty() && !matches!(view.stage, Stage::Turning { .. })
    });
    app.settle();
    view(app)
}

/// Asks the most telling question, or names the one face that is left.
fn take_turn(app: &mut Driver) {
    let (view, is_little) = (view(app), is_little_turn(app));
    let (cast, knows) = (view.cast(), &view.round.knows);
    let turn = LittleTurn::with_pictures(cast, Variant::Classic, knows, cast.all());
    if let Some(offer) = turn.pages.iter().flatten().next() {
        app.click(&capitalised(&cast.feature(offer.feature).unwrap().label()));
        if !is_little {
            app.click("Ask");
        }
        return;
    }
    let face = format!("{}:", knows.hands()[0].names(cast));
    if is_little {
        return app.click(&face);
    }
    app.click("Guess…");
    if app.find("Yes, that’s my guess").is_none() {
        app.click(&face);
    }
    app.click("Yes, that’s my guess");
}

fn find_card(app: &mut Driver) {
    while await_turn(app).stage == Stage::Seeking {
        take_turn(app);
    }
}

fn finish(app: &mut Driver) {
    find_card(app);
    while view(app).stage == Stage::Found {
        app.click("Next card");
        find_card(app);
    }
}

#[test]
fn a_family_with_a_little_one_hunts_together_through_a_restart_and_nobody_gets_a_peg() {
    let mut app = Driver::new();
    app.click("Play Mystery Faces");
    app.add_players(&["Mum", "Dad", "Ellie", "Jake", "Rosie"]);
    app.app().roster.players[4].little = true;
    app.click("Everybody together");
    app.expect("Rosie asks first");
    app.click("Start");
    assert_eq!(view(&mut app).seats.len(), 5);
    find_card(&mut app);
    assert!(app.said().iter().any(|said| said == "Rosie’s question"), "the voice is on");
    app.click("Next card");
    take_turn(&mut app);
    let before = await_turn(&mut app);
    assert!(before.standing() == before.round.knows.faces(), "the app flips if nobody does");

    let mut app = app.restart();
    app.click("Continue");
    assert_eq!(view(&mut app), before);
    finish(&mut app);
    app.expect("Rosie: ");
    app.expect(" · par 15");
    let table = app.table();
    assert!(table.standings.games == 1 && table.standings.leaders().is_empty());
    let next = view(&mut app).asker;
    app.click("Rematch");
    assert_eq!(view(&mut app).asker, next, "the next hunt goes on round the room");
    for label in ["Menu", "Home", "Saved games"] {
        app.click(label);
    }
    assert!(app.sees("Jake and Rosie") && !app.sees("games won"), "{:?}", app.labels());
}

#[test]
fn a_finished_hunt_opens_at_its_result_and_is_played_again_without_those_who_left() {
    let mut evening = Evening::new(3, 5, 1).hunt().cards(3);
    evening.command(crate::series::Command::Leave(evening.id(1)));
    let mut app = Driver::at(&evening);
    app.expect(" · par 15");
    app.click("Rematch");
    assert_eq!(view(&mut app).seats.len(), 2);
}

#[test]
fn a_set_with_no_traits_is_hunted_by_pointing() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).hunt());
    let untagged = FaceSet { traits: Vec::new(), ..standard::set().clone() };
    app.app().table.supply(|env| env.sets = Box::new(OneSet(untagged.into())));
    app.click("Menu");
    app.click("Deal again");
    app.click("Deal again");
    for name in app.standing().into_iter().take(12) {
        app.click(&format!("{name}."));
    }
    app.click("Ask");
    app.expect("Maya halved it");
    assert_eq!(await_turn(&mut app).standing().len(), 12);
}

struct OneSet(Arc<FaceSet>);

impl FaceSets for OneSet {
    fn get(&self, _: &Board) -> Option<Arc<FaceSet>> {
        Some(self.0.clone())
    }

    fn all(&self) -> Vec<(Option<SetId>, Arc<FaceSet>)> {
        vec![(None, self.0.clone())]
    }

    fn keep_photos(&self, _: &Board, _: &Arc<Cast>) {}
}

fn at_home(evening: &Evening) -> Driver {
    let home = Arc::new(tempfile::TempDir::new().unwrap());
    evening.furnish(home.path());
    Driver::start(home, size::USUAL_WINDOW, None)
}

#[test]
fn a_go_makes_the_streak_longer_and_its_result_can_be_copied_and_replayed() {
    let mut app = at_home(&Evening::new(1, 5, 1).go(2).cards(3).go(1).cards(3));
    app.click("Play Today’s faces");
    app.expect("2 days in a row");
    app.click("Play");
    take_turn(&mut app);
    assert_eq!(await_turn(&mut app).standing().len(), 24, "it has no hints");
    find_card(&mut app);
    app.expect("No question could have been better.");
    app.click("Next card");
    finish(&mut app);
    app.expect("3 days in a row");
    app.click("Copy my result");
    app.expect("Copied.");
    app.click("Replay");
    app.expect("Card 1 of 3: Parlour holds");

    let mut app = app.restart();
    app.click("Hall of fame");
    app.click("Today’s faces");
    app.expect("Days played: 3 · Most in a row: 3");
    app.control("Copy my result");
    assert_eq!(app.app().saves.items().len(), 1, "a player's goes are one series");
}

#[test]
fn a_go_that_was_left_before_midnight_resumes_and_counts_for_its_own_day() {
    let mut app = at_home(&Evening::new(1, 5, 1).go(2).cards(3).go(1).cards(2));
    app.click("Play Today’s faces");
    app.click("Continue");
    app.click("Menu");
    assert!(app.find("Deal again").is_none(), "a first go cannot be thrown away");
    app.key(Key::Escape);
    app.click("Next card");
    finish(&mut app);
    app.click("Done");
    app.click("Play Today’s faces");
    app.expect("2 days in a row");
    app.control("Play");

    let today = app.app().today().date;
    for label in ["Back", "Hall of fame"] {
        app.click(label);
    }
    app.press_by_keyboard("Face Hunt. Maya.");
    app.expect(&format!("Today’s faces · {}", words::day_and_year(today.yesterday().unwrap())));
    assert!(!app.sees(&words::day_and_year(today)));
}

#[test]
fn an_earlier_days_go_can_be_given_up_for_todays_but_not_deleted_with_the_calendar() {
    let mut app = at_home(&Evening::new(1, 5, 1).go(4).cards(3).go(3).cards(1)).squeezed();
    app.click("Saved games");
    assert!(app.find("Delete").is_none());
    app.click("Back");
    app.click("Play Today’s faces");
    app.expect("is half done");
    app.check_fit();
    app.click("Play today’s instead");
    assert_eq!(view(&mut app).day, Some(app.app().today()));
    for label in ["Menu", "Home", "Play Today’s faces"] {
        app.click(label);
    }
    app.expect("Days played: 1");
    assert!(app.find("Play today’s instead").is_none(), "today's first go stands");
    app.click("Back");
    app.click("Hall of fame");
    app.expect("Face Hunt. Maya. ");
}

#[test]
fn a_newcomer_gives_a_name_and_plays_todays_faces() {
    let mut app = Driver::new().squeezed();
    app.click("Play Today’s faces");
    app.add_players(&["Jake"]);
    app.check_fit();
    app.click("Play");
    app.expect("Jake’s question");
    app.check_fit();
}
