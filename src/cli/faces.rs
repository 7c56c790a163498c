//! To be written.
use super::output::{Outcome, Output};
#[derive(clap::Args)]
pub struct ShowArgs {}
pub fn show(_: ShowArgs, _: Output) -> Outcome {
    Err("not built yet".into())
}
#[derive(clap::Args)]
pub struct ImportArgs {}
pub fn import(_: ImportArgs, _: Output) -> Outcome {
    Err("not built yet".into())
}
#[derive(clap::Args)]
pub struct ExportArgs {}
pub fn export(_: ExportArgs, _: Output) -> Outcome {
    Err("not built yet".into())
}
