use super::{cast, cast_of, rng};
use crate::games::mystery::Variant;
use crate::games::mystery::computer::odds::{MOST, Race};
use crate::games::mystery::computer::rating::rate;

fn race(mover: usize, other: usize) -> Race {
    Race { mover, other }
}

#[test]
fn the_known_chances_hold_exactly() {
    let known =
        [(24, 24, 5, 9), (23, 23, 296, 529), (14, 14, 55, 98), (4, 4, 9, 16), (24, 16, 1, 2)];
    for (n, m, top, bottom) in known {
        assert_eq!(race(n, m).wins() as usize * bottom, n * m * top, "W({n}, {m})");
    }
    assert_eq!(race(24, 24).best_sizes(), [8, 9, 10, 11, 12]);
    assert_eq!(race(4, 4).best_sizes(), [1]);
    assert!(race(2, 2).guessing_is_best() && race(2, 2).best_sizes() == [1]);
    assert!(race(1, 1).guessing_is_best() && race(1, 1).best_sizes().is_empty());
}

/// By induction, a table that satisfies the recurrence everywhere is its solution.
fn assert_no_move_is_better(size: usize) {
    let row = |n| (0..=size).map(|m| if n * m == 0 { 0 } else { race(n, m).wins() }).collect();
    let wins: Vec<Vec<u32>> = (0..=size).map(row).collect();
    for n in 1..=size {
        for (m, reply) in wins.iter().enumerate().skip(1) {
            let (reply, mut best) = (reply.as_slice(), m as u32);
            for b in 1..=n / 2 {
                best = best.max((n * m) as u32 - reply[b] - reply[n - b]);
            }
            assert_eq!(wins[n][m], best, "W({n}, {m})");
        }
    }
}

#[test]
fn no_move_beats_the_table_up_to_the_pairs_of_24_faces() {
    assert_no_move_is_better(276);
}

#[test]
#[ignore = "tries 360 million moves"]
fn no_move_beats_the_table_up_to_the_pairs_of_48_faces() {
    assert_no_move_is_better(MOST);
}

#[test]
fn the_perfect_player_needs_as_few_questions_as_can_be() {
    for (seed, cast) in (0..).zip([cast(), cast(), cast_of(24, 0)]) {
        let classic = rate(&cast, Variant::Classic, &mut rng(seed));
        assert_eq!((classic.mean, classic.worst), (112.0 / 24.0, 5));
        let challenge = rate(&cast, Variant::Challenge, &mut rng(seed));
        assert_eq!((challenge.mean, challenge.worst), (2251.0 / 276.0, 9));
        assert_eq!((classic.limit, challenge.limit), (classic.mean, challenge.mean));
    }
}

#[test]
fn no_rating_falls_below_its_floor() {
    for size in [6, 7, 12, 17, 31, 48] {
        let rating = rate(&cast_of(size, 5), Variant::Challenge, &mut rng(1));
        assert!((rating.limit..rating.limit + 0.01).contains(&rating.mean), "{size}: {rating:?}");
    }
}
