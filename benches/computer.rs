//! How long the computer thinks, beside the easy level in the same run.

use std::time::{Duration, Instant};

use parlour::test_support::computer::{Level, Variant, thinking_times};

fn main() {
    println!("game       faces  level    mean µs  99.9% µs  worst µs  mean ÷ easy  20,000 games");
    let boards = [
        (Variant::Classic, 24, 20_000),
        (Variant::Challenge, 24, 1000),
        (Variant::Challenge, 48, 300),
    ];
    for (variant, faces, games) in boards {
        let mut baseline = None;
        for level in Level::ALL {
            let began = Instant::now();
            let mut times = thinking_times(level, variant, faces, games);
            let all_games = began.elapsed().as_secs_f64() * 20_000.0 / games as f64;
            times.sort();
            let micros = |time: Duration| time.as_secs_f64() * 1e6;
            let mean = micros(times.iter().sum()) / times.len() as f64;
            println!(
                "{:<10} {faces:>5}  {:<7} {mean:>8.1} {:>9.0} {:>9.0} {:>12.1} {all_games:>11.2} s",
                format!("{variant:?}"),
                level.word(),
                micros(times[times.len() * 999 / 1000]),
                micros(times[times.len() - 1]),
                mean / *baseline.get_or_insert(mean),
            );
        }
    }
}
