//! Where a port is opened. The networks are made up, and all their addresses are loopback.

use super::*;
use crate::phones::network::Network;
use crate::phones::tests::made_up;
use crate::ui::state::phones::{self, Purpose};

const QUESTION: &str = "Use phones on this network?";

fn home() -> Network {
    made_up(1, Some("home"))
}

/// With the same address as home.
fn cafe() -> Network {
    made_up(1, Some("café"))
}

/// Looks at once, as the monitor would in a moment.
fn move_to(driver: &mut Driver, networks: &[Network]) {
    *driver.networks.lock() = networks.into();
    phones::survey(driver.app(), Purpose::Refresh);
    driver.settle();
}

fn is_open(driver: &mut Driver) -> bool {
    driver.app().phones.server.is_some()
}

fn playing_at_home() -> Driver {
    let (mut driver, room) = switched_on();
    connect(&room).add_name("Maya").unwrap();
    driver.settle();
    driver
}

#[test]
fn the_host_is_asked_once_for_each_network_until_they_are_forgotten() {
    let mut driver = Driver::new();
    driver.click("Phones");
    driver.click("Switch phones on");
    assert!(driver.sees(QUESTION) && !is_open(&mut driver));
    driver.click("Cancel");
    assert!(!driver.sees(QUESTION) && !is_open(&mut driver));
    for label in ["Switch phones on", "Yes, I trust it", "Switch phones off"] {
        driver.click(label);
    }

    let mut driver = driver.restart();
    driver.click("Phones");
    driver.click("Switch phones on");
    assert!(is_open(&mut driver));
    for label in ["Switch phones off", "Forget trusted networks", "Switch phones on"] {
        driver.click(label);
    }
    assert!(driver.sees(QUESTION) && !is_open(&mut driver));
}

#[test]
fn phones_left_on_do_not_follow_the_computer_to_a_cafe() {
    for elsewhere in [cafe(), made_up(2, Some("café")), made_up(1, None)] {
        let mut driver = playing_at_home();
        move_to(&mut driver, &[elsewhere]);
        assert!(driver.sees(QUESTION) && !is_open(&mut driver));

        let mut driver = driver.restart();
        assert!(driver.sees(QUESTION) && !is_open(&mut driver), "nor after a restart");
        move_to(&mut driver, &[home()]);
        assert!(!driver.sees(QUESTION) && is_open(&mut driver));
    }
}

#[test]
fn a_no_switches_phones_off_and_a_yes_is_remembered_beside_home() {
    let mut driver = playing_at_home();
    move_to(&mut driver, &[cafe()]);
    driver.click("Cancel");
    move_to(&mut driver, &[home()]);
    assert!(!is_open(&mut driver));

    driver.click("Switch phones on");
    move_to(&mut driver, &[cafe()]);
    driver.click("Yes, I trust it");
    for network in [home(), cafe()] {
        move_to(&mut driver, &[]);
        assert!(!is_open(&mut driver));
        move_to(&mut driver, &[network]);
        assert!(is_open(&mut driver));
    }
}

#[test]
fn a_network_that_cannot_be_told_from_others_is_asked_about_each_time() {
    let (mut driver, nameless) = (playing_at_home(), [made_up(1, None)]);
    move_to(&mut driver, &nameless);
    driver.expect("it will ask each time");
    driver.click("Yes, I trust it");
    move_to(&mut driver, &nameless);
    assert!(is_open(&mut driver), "while it lasts, it is the same");
    move_to(&mut driver, &[]);
    move_to(&mut driver, &nameless);
    assert!(driver.sees(QUESTION) && !is_open(&mut driver));
}

/// Only Linux answers to all of 127.0.0.0/8.
#[cfg(target_os = "linux")]
#[test]
fn a_new_address_at_home_gets_a_new_code_to_scan_also_after_a_restart() {
    let mut driver = playing_at_home();
    move_to(&mut driver, &[made_up(3, Some("neighbour")), made_up(2, Some("home"))]);
    assert!(driver.sees("QR code for http://127.0.0.2:") && driver.sees("scan again"));
    *driver.networks.lock() = vec![home()];
    let mut driver = driver.restart();
    assert!(driver.sees("scan again") && is_open(&mut driver));
}

#[test]
fn seats_wait_for_their_phones_while_the_wifi_is_gone() {
    let (mut driver, ..) = seated_in_a_game();
    move_to(&mut driver, &[]);
    assert!(!is_open(&mut driver) && driver.table().remote.len() == 1);
    driver.click("Switch phones off");
    assert!(driver.table().remote.is_empty());
}

#[test]
fn what_the_first_version_stored_opens_whole_and_trusts_no_network() {
    let home = std::sync::Arc::new(tempfile::tempdir().unwrap());
    let sample = include_str!("../../../../../saves/phones-v1.ron");
    let this_evening = sample.replace("2025-03-14T20:41:07Z", &jiff::Timestamp::now().to_string());
    let left_on_here = this_evening.replace("192.168.1.20", "127.0.0.1");
    std::fs::write(home.path().join("phones.ron"), left_on_here).unwrap();
    let mut driver = Driver::start(home, crate::ui::theme::size::USUAL_WINDOW, None);
    assert!(driver.sees(QUESTION) && !is_open(&mut driver));
    driver.click("Yes, I trust it");
    assert!(is_open(&mut driver) && driver.app().notices.warnings.is_empty());
    assert_eq!(driver.app().phones.room().unwrap().code(), "KTRBM");
}
