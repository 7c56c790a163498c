//! The real program in a real window. These need `Xvfb` and `xdotool`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use parlour::test_support::display::Display;
use parlour::test_support::scenes::Evening;

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");

/// Places in a 1280 x 800 window.
const MYSTERY_TILE: (u32, u32) = (340, 480);
const CONTINUE: (u32, u32) = (1134, 198);
const START: (u32, u32) = (1140, 755);
const READY: (u32, u32) = (640, 730);
const FIRST_FACE: (u32, u32) = (83, 187);
const SECOND_FACE: (u32, u32) = (180, 187);

fn saved(data: &Path) -> String {
    let files =
        fs::read_dir(data.join("series")).into_iter().flatten().map(|it| it.unwrap().path());
    let is_save = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "ron");
    files.filter(is_save).map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Clicks, and waits for the move to reach the disk.
fn click(display: &Display, (x, y): (u32, u32), data: &Path, move_saved: &str) {
    display.click(x, y);
    let began = Instant::now();
    while !saved(data).contains(move_saved) {
        assert!(began.elapsed() < Duration::from_secs(60), "{move_saved} was never saved");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
#[ignore = "needs a display"]
fn killed_in_mid_turn_it_comes_back_to_the_same_board() {
    let (display, data) = (Display::start(1280, 800), tempfile::tempdir().unwrap());
    let (data, args) = (data.path(), [Path::new("--data-dir"), data.path()]);
    let at_rest = || {
        display.xdotool("mousemove 0 0");
        display.wait_until_still();
        display.picture()
    };
    let window = display.open(PARLOUR.as_ref(), &args);
    display.click(MYSTERY_TILE.0, MYSTERY_TILE.1);
    click(&display, START, data, "UnderWay");
    // A coin decides who looks first.
    click(&display, READY, data, ", Ready");
    let other = if saved(data).contains("First, Ready") { "Second, Ready" } else { "First, Ready" };
    click(&display, READY, data, other);
    click(&display, FIRST_FACE, data, "FlipDown([0])");
    let (picture, save) = (at_rest(), saved(data));
    drop(window);

    let _window = display.open(PARLOUR.as_ref(), &args);
    display.click(CONTINUE.0, CONTINUE.1);
    let again = at_rest();
    let differing = picture.iter().zip(again.iter()).filter(|(a, b)| a.abs_diff(**b) > 24).count();
    assert!(differing < picture.len() / 1000, "{differing} values differ on the screen");
    assert_eq!(saved(data), save);
    click(&display, SECOND_FACE, data, "FlipDown([1])");
    click(&display, FIRST_FACE, data, "FlipUp([0])");
}

#[test]
#[ignore = "needs a display"]
fn a_second_copy_cannot_write_over_the_first() {
    let data = tempfile::tempdir().unwrap();
    let save = Evening::new(2, 5, 1).deal(false, 24).furnish(data.path());
    let args = [Path::new("--data-dir"), data.path(), &save];
    let displays = [(); 2].map(|()| Display::start(1280, 800));
    let _windows = displays.each_ref().map(|display| display.open(PARLOUR.as_ref(), &args));
    displays[1].click(FIRST_FACE.0, FIRST_FACE.1);
    assert!(!saved(data.path()).contains("FlipDown"));
    click(&displays[0], FIRST_FACE, data.path(), "FlipDown([0])");
}
