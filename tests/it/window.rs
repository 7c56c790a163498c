//! The real program in a real window. These need `Xvfb` and `xdotool`.
//!
//! Each step waits for what it expects, on the screen or on the disk, and never for time to pass.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use parlour::test_support::display::Display;
use parlour::test_support::scenes::Evening;

pub const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

type Place = (u32, u32);

/// In a 1280 x 800 window, and clear of any words.
const MYSTERY_FACES: Place = (56, 600);
/// The window opens smaller than this, and is then fitted to the display.
const LAST_TILE: Place = (1222, 735);
const CONTINUE: Place = (200, 309);
const START: Place = (950, 748);
/// Far enough apart not to be a double click.
const READY: [Place; 2] = [(490, 720), (790, 720)];
const DEAL_EDGE: Place = (21, 400);
const FIRST_FACE: Place = (50, 226);
const SECOND_FACE: Place = (147, 226);
/// On the button whether the file's name takes one line or two.
const CLOSE: Place = (351, 461);

const CREAM: [u8; 3] = [0xfd, 0xf6, 0xe9];
const GOLD: [u8; 3] = [0xff, 0xc9, 0x4d];
const PANEL: [u8; 3] = [0x0d, 0x23, 0x29];
const PLAIN_BUTTON: [u8; 3] = [0x24, 0x53, 0x5a];

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Dithering moves a colour a little.
fn shows(display: &Display, place: Place, colour: [u8; 3]) -> bool {
    display.pixel(place).into_iter().zip(colour).all(|(seen, wanted)| seen.abs_diff(wanted) <= 2)
}

fn is_standing(display: &Display, face: Place) -> bool {
    shows(display, face, CREAM)
}

#[track_caller]
fn press(display: &Display, button: Place, colour: [u8; 3]) {
    wait_until("the button", || shows(display, button, colour));
    display.click(button);
}

#[track_caller]
fn flip_down(display: &Display, face: Place) {
    wait_until("the face", || is_standing(display, face));
    display.click(face);
    wait_until("the face to fall", || !is_standing(display, face));
}

fn saved(data: &Path) -> String {
    let files =
        fs::read_dir(data.join("series")).into_iter().flatten().map(|it| it.unwrap().path());
    let is_save = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "ron");
    files.filter(is_save).map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[track_caller]
fn wait_for_save(data: &Path, a_move: &str) {
    wait_until(a_move, || saved(data).contains(a_move));
}

#[test]
#[ignore = "needs a display"]
fn killed_in_mid_turn_it_comes_back_to_the_same_board() {
    let (display, data) = (Display::start(1280, 800), tempfile::tempdir().unwrap());
    let (data, args) = (data.path(), [Path::new("--data-dir"), data.path()]);
    let window = display.open(PARLOUR.as_ref(), &args);
    wait_until("the first screen", || shows(&display, LAST_TILE, PANEL));
    press(&display, MYSTERY_FACES, PANEL);
    press(&display, START, GOLD);
    wait_until("the deal", || shows(&display, READY[0], PLAIN_BUTTON));
    let first_player = display.pixel(DEAL_EDGE);
    display.click(READY[0]);
    wait_until("the other player's look", || !shows(&display, DEAL_EDGE, first_player));
    press(&display, READY[1], PLAIN_BUTTON);
    flip_down(&display, FIRST_FACE);
    wait_for_save(data, "FlipDown([0])");
    let save = saved(data);
    drop(window);

    let _window = display.open(PARLOUR.as_ref(), &args);
    wait_until("the first screen", || shows(&display, LAST_TILE, PANEL));
    press(&display, CONTINUE, GOLD);
    // Its title is as cream as a card, and lies where one will.
    wait_until("the first screen to go", || !shows(&display, LAST_TILE, PANEL));
    wait_until("the board", || is_standing(&display, SECOND_FACE));
    assert!(!is_standing(&display, FIRST_FACE));
    assert_eq!(saved(data), save);
    flip_down(&display, SECOND_FACE);
    display.click(FIRST_FACE);
    wait_for_save(data, "FlipDown([1])");
    wait_for_save(data, "FlipUp([0])");
}

#[test]
#[ignore = "needs a display"]
fn a_second_copy_cannot_write_over_the_first() {
    let data = tempfile::tempdir().unwrap();
    let save = Evening::new(2, 5, 1).deal(false, 24).asked_aloud().furnish(data.path());
    let args = [Path::new("--data-dir"), data.path(), &save];
    let [first, second] = [(); 2].map(|()| Display::start(1280, 800));
    let _window = first.open(PARLOUR.as_ref(), &args);
    wait_until("the board", || is_standing(&first, FIRST_FACE));

    let mut copy = second.open(PARLOUR.as_ref(), &args);
    wait_until("the notice", || shows(&second, CLOSE, GOLD));
    second.click(SECOND_FACE);
    // Clicks are taken in order, so once it has closed it has had the one before.
    second.click(CLOSE);
    wait_until("the copy to close", || copy.0.try_wait().unwrap().is_some());
    assert!(!saved(data.path()).contains("FlipDown"));
    flip_down(&first, FIRST_FACE);
    wait_for_save(data.path(), "FlipDown([0])");
}
