//! Games for the benchmark of the computer player.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::faces::cast::Cast;
use crate::faces::{random, standard};
use crate::games::Edition;
use crate::games::mystery::computer::next_move;
use crate::games::mystery::{Game, Rules, Stage};
pub use crate::games::mystery::{Level, Variant};

/// How long each choice of a question or a guess took, over games of a level against itself.
pub fn thinking_times(level: Level, variant: Variant, faces: usize, games: usize) -> Vec<Duration> {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut set = standard::set().clone();
    set.faces.extend(random::more(&set, faces.saturating_sub(set.faces.len()), rng));
    let cast = Arc::new(Cast::deal(&set, faces, rng).unwrap());
    let (rules, mut times) = (Rules { variant, ..Rules::default() }, Vec::new());
    for _ in 0..games {
        let mut game =
            Game::new(Edition::LATEST, cast.clone(), rules, rules.deal(cast.all(), rng)).unwrap();
        while let Some(side) = game.view().waiting_for() {
            let began = Instant::now();
            let action = next_move(level, game.view(), side, game.hand(side), rng).unwrap();
            if game.view().stage == Stage::Asking {
                times.push(began.elapsed());
            }
            game.apply(side, &action).unwrap();
        }
    }
    times
}
