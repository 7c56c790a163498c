//! Thousands of random clicks and keys through the real screens.

use std::collections::BTreeSet;

use egui::Event;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const KEYS: [Key; 12] = {
    use Key::*;
    [A, B, C, Y, N, P, Tab, Escape, ArrowDown, ArrowRight, Backspace, F1]
};
const WORDS: [&str; 6] =
    ["Bo", "美咲", "שרה לוי", "=1+1 <b>", "👩‍👩‍👧", "a rather long answer, which goes on and on"];
const SENTENCE: &str = "a big hat, or not\n";

/// Returns the controls that it pressed.
fn rampage(mut app: Driver, seed: u64, steps: usize) -> BTreeSet<String> {
    app.app().table.supply(|env| env.chance = crate::series::Chance::fixed(!seed));
    let (rng, mut pressed) = (&mut StdRng::seed_from_u64(seed), BTreeSet::new());
    // So that whatever it saves stays in the test's own folder.
    let start = (egui::Id::unique("last folder chosen"), app.home.path().to_owned());
    app.harness.ctx.data_mut(|data| data.insert_temp(start.0, start.1));
    for _ in 0..steps {
        let controls = app.controls();
        if controls.iter().any(|(label, _)| label == "File or folder") {
            app.key(Key::Escape);
            continue;
        }
        // Leaving is made rare, so that games get played.
        let weight = |(label, _): &(String, _)| match label.as_str() {
            "Back" | "Menu" | "Home" => 1,
            label if pressed.contains(label) => 4,
            _ => 12,
        };
        let chosen = controls.choose_weighted(rng, weight).ok();

        match (rng.random_range(0..40), chosen) {
            (0, _) => app.type_keys(SENTENCE),
            (1..=3, Some((_, node))) => {
                let place = node.rect().center();
                app.act(hands::click_at(place), 0.3);
                app.act(hands::click_at(place), 0.3);
            }
            (4..=11, _) => app.harness.key_press(*KEYS.choose(rng).unwrap()),
            (_, Some((_, node))) if node.value().is_some() => {
                node.focus();
                app.harness.event(Event::Text((*WORDS.choose(rng).unwrap()).into()));
            }
            (_, Some((label, node))) => {
                pressed.insert(label.clone());
                node.click_accesskit();
            }
            (_, None) => app.wait_until("a way on", |app| !app.controls().is_empty()),
        }
        // So that no other thread decides what the next press finds.
        app.settle();
        app.harness.check_accessibility();
    }
    app.app().settings.language = None;
    app.wait_until("the way home", |app| {
        app.settle();
        let at_home =
            app.find("Hall of fame").is_some() && app.find("Play Three-Way Split").is_some();
        let leave = app.find("Leave").filter(|_| app.sees("Dialog: Leave"));
        match leave.or(app.find("Home").filter(|_| app.sees("Dialog: Menu"))) {
            _ if at_home => {}
            Some(home) => home.click_accesskit(),
            None => app.harness.key_press(Key::Escape),
        }
        at_home
    });
    assert_eq!(app.app().table.writer().trouble(), None);
    pressed
}

#[test]
fn from_an_empty_home() {
    for seed in 0..3 {
        assert!(rampage(Driver::new(), seed, 400).len() > 30);
    }
}

#[test]
fn from_the_middle_of_a_championship() {
    let series = || Evening::new(4, 3, 1).games(2);
    for (seed, evening) in (0..).zip([series(), series().deal(true, 8), series().poll()]) {
        assert!(rampage(Driver::at(&evening), seed, 400).len() > 30);
    }
}

#[test]
fn a_seed_replays_with_the_computer_and_the_dealer() {
    for evening in [Evening::new(1, 3, 1).little_one(false), Evening::new(3, 3, 1).poll()] {
        let [first, second] = [(); 2].map(|()| rampage(Driver::at(&evening), 7, 80));
        assert_eq!(first, second);
    }
}
