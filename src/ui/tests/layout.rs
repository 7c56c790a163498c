//! The hardest screens fit every window, and then stand still.

use egui::vec2;

use super::*;
use crate::store::settings::TextSize;

fn hardest() -> Vec<Evening> {
    let crowd = || Evening::new(40, 5, 1).games(1);
    let poll = || crowd().poll();
    vec![
        crowd(),
        crowd().deal(true, 48).turns(4),
        crowd().aloud().deal(true, 48),
        crowd().aloud().deal_to_teams(false),
        Evening::new(2, 5, 1).little_one(true).ready(),
        crowd().hunches(),
        crowd().little(0).hunches().hunch_turns(2),
        crowd().hunches().hunch_turns(21).guess(),
        Evening::new(40, 5, 1).hunt().questions_of_hunt(2),
        Evening::new(40, 5, 1).hunt().cards(3),
        Evening::new(1, 5, 1).go(0).cards(1),
        poll(),
        poll().ask(true).vote(9),
        poll().questions(6).ask(true).reveal(),
        Evening::new(2, 1, 1).games(1),
        Evening::new(40, 1, 1).games(1),
    ]
}

#[test]
fn no_control_is_cut_off_or_overlapped_at_any_size() {
    for evening in hardest() {
        for (window, text) in
            [(size::SMALLEST_WINDOW, TextSize::Largest), (vec2(3840.0, 2160.0), TextSize::Normal)]
        {
            let mut app = Driver::at_size(&evening, window);
            app.app().settings.text_size = text;
            app.harness.run_steps(3);
            app.check_fit();
        }
    }
}

#[test]
fn an_idle_screen_asks_for_no_frames() {
    for evening in hardest() {
        let mut app = Driver::at(&evening);
        app.harness.run_steps(8);
        app.settle();
        let wait = app.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert_eq!(wait, std::time::Duration::MAX, "{:?}", app.harness.ctx.repaint_causes());
    }
}

/// Presses each control in turn, and looks over every screen on the way.
fn tour(app: Driver, stops: &[&str]) {
    let mut app = app.squeezed();
    let mut faults = app.misfits();
    for stop in stops {
        app.click(stop);
        faults.extend(app.misfits().into_iter().map(|fault| format!("after {stop:?}: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn longer_words_fit_around_the_games() {
    let stops = [
        "Settings",
        "Back",
        "Phones",
        "Switch phones on",
        "Yes, I trust it",
        "Can’t connect?",
        "Close",
        "Back",
        "Players",
        "Back",
        "Saved games",
        "Back",
        "Question packs",
        "Back",
        "Hall of fame",
        "Back up, restore",
        "Back",
        "Back",
        "Play Mystery Faces",
        "Back",
        "Play Three-Way Split",
        "Back",
        "Play Game night",
        "Can’t connect?",
        "Close",
        "House rules",
        "Done",
        "Somebody new",
    ];
    tour(Driver::new(), &stops);
}

#[test]
fn longer_words_fit_a_set_and_a_players_photo() {
    let stops = [
        "Face sets",
        "Edit a copy: The monsters",
        "Change Ambli",
        "Done",
        "Select…",
        "Ambli",
        "Copy to",
        "Cancel",
        "Done",
        "Add from phones",
        "Yes, I trust it",
        "Done with phones",
        "Traits",
        "New trait",
        "Cancel",
        "From a sheet",
        "Cancel",
        "Print…",
        "Faces on the cover",
        "Done",
        "For a class",
        "Flat",
        "Faces: 24",
        "Done",
    ];
    tour(Driver::new(), &stops);
    tour(Driver::at(&Evening::new(2, 5, 1)), &["Back", "Players", "Edit Maya", "Use a photo"]);
}

#[test]
fn longer_words_fit_the_pictures_of_a_pack() {
    let sharing = ["Question packs", "Little ones", "Make a copy to edit", "Share…", "Cancel"];
    let picking = ["Edit: Which would you ride", "Picture for answer A", "Cards from your sets"];
    tour(Driver::new(), &[&sharing[..], &picking].concat());
}

#[test]
fn longer_words_fit_bringing_in_and_finishing_questions() {
    let pasted = || {
        let mut app = Driver::new();
        app.app().pasted_questions = "Pet?,Cat,Dog,Fish,Frog\nWhy?\nTea?,Yes,No,Later".into();
        app
    };
    tour(pasted(), &["Question packs", "Paste or import", "Choose the columns"]);
    let mut app = pasted();
    for label in ["Question packs", "Paste or import", "Make a new pack"] {
        app.click(label);
    }
    app.app().notices.clear_news();
    tour(app, &["Finish 2", "Skip"]);
}

#[test]
fn longer_words_fit_recently_deleted() {
    let mut app = Driver::new();
    for label in ["Face sets", "Edit a copy: The monsters", "Change Ambli", "Remove this face"] {
        app.click(label);
    }
    app.app().notices.clear_news();
    tour(app, &["Recently deleted", "Ambli", "Delete for good", "Cancel", "Back"]);
}

#[test]
fn longer_words_fit_a_championship_and_the_hall_of_fame() {
    let evening = Evening::new(5, 9, 1).games(3).poll().questions(5);
    let stops = [
        "Host",
        "Rules",
        "Got it",
        "A win on",
        "Cancel",
        "Host",
        "Join or leave",
        "Done",
        "Games so far",
        "Take back",
        "Cancel",
        "Back",
        "Saved games",
        "Back",
        "Hall of fame",
        "Players",
        "Best questions",
        "Champions",
        "Winter",
        "Game 1",
        "End",
        "Review the game",
        "Back",
        "Back",
        "Game 4",
        "Next",
        "Next",
        "End",
    ];
    tour(Driver::at(&evening), &stops);
    tour(Driver::at(&Evening::new(2, 1, 1).games(1)), &["Back", "Hall of fame"]);
}

#[test]
fn longer_words_fit_mystery_faces() {
    for challenge in [false, true] {
        let stops = [
            "Rules",
            "Got it",
            "Coach",
            "Give me a hint",
            "Coach",
            "More",
            "Several",
            "Name",
            "Point",
            "Own words",
            "Guess",
            "Don’t guess yet",
            "Less",
            "Hat",
            "Ask",
            "Change the question",
            "Asked so far",
            "Close",
            "Hat",
            "Ask",
            "Yes",
            "Menu",
            "Deal again",
            "Deal again",
            "I’m ready",
            "I’m ready",
            "Menu",
            "Maya gives up",
            "Maya gives up",
        ];
        tour(Driver::at(&Evening::new(2, 5, 1).deal(challenge, 24).turns(2)), &stops);
    }
}

#[test]
fn longer_words_fit_aloud_teams_and_little_ones() {
    let stops = ["Ada:", "Pass to", "Guess", "Don’t guess yet", "Ask with pictures"];
    tour(Driver::at(&Evening::new(2, 5, 1).aloud().deal(true, 24)), &stops);
    tour(Driver::at(&Evening::new(7, 5, 1).aloud().deal_to_teams(false)), &stops);
    let stops = ["Guess", "Don’t guess yet", "Ada:", "Pass to", "Pass to", "Ask with pictures"];
    tour(Driver::at(&Evening::new(12, 5, 1).little(2).aloud().deal_to_teams(false)), &stops);
    let stops = ["I’m ready", "More pictures", "Menu", "Maya gives up", "Maya gives up"];
    tour(Driver::at(&Evening::new(2, 5, 1).little_one(false)), &stops);
}

#[test]
fn longer_words_fit_three_way_split() {
    let poll = |players| Evening::new(players, 5, 1).poll();
    tour(
        Driver::at(&poll(6)),
        &[
            "Write my own",
            "Pick a question",
            "Ask this",
            "Host",
            "Vote on paper",
            "Count down",
            "Host",
            "Who’s in",
        ],
    );
    tour(
        Driver::at(&poll(6).questions(5).ask(true).reveal()),
        &["See the scores", "Host", "Correct a", "Done", "See who"],
    );
    let stops = ["Ask this", "Maya: A", "Pass to Grandpa", "Grandpa: B"];
    tour(Driver::at(&Evening::new(12, 5, 1).little(0).little(1).poll()), &stops);
    tour(Driver::at(&poll(40).ask(true).reveal()), &["See the scores"]);
}
