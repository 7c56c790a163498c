//! `tally` and `questions show`.

use serde_json::json;

use crate::cli;

fn folder_with(name: &str, contents: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), contents).unwrap();
    folder
}

#[test]
fn tally_names_all_who_are_level_and_warns_of_rows_that_do_not_count() {
    let sheet = "Asker,Question,Maya,Tom,美咲\nMaya,Rainy Sunday?,A,A,C\nTom,Best pet?,B,,A\n";
    let folder = folder_with("night.csv", sheet);
    let points = [("Maya", 2), ("Tom", 2), ("美咲", 0)];
    let players = points.map(|(name, points)| json!({"name": name, "points": points}));
    let expected = json!({"players": players, "winners": ["Maya", "Tom"]});
    assert_eq!(cli::json(folder.path(), &["tally", "night.csv"]), expected);

    let output = cli::run(folder.path(), &["tally", "night.csv"]);
    assert!(String::from_utf8_lossy(&output.stdout).ends_with("Maya and Tom share the win.\n"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("night.csv: Line 3 scores nothing"));
}

#[test]
fn questions_show_lists_questions_and_skipped_lines() {
    let folder =
        folder_with("ours.txt", "Best pet? (A) Cat (B) Dog (C) Fish\n\nTea? (A) Yes (B) No");
    let expected = json!({
        "questions": [{"text": "Best pet?", "answers": ["Cat", "Dog", "Fish"]}],
        "skipped": [{"line": 3, "reason": "Answer C is missing."}],
    });
    assert_eq!(cli::json(folder.path(), &["questions", "show", "ours.txt"]), expected);
}

#[test]
fn questions_show_reads_a_pack() {
    let folder = folder_with("pack.ron", include_str!("../../saves/pack-v1.ron"));
    let shown = cli::json(folder.path(), &["questions", "show", "pack.ron"]);
    assert_eq!(shown["questions"][1]["answers"], json!(["Marmalade", "Honey", "Just butter"]));
}

#[test]
fn refusals_name_the_file_and_the_cause() {
    let folder = folder_with("quiz.csv", "Best pet?;Cat;Dog;Fish;Frog");
    for (args, cause) in [
        (&["questions", "show", "quiz.csv"][..], "too many answers"),
        (&["tally", "quiz.csv"], "no column is headed Asker"),
        (&["tally", "lost.csv"], "no such file"),
    ] {
        let message = cli::refusal(folder.path(), args);
        assert!(message.contains(args[args.len() - 1]) && message.contains(cause), "{message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_old_encoding_is_read_by_the_users_country_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = b"Asker;Ji\xf8\xed;Tom;Eva\nTom;A;A;C\n";
    std::fs::write(folder.path().join("night.csv"), sheet).unwrap();
    let mut command = cli::command(folder.path(), &["tally", "night.csv"]);
    let output = command.env_remove("LANGUAGE").env("LC_ALL", "cs_CZ.UTF-8").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Jiří"), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("read as windows-1250"));
}
