//! What goes on while the window is minimised or covered, when eframe calls only `logic`.

use image::ImageFormat;

use super::*;
use crate::phones::tests::begin_photo;
use crate::store::document;
use crate::store::roster::Roster;
use crate::test_support::sets as make;

fn logic(driver: &mut Driver) {
    driver.harness.state_mut().logic();
}

fn players_on_disk(driver: &mut Driver) -> Vec<String> {
    let roster = document::read::<Roster>(&driver.app().folder.players());
    roster.into_iter().flat_map(|it| it.value.players).map(|player| player.name).collect()
}

fn cards_on_disk(driver: &mut Driver) -> Vec<String> {
    let sets = make::all_in(&driver.app().folder);
    assert!(sets.iter().all(|open| open.lost_cards().is_empty()));
    sets.into_iter().flat_map(|open| open.set.faces).map(|face| face.name).collect()
}

/// In the editor of a new set.
fn taking_photos() -> (Driver, Line) {
    let mut driver = Driver::new();
    for label in ["Face sets", "New set", "Add from phones", "Yes, I trust it"] {
        driver.click(label);
    }
    let phone = connect(driver.app().phones.room().unwrap());
    (driver, phone)
}

/// It is on its way once this returns, and is read when the result is called.
fn begin(phone: &Line, name: &str) -> impl FnOnce() -> Result<(), String> + use<> {
    begin_photo(phone, name, &make::encoded(&make::swatch(name.as_bytes()[0]), ImageFormat::Png))
}

/// What the phone is told, with no frame drawn.
fn answer(
    driver: &mut Driver,
    upload: impl FnOnce() -> Result<(), String> + Send + 'static,
) -> Result<(), String> {
    let sending = std::thread::spawn(upload);
    while !sending.is_finished() {
        logic(driver);
        std::thread::yield_now();
    }
    sending.join().unwrap()
}

#[test]
fn a_name_is_saved_with_no_frame_and_on_quitting() {
    let (mut driver, room) = switched_on();
    connect(&room).add_name("Maya").unwrap();
    logic(&mut driver);
    driver.app().table.writer().flush();
    assert_eq!(players_on_disk(&mut driver), ["Maya"]);
    connect(&room).add_name("Tom").unwrap();
    assert_eq!(players_on_disk(&mut driver.restart()), ["Maya", "Tom"]);
}

#[test]
fn the_computer_is_kept_awake_with_no_frame() {
    let (mut driver, phone) = seated_in_a_game();
    logic(&mut driver);
    assert!(driver.app().phones.awake.is_held());
    phone.stand();
    logic(&mut driver);
    assert!(!driver.app().phones.awake.is_held());
}

#[test]
fn a_photo_is_on_disk_when_its_phone_is_told_and_can_be_undone() {
    let (mut driver, phone) = taking_photos();
    for name in ["Kit", "Lou"] {
        assert_eq!(answer(&mut driver, begin(&phone, name)), Ok(()));
        assert_eq!(cards_on_disk(&mut driver).last().unwrap(), name);
    }
    let again = answer(&mut driver, begin(&phone, "Kit"));
    assert_eq!(again, Err("That photo is in the set already.".into()));
    driver.settle();
    driver.click("Undo");
    assert_eq!(cards_on_disk(&mut driver), ["Kit"]);
}

#[test]
fn neither_done_nor_leaving_the_editor_drops_a_photo_on_its_way() {
    let (mut driver, phone) = taking_photos();
    let first = begin(&phone, "Kit");
    driver.click("Done with phones");
    driver.click("Back");
    assert_eq!(answer(&mut driver, first), Ok(()));
    assert_eq!(cards_on_disk(&mut driver), ["Kit"]);
    let late = begin(&connect(phone.room()), "Max");
    assert_eq!(answer(&mut driver, late), Err("The computer is not taking photos now.".into()));
}

#[test]
fn a_dedication_is_not_saved_over_a_photo_that_came_late() {
    let (mut driver, phone) = taking_photos();
    assert_eq!(answer(&mut driver, begin(&phone, "Kit")), Ok(()));
    driver.settle();
    let late = begin(&phone, "Lou");
    driver.click("Print…");
    assert_eq!(answer(&mut driver, late), Ok(()));
    driver.fill(crate::words::say!(printing_dedication), "For Gran");
    assert_eq!(cards_on_disk(&mut driver), ["Kit", "Lou"]);
}

#[test]
fn quitting_keeps_a_photo_that_was_waiting_for_the_window() {
    let (mut driver, phone) = taking_photos();
    let sending = std::thread::spawn(begin(&phone, "Kit"));
    while driver.app().phones.arrivals.is_empty() {
        driver.app().phones.arrivals = phone.room().take_arrivals();
        std::thread::yield_now();
    }
    let mut driver = driver.restart();
    assert_eq!(cards_on_disk(&mut driver), ["Kit"]);
    // It may have heard nothing, which is no loss.
    drop(sending.join());
}
