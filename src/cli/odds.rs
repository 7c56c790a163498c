//! `odds`: best play with so many faces left on each side.

use clap::builder::RangedU64ValueParser;
use serde_json::json;

use super::output::{Outcome, Output, count};
use crate::faces::mask::MAX_BOARD;
use crate::games::mystery::computer::odds::Race;
use crate::words;

#[derive(clap::Args)]
pub struct Args {
    /// Faces left for the player to move, from 1 to 48
    #[arg(value_parser = faces())]
    n: usize,
    /// Faces left for the opponent, from 1 to 48
    #[arg(value_parser = faces())]
    m: usize,
}

fn faces() -> RangedU64ValueParser<usize> {
    (1..=MAX_BOARD as u64).into()
}

pub fn run(args: Args, out: Output) -> Outcome {
    let race = Race { mover: args.n, other: args.m };
    let (win, guess, ask) = (race.chance(), race.guessing_is_best(), race.best_sizes());
    let sizes = words::one_of(ask.iter().map(usize::to_string));
    let asking = format!("ask a question that fits {sizes} of the {} faces", args.n);
    let best = match (guess, ask.is_empty()) {
        (_, true) => "guess".to_owned(),
        (true, false) => format!("guess or {asking}"),
        (false, false) => asking,
    };
    let words = format!(
        "With {} against {}, the player to move wins {} deals in {} ({:.1}%).\n\
         Best: {best}.\n\
         This is exact with two decks, and a close guide with one.",
        count(args.n, "face"),
        args.m,
        race.wins(),
        race.deals(),
        100.0 * win,
    );
    out.show(&json!({"win": win, "guess": guess, "ask": ask}), words)
}
