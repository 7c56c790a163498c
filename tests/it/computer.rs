//! `odds`, `simulate` and `faces rate`.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use parlour::test_support::sets::{encoded, swatch};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tempfile::TempDir;

use crate::cli::{command, json, refusal, run};

const SAVING: &str = "simulate --first sharp --second sharp --seed 1 --save cup.ron";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn here() -> &'static Path {
    Path::new(".")
}

/// A set of photos with no traits.
fn import(folder: &Path, name: &str, count: u8) {
    let source = folder.join(format!("{name}-photos"));
    fs::create_dir(&source).unwrap();
    for number in 0..count {
        let png = encoded(&swatch(number), image::ImageFormat::Png);
        fs::write(source.join(format!("Guest {number}.png")), png).unwrap();
    }
    json(folder, &words(&format!("faces import {name}-photos --into {name}")));
}

#[test]
fn odds_lists_every_best_move() {
    let odds = |line| json(here(), &words(line));
    assert_eq!(
        odds("odds 24 24"),
        json!({"win": 5.0 / 9.0, "guess": false, "ask": [8, 9, 10, 11, 12]})
    );
    assert_eq!(odds("odds 2 2"), json!({"win": 0.5, "guess": true, "ask": [1]}));
    assert_eq!(odds("odds 1 48"), json!({"win": 1.0, "guess": true, "ask": []}));
}

#[test]
fn wrong_usage_is_told_from_refused_input() {
    let lines = [
        "odds 0 3",
        "odds 3 49",
        "simulate --first easy --second easy --seed 1",
        "simulate --first easy --second grand --games 1 --seed 1",
        "simulate --first easy --second easy --games 1 --save cup.ron --seed 1",
    ];
    for line in lines {
        assert_eq!(run(here(), &words(line)).status.code(), Some(2), "{line}");
    }
    assert!(refusal(here(), &words("faces rate no-such-set")).contains("no-such-set"));
}

#[test]
fn a_seed_fixes_a_simulation() {
    let wins = |seed: u32| {
        let line = format!("simulate --first perfect --second easy --games 300 --seed {seed}");
        let result = json(here(), &words(&line));
        ["games", "first_wins", "second_wins"].map(|key| result[key].as_u64().unwrap())
    };
    let [games, first, second] = wins(1);
    assert_eq!((games, first + second), (300, 300));
    assert_eq!(wins(1), [games, first, second]);
    assert!((2..5).any(|seed| wins(seed)[1] != first));
}

#[test]
fn the_standard_set_is_rated() {
    let rating = json(here(), &words("faces rate --challenge"));
    assert!(rating["mean"].as_f64().unwrap() <= 8.16 && rating["worst"] == 9, "{rating}");
}

#[test]
fn untagged_photos_can_be_rated_and_played() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    import(folder, "eight", 8);
    assert_eq!(
        json(folder, &words("faces rate eight")),
        json!({"mean": 3.0, "worst": 3, "limit": 3.0})
    );
    let line = "simulate --first easy --second sharp --games 20 --seed 1 --challenge --set eight";
    assert_eq!(json(folder, &words(line))["games"], 20);
    import(folder, "pair", 2);
    assert!(refusal(folder, &words("faces rate pair")).contains("pair: a game needs at least 6"));
}

#[test]
fn a_save_is_carried_on_only_with_its_own_players_and_flags() {
    let folder = TempDir::new().unwrap();
    let (folder, save) = (folder.path(), folder.path().join("cup.ron"));
    let result = json(folder, &words(SAVING));
    assert!(result["champion"].is_string());
    assert_eq!(json(folder, &words("standings cup.ron")), result);
    let saved = fs::read_to_string(&save).unwrap();
    for flag in ["--challenge", "--two-decks"] {
        assert!(refusal(folder, &words(&format!("{SAVING} {flag}"))).contains(flag));
    }
    assert!(refusal(folder, &words(&SAVING.replacen("sharp", "easy", 1))).contains("--first"));
    assert_eq!(json(folder, &words(SAVING)), result);
    assert_eq!(fs::read_to_string(&save).unwrap(), saved);

    fs::write(&save, saved.replacen("computer: Some(Sharp)", "computer: None", 1)).unwrap();
    assert!(refusal(folder, &words(SAVING)).contains("cup.ron: it has human players"));
    let nowhere = SAVING.replace("cup.ron", "cup.ron/inside.ron");
    assert!(refusal(folder, &words(&nowhere)).contains("inside.ron"));
}

/// The text of each finished game's outcome.
fn outcomes(save: &str) -> Vec<String> {
    let games = save.split("status: Finished").skip(1);
    games.map(|game| game.split("setup:").next().unwrap().to_owned()).collect()
}

#[test]
fn a_championship_survives_being_killed_at_random_moments() {
    let (rng, mut kills) = (&mut StdRng::seed_from_u64(1), 0);
    while kills < 15 {
        kills += play_between_kills(rng);
    }
}

/// Plays one championship to its end, and returns how often it was killed.
fn play_between_kills(rng: &mut StdRng) -> u32 {
    let folder = TempDir::new().unwrap();
    let (folder, save) = (folder.path(), folder.path().join("cup.ron"));
    let read = || fs::read_to_string(&save).unwrap_or_default();
    let (mut kills, mut finished) = (0, Vec::new());
    loop {
        let mut child = command(folder, &words(SAVING)).stdout(Stdio::null()).spawn().unwrap();
        // Waits for some moves and not for a time, so that it gets on however slow the machine is.
        let (wanted, began) = (read().len() + rng.random_range(1..1500), Instant::now());
        while read().len() < wanted && child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < Duration::from_secs(120), "it makes no progress");
            std::thread::sleep(Duration::from_micros(500));
        }
        std::thread::sleep(Duration::from_micros(rng.random_range(0..3000)));
        let last_seen = outcomes(&read());
        child.kill().unwrap();
        let was_killed = !child.wait().unwrap().success();

        let opened = run(folder, &words("standings cup.ron"));
        assert!(opened.status.success() && opened.stderr.is_empty(), "{opened:?}");
        let now = outcomes(&read());
        assert!(now.starts_with(&finished) && now.starts_with(&last_seen));
        finished = now;
        if !was_killed {
            break;
        }
        kills += 1;
        assert!(kills < 1000, "it never ends");
    }
    let standings = json(folder, &words("standings cup.ron"));
    assert!(standings["champion"].is_string());
    assert_eq!(standings["games"], finished.len());
    assert!(!read().contains("Abandoned"));
    kills
}
