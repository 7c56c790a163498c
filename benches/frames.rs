//! CPU per frame before painting, and how loading grows with a save's length.

use std::hint::black_box;
use std::time::Instant;

use parlour::test_support::frames::{Frames, load};
use parlour::test_support::scenes::Evening;

/// In milliseconds.
fn median(runs: usize, mut work: impl FnMut() -> usize) -> f64 {
    let mut times = Vec::from_iter((0..runs).map(|_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    }));
    times.sort();
    times[runs / 2].as_secs_f64() * 1000.0
}

fn main() {
    let mut empty = Frames::empty();
    let baseline = median(2000, || empty.draw());
    println!("frame, empty window: {baseline:.3} ms");
    for (name, evening) in [
        ("board of 24", Evening::new(2, 5, 1).games(5).deal(false, 24)),
        ("two trays of 24", Evening::new(2, 5, 1).aloud().deal(false, 24)),
        ("two trays of 48", Evening::new(2, 5, 1).aloud().deal(true, 48)),
        ("Challenge board of 48", Evening::new(2, 5, 1).deal(true, 48).turns(6)),
        ("reveal for 40", Evening::new(40, 5, 1).poll().questions(39).ask(false).reveal()),
    ] {
        let data = tempfile::tempdir().unwrap();
        let mut frames = Frames::of_save(data.path(), &evening.furnish(data.path()));
        let time = median(2000, || frames.draw());
        println!("frame, {name}: {time:.3} ms, {:.0} x empty", time / baseline);
    }

    let new = || Evening::new(2, 20, 1);
    // Twenty wins end any series, so the long one has long games.
    let series = |turns| (0..9).fold(new(), |it, _| it.deal(false, 24).turns(turns).guess());
    for (name, usual, long) in [
        ("games", new().games(3), new().games(30)),
        ("moves in each game", series(10), series(100)),
        ("moves under way", new().deal(true, 24).turns(100), new().deal(true, 24).turns(1000)),
    ] {
        let [usual, long] = [usual, long].map(|evening| {
            let data = tempfile::tempdir().unwrap();
            let save = evening.save_in(data.path());
            median(21, || load(&save))
        });
        println!(
            "load, ten times the {name}: {usual:.1} ms to {long:.1} ms, {:.1} x",
            long / usual
        );
    }
}
