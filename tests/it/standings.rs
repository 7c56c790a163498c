//! `standings`.

use std::fs;

use parlour::test_support::scenes::Evening;
use serde_json::json;

use crate::cli;

#[test]
fn a_save_is_read_and_not_changed() {
    let data = tempfile::tempdir().unwrap();
    let save = Evening::new(2, 2, 1).games(3).save_in(data.path());
    let before = fs::read(&save).unwrap();
    let players = json!([{"name": "Maya", "wins": 2}, {"name": "Grandpa", "wins": 1}]);
    assert_eq!(
        cli::json(data.path(), &["standings", save.to_str().unwrap()]),
        json!({"target": 2, "games": 3, "players": players, "champion": "Maya"})
    );
    assert_eq!(fs::read(&save).unwrap(), before);
    assert_eq!(fs::read_dir(save.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("cut.ron"), "(version: 1, id:").unwrap();
    assert!(
        cli::refusal(data.path(), &["standings", "cut.ron"]).contains("cut.ron: it is damaged")
    );
    assert!(
        cli::refusal(data.path(), &["standings", "no.ron"]).contains("no.ron: there is no such")
    );
}
