//! Rules that the source itself must keep.

use std::fs;
use std::path::{Path, PathBuf};

/// Nothing uses a row below its own, or a neighbour in its row.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["words"],
    &["faces"],
    &["games"],
    &["series"],
    &["art", "sheets"],
    &["store"],
    &["table", "import"],
    &["phones", "cli"],
    &["ui::services"],
    &["ui::theme"],
    &["ui::widgets"],
    &["ui::state"],
    &["ui::screens"],
    &["ui::shell"],
];

/// Each crate, and the only layers that may name it.
const CRATES: &[(&str, &[&str])] = &[
    ("clap", &["cli", "ui::shell"]),
    ("eframe", &["ui"]),
    ("axum", &["phones"]),
    ("tokio", &["phones", "ui::services"]),
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each file that is no test, with its lines that are no comment.
fn sources(folder: &Path, ending: &str) -> Vec<(PathBuf, Vec<String>)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path, ending));
        } else if path.extension().is_some_and(|it| it == ending) {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().map(str::trim).filter(|it| !it.starts_with(['/', '*']));
            found.push((path, lines.map(str::to_owned).collect()));
        }
    }
    found
}

fn layer(name: &str) -> Vec<(PathBuf, Vec<String>)> {
    sources(&root().join("src").join(name.replace("::", "/")), "rs")
}

/// `line` of the file at `path`, with each run of `super::` spelt out from the crate's root.
fn from_root(path: &Path, line: &str) -> String {
    let file = path.strip_prefix(root().join("src")).unwrap().with_extension("");
    let names = file.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod");
    let module = Vec::from_iter(["crate"].into_iter().chain(names));
    // The longest run first.
    (1..module.len()).rev().fold(line.to_owned(), |line, up| {
        line.replace(&"super::".repeat(up), &(module[..module.len() - up].join("::") + "::"))
    })
}

#[test]
fn a_relative_path_does_not_hide_a_layer() {
    let spelt = |file, line| from_root(&root().join("src").join(file), line);
    assert_eq!(spelt("games/win.rs", "use super::super::store;"), "use crate::store;");
    assert_eq!(spelt("ui/theme/mod.rs", "super::state::App"), "crate::ui::state::App");
    assert_eq!(spelt("ui/theme/felt.rs", "use super::colour;"), "use crate::ui::theme::colour;");
}

#[test]
fn each_layer_uses_only_those_above_it() {
    let mut faults = Vec::new();
    for (row, own) in
        LAYERS.iter().enumerate().flat_map(|(at, row)| row.iter().map(move |it| (at, it)))
    {
        let below = LAYERS[row..].concat().into_iter().filter(|other| other != own);
        let mut banned: Vec<_> = below.map(|other| format!("crate::{other}")).collect();
        let foreign =
            CRATES.iter().filter(|(_, users)| !users.iter().any(|it| own.starts_with(it)));
        banned.extend(foreign.map(|(name, _)| format!("{name}::")));
        // These would hide a layer's name from this test.
        banned.extend(["crate::{", "crate::*", "crate::ui::{", "crate::ui::*"].map(String::from));
        for (path, lines) in layer(own) {
            let lines = Vec::from_iter(lines.iter().map(|line| from_root(&path, line)));
            let used = banned.iter().filter(|it| lines.iter().any(|line| line.contains(*it)));
            faults.extend(used.map(|it| format!("{} uses {it}", path.display())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_table_names_no_game() {
    for (path, lines) in layer("table") {
        let text = lines.join(" ").to_lowercase();
        assert!(
            !["mystery", "split", "poll", "question"].iter().any(|it| text.contains(it)),
            "{path:?}"
        );
    }
}

#[test]
fn the_rules_know_no_file_or_clock() {
    for (path, lines) in ["faces", "games", "series"].into_iter().flat_map(layer) {
        let banned = ["std::fs", "std::net", "::now()"];
        assert!(!lines.iter().any(|line| banned.iter().any(|it| line.contains(it))), "{path:?}");
    }
}

/// Text for players begins with a capital, or has several words. Names in code have neither.
fn reads_as_english(literal: &str) -> bool {
    let is_word =
        |it: &&str| it.len() > 1 && it.chars().all(|c| c.is_alphabetic() || "’'.,!?…".contains(c));
    let words: Vec<_> = literal.split(' ').filter(is_word).collect();
    words.len() >= 4 || (words.len() >= 2 && words[0].starts_with(char::is_uppercase))
}

#[test]
fn no_sentence_for_players_is_left_in_the_code() {
    // The command line's own output, version 1's stored English, the log file, and a PowerShell script.
    let exempt = ["migrate/phrase.rs", "shell/crash.rs", "shell/launch.rs", "services/voice.rs"];
    let rust = LAYERS.concat().into_iter().filter(|it| *it != "cli").flat_map(layer);
    let mut faults = Vec::new();
    for (path, lines) in rust.chain(sources(&root().join("assets/phone"), "js")) {
        // Lists of words that sheets are recognised by are constants, and the rest is for programmers.
        let not_shown =
            ["const ", "is_among(", "expect(", "assert!(", "unreachable!(", "request_discard("];
        let statements = lines.join(" ");
        // These semicolons are inside literals.
        let statements = statements.replace("\"; \"", "").replace(";\"", "\"");
        let statements = statements.split(';').filter(|it| {
            let is_rust = path.extension().is_some_and(|ending| ending == "rs");
            !is_rust || !not_shown.iter().any(|mark| it.contains(mark))
        });
        for statement in statements.filter(|_| !exempt.iter().any(|it| path.ends_with(it))) {
            let statement = statement.replace("'\"'", "").replace("\\\"", "");
            let literals = statement.split(['"', '`']).skip(1).step_by(2);
            let english = literals.filter(|it| reads_as_english(it));
            faults.extend(english.map(|it| format!("{}: {it}", path.display())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
