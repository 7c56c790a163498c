//! What several commands are told in the same way.

use std::path::PathBuf;

use super::output::{Outcome, Output};
use crate::faces::cast::Unplayable;
use crate::faces::set::FaceSet;
use crate::games::mystery::Variant;
use crate::store::sets;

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
        for warning in &open.warnings {
            out.warn(warning);
        }
        Ok(Self { set: open.set, path: path.unwrap_or_default() })
    }

    pub fn refusal(&self, why: Unplayable) -> String {
        format!("{}: {why}", self.path.display())
    }
}
