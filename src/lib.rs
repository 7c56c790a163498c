//! Parlour: game night at home. This library offers the two programs' entry points and no more.

mod art;
mod cli;
mod computer;
mod crash;
mod faces;
mod id;
mod mystery;
mod phones;
mod scramble;
mod series;
mod sheets;
mod split;
mod store;
mod table;
#[cfg(feature = "test-support")]
#[doc(hidden)]
pub mod test_support;
mod text;
mod ui;
mod version;

use std::process::ExitCode;

/// Runs `parlour-cli` with this process's arguments.
pub fn run_cli() -> ExitCode {
    cli::main()
}

/// Runs `parlour`, the window, with this process's arguments.
pub fn run_window() -> ExitCode {
    ui::main()
}
