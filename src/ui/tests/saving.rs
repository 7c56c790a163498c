//! What players see when the disk lets them down.

use super::*;
use crate::store::disk::{WriteStep, faults};

#[test]
fn the_app_comes_back_to_the_same_turn_cards_and_flips() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(true, 24).turns(3));
    for label in ["Ada:", "Hat", "Ask"] {
        app.click(label);
    }
    let before = (app.labels(), app.peek());
    let mut app = app.restart();
    app.click("Continue");
    assert_eq!((app.labels(), app.peek()), before);
}

#[test]
fn a_damaged_save_falls_back_and_says_so() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).games(1).deal(false, 24));
    app.click("Ada:");
    let (path, home) = (app.table().path.clone(), app.home.clone());
    drop(app);
    std::fs::write(path, "(version: 1, id: ").unwrap();
    let mut app = Driver::start(home, size::USUAL_WINDOW, None);
    app.expect("last good copy was used");
    app.click("Continue");
    assert_eq!(app.standing().len(), 23);
}

#[test]
fn a_full_disk_warns_while_play_goes_on() {
    let mut app = Driver::at(&Evening::new(2, 5, 1).deal(false, 24));
    let full = faults::fail(app.home.path(), WriteStep::Flush);
    app.click("Ada:");
    app.expect("Parlour can’t save just now: the disk is full.");
    for label in ["Menu", "Home", "Continue"] {
        app.click(label);
    }
    assert_eq!(app.standing().len(), 23);
    drop(full);
    app.app().table.writer().flush();
    app.wait_until("the warning to go", |app| !app.sees("can’t save"));
}
