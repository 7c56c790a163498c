//! `faces rate`: the questions that the perfect player needs for a set.

use std::path::PathBuf;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;

use super::output::{Outcome, Output};
use crate::computer::rating;
use crate::faces::cast::{Cast, Unplayable};
use crate::faces::set::FaceSet;
use crate::mystery::Variant;
use crate::store::sets;
use crate::text;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: Variety,
    /// A set's folder or shared file, of up to 48 faces; the standard set if left out
    set: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Variety {
    /// The Challenge, with two cards each
    #[arg(long)]
    challenge: bool,
}

impl Variety {
    pub fn variant(&self) -> Variant {
        if self.challenge { Variant::Challenge } else { Variant::Classic }
    }
}

/// A set that was named on the command line.
pub struct NamedSet {
    pub set: FaceSet,
    path: PathBuf,
}

impl NamedSet {
    pub fn open(path: Option<PathBuf>, out: Output) -> Outcome<Self> {
        let open = sets::open(path.as_deref())?;
        open.warning.iter().for_each(|warning| out.warn(warning));
        Ok(Self { set: open.set, path: path.unwrap_or_default() })
    }

    pub fn refusal(&self, why: Unplayable) -> String {
        format!("{}: {why}", self.path.display())
    }
}

pub fn run(args: Args, out: Output) -> Outcome {
    let named = NamedSet::open(args.set, out)?;
    let cast = Cast::of(&named.set, |_| true).map_err(|why| named.refusal(why))?;
    // A fixed seed, so that a set always gets the same rating.
    let rating = rating::rate(&cast, args.game.variant(), &mut StdRng::seed_from_u64(0));
    let words = format!(
        "{}: {:.3} questions on average to be sure of the {}, and {} at worst.\n\
         No choice of questions averages fewer than {:.3}.",
        text::tidy(cast.name()),
        rating.mean,
        if args.game.challenge { "pair" } else { "card" },
        rating.worst,
        rating.limit,
    );
    out.show(&json!({"mean": rating.mean, "worst": rating.worst, "limit": rating.limit}), words)
}
