//! Whole games in each language, and a series that changes language on the way.

use super::*;
use crate::games::mystery::{Side, Stage};
use crate::words::{Language, Reach, say};

fn in_each_language(evening: impl Fn() -> Evening, play: impl Fn(&mut Driver)) {
    for language in &Language::all()[1..] {
        Language::best(["en"]).speak(Reach::Thread);
        let mut app = Driver::at(&evening());
        app.app().settings.language = Some(language.tag.into());
        app.harness.run_steps(2);
        assert_eq!(Language::spoken().tag, language.tag);
        play(&mut app);
    }
}

#[test]
fn a_game_of_faces_that_was_dealt_in_english_is_played_in_each() {
    in_each_language(
        || Evening::new(2, 5, 1).little_one(false),
        |app| {
            app.click(say!(deal_ready));
            assert!(!app.sees("glasses") && !app.sees(" hair"));
            loop {
                let view = little::await_turn(app);
                match &view.stage {
                    Stage::Over(_) => break,
                    Stage::Answering(_) => {
                        app.key(Key::from_name(say!(keys_yes)).unwrap());
                        if matches!(little::view(app).stage, Stage::Answering(_)) {
                            app.key(Key::N);
                        }
                    }
                    _ if little::offers(&view).is_empty() => {
                        app.click(view.cast.names(view.standing(Side::First)).next().unwrap());
                    }
                    _ => little::first_picture(app),
                }
            }
            app.control(say!(game_next));
            assert!(app.said().iter().all(|it| !it.contains("your person")));
        },
    );
}

#[test]
fn a_poll_is_played_in_each_from_its_own_packs() {
    in_each_language(
        || Evening::new(3, 5, 1).poll(),
        |app| {
            app.settle();
            app.click(say!(split_deal_again));
            for votes in [[Key::A, Key::B, Key::C], [Key::A, Key::A, Key::B], [Key::C; 3]] {
                let ask = say!(split_ask_this, question = "");
                app.control(ask.trim());
                let packs = crate::games::split::pack::built_in();
                app.wait_until("its own questions", |app| {
                    packs.iter().flat_map(|it| &it.questions).any(|it| app.sees(&it.text))
                });
                app.press_by_keyboard(ask.trim());
                votes.into_iter().for_each(|key| app.key(key));
                app.control(say!(split_see_scores));
                app.settle();
                app.key(Key::Enter);
            }
            app.control(say!(game_rematch));
        },
    );
}

#[test]
fn settings_change_the_language_at_once_and_it_is_remembered() {
    let mut app = Driver::new();
    app.click("Settings");
    app.click("Deutsch");
    assert!(app.sees("Sprache") && !app.sees("Language"));
    let mut app = app.restart();
    app.click(say!(sets_title));
    app.expect(say!(cast_monsters));
    assert!(!app.sees("The monsters") && app.app().sets.items().len() == 2);
}
