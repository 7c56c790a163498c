//! The host's panel, with phones that join its room directly.

mod hidden;
mod networks;

use crate::games::mystery::{Move, Side};
use crate::games::split::question::Choice;
use crate::phones::Room;
use crate::phones::tests::{Line, connect, name_on};
use crate::series::player::Colour;
use crate::series::{Action, Actor, Sent};
use crate::test_support::scenes::Evening;
use crate::ui::screens::prelude::colour;
use crate::ui::tests::driver::Driver;

fn switched_on() -> (Driver, Room) {
    let mut driver = Driver::new();
    driver.click("Phones");
    assert!(driver.app().phones.server.is_none(), "no port is open until the host says so");
    driver.click("Switch phones on");
    driver.click("Yes, I trust it");
    let room = driver.app().phones.server.as_ref().unwrap().room().clone();
    (driver, room)
}

#[test]
fn the_panel_shows_how_to_join_and_what_to_try_when_nobody_does() {
    let (mut driver, room) = switched_on();
    let address = driver.app().phones.server.as_ref().unwrap().address();
    driver.expect(&format!("QR code for http://{address}/?room={}", room.code()));
    assert!(driver.labels().contains(&format!("or open {address}")));
    assert!(driver.labels().contains(&room.code()));
    assert!(!driver.sees("firewall"));
    driver.frame(30.0, Vec::new());
    assert!(driver.sees("firewall") && driver.sees("guest Wi-Fi"));

    driver.click("Change the code");
    driver.expect(&format!("/?room={}", room.code()));
    driver.click("Lock the room");
    assert!(room.is_locked() && driver.sees("Locked: no new phone can join"));
    driver.click("Can’t connect?");
    driver.control("Wi-Fi: 127.0.0.1");
    driver.click("Close");
    driver.click("Switch phones off");
    assert!(driver.app().phones.server.is_none());
}

#[test]
fn guests_add_their_names_and_are_ready_for_a_game() {
    let (mut driver, room) = switched_on();
    let phones = ["Maya", "<b>Tom</b>", "美咲"].map(|name| {
        let phone = connect(&room);
        phone.add_name(name).unwrap();
        phone
    });
    driver.expect("3 phones connected");
    assert!(driver.sees("<b>Tom</b>"));
    driver.click("Done");
    driver.control("Phones: 3");
    drop(phones);
    driver.control("Phones: 3 away");

    let mut driver = driver.restart();
    let names: Vec<_> = driver.app().roster.players.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["Maya", "<b>Tom</b>", "美咲"]);
}

#[test]
fn the_host_decides_who_has_a_seat() {
    let (mut driver, room) = switched_on();
    let (old, new) = (connect(&room), connect(&room));
    old.add_name("Maya").unwrap();
    let maya = room.offers()[0].player.id;
    new.sit(maya).unwrap();
    driver.expect("Is Maya holding Phone 2?");
    driver.click("No");
    assert_eq!([name_on(&old), name_on(&new)], [Some("Maya".into()), None]);

    new.sit(maya).unwrap();
    driver.click("Yes, give the seat");
    assert_eq!([name_on(&old), name_on(&new)], [None, Some("Maya".into())]);

    driver.click("Choose a seat: Phone 1");
    driver.click("Maya");
    assert_eq!(name_on(&new), Some("Maya".into()), "a connected phone's seat needs a second yes");
    driver.click("Move the seat");
    assert_eq!([name_on(&old), name_on(&new)], [Some("Maya".into()), None]);

    driver.click("To keyboard: Maya");
    assert!(driver.app().phones.seated().is_empty());
    driver.click("Remove the phone: Phone 2");
    assert!(new.status().is_err());
    driver.expect("1 phone connected");
}

#[test]
fn phones_come_back_after_a_restart_unless_they_were_switched_off() {
    let (mut driver, room) = switched_on();
    connect(&room).add_name("Maya").unwrap();
    let code = room.code();
    drop(room);
    driver.expect("Away");

    let mut driver = driver.restart();
    driver.click("Phones: Maya is away");
    assert!(driver.labels().contains(&code));
    driver.click("Switch phones off");

    let mut driver = driver.restart();
    assert!(driver.app().phones.server.is_none());
}

#[test]
fn the_page_has_the_windows_colours() {
    let css = include_str!("../../../../../assets/phone/base.css");
    let css: String = css.split_whitespace().collect();
    let named = [
        ("felt", colour::FELT),
        ("panel", colour::PANEL),
        ("control", colour::CONTROL),
        ("cream", colour::CREAM),
        ("gold", colour::GOLD),
        ("ink", colour::INK),
    ];
    let named = named.map(|(name, colour)| (format!("--{name}"), colour));
    let players = Colour::ALL.map(|it| (format!(".{it:?}{{--player"), colour::player(it)));
    let answers = Choice::ALL.map(|it| (format!(".{it:?}{{--answer"), colour::answer(it)));
    for (name, colour) in named.into_iter().chain(players).chain(answers) {
        let rule = format!("{name}:{};", &colour.to_hex()[..7]);
        assert!(css.contains(&rule), "assets/phone/base.css lacks {rule}");
    }
}

/// With the panel open, and Maya's phone in her seat.
fn seated_in_a_game() -> (Driver, Line) {
    let evening = Evening::new(2, 5, 1).deal(false, 24);
    let mut driver = Driver::at(&evening);
    for label in ["Phones", "Switch phones on", "Yes, I trust it"] {
        driver.click(label);
    }
    assert!(!driver.app().phones.awake.is_held());
    let phone = connect(driver.app().phones.room().unwrap());
    phone.room().give_seat(phone.number(), evening.id(0));
    (driver, phone)
}

/// Maya has flipped four faces on her phone, and has now been handed to the keyboard.
fn handed_over() -> Driver {
    let evening = Evening::new(2, 5, 1).deal(false, 24);
    let mut driver = Driver::at(&evening);
    driver.click("Phones");
    driver.click("Switch phones on");
    driver.click("Yes, I trust it");
    assert!(!driver.app().phones.awake.is_held());
    let room = driver.app().phones.server.as_ref().unwrap().room().clone();
    let phone = connect(&room);
    room.give_seat(phone.number(), evening.id(0));
    let game = driver.table().game.clone().unwrap();
    let action = Action::Mystery(Side::First, Move::FlipDown(crate::faces::mask::Faces::first(4)));
    let by = Actor::Player(evening.id(0));
    driver.app().table.play(Sent { by, count: 0, game: game.id, turn: game.turn, action }).unwrap();
    driver.settle();
    assert!(driver.app().phones.awake.is_held(), "the computer stays awake for a seated phone");
    driver.click("To keyboard: Maya");
    assert!(!driver.app().phones.awake.is_held());
    driver.click("Done");
    driver
}

#[test]
fn private_flips_reach_the_big_screen_only_if_the_room_asks() {
    let down = |driver: &Driver| driver.labels().iter().filter(|it| it.ends_with(". Down")).count();
    for (choice, shown) in [("Go on without", 0), ("Show the board", 4)] {
        let mut driver = handed_over().restart();
        driver.click("Continue");
        assert!(driver.sees("Maya’s board is private") && down(&driver) == 0);
        driver.click(choice);
        assert!(driver.sees("Ada:") && down(&driver) == shown);
    }
}

#[test]
fn the_firewall_advice_is_for_the_system_that_we_are_on() {
    use egui::os::OperatingSystem::{Mac, Nix, Windows};
    for (system, first, cure) in [
        (Windows, "public networks too", "tick both Private and Public"),
        (Mac, "If your Mac asks", "Local Network"),
        (Nix, "has a firewall", "the number after the colon"),
    ] {
        let (mut driver, _room) = switched_on();
        driver.harness.ctx.set_os(system);
        driver.click("Can’t connect?");
        assert!(driver.sees(cure), "{system:?}");
        driver.click("Close");
        driver.click("Switch phones off");
        assert!(driver.sees(first), "{system:?}");
        assert_eq!(driver.sees("Windows"), system == Windows);
        driver.click("Forget trusted networks");
        driver.click("Switch phones on");
        driver.control("Yes, I trust it");
        let labels = driver.labels();
        assert!(labels.iter().any(|it| it.contains("does not know") && it.contains(first)));
    }
}

#[test]
fn a_little_one_whose_phone_is_away_plays_at_the_computer_when_she_presses_her_face() {
    for is_away in [true, false] {
        let (mut driver, room) = switched_on();
        let phone = connect(&room);
        phone.add_name("Rosie").unwrap();
        driver.click("Done");
        driver.app().roster.players[0].little = true;
        let _in_her_hands = (!is_away).then_some(phone);
        driver.click("Rosie plays");
        driver.control("Menu");
        assert_eq!(driver.find("I’m ready").is_some(), is_away);
    }
}
