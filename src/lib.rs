//! Parlour: game night at home. This library offers the two programs' entry points and no more.

mod art;
mod cli;
mod faces;
mod id;
mod scramble;
mod sheets;
mod split;
mod store;
mod text;
mod version;

use std::process::ExitCode;

/// Runs `parlour-cli` with this process's arguments.
pub fn run_cli() -> ExitCode {
    cli::main()
}
