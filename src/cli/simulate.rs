//! To be written.
use super::output::{Outcome, Output};
#[derive(clap::Args)]
pub struct Args {}
pub fn run(_: Args, _: Output) -> Outcome {
    Err("not built yet".into())
}
