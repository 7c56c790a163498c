//! Parlour: game night at home. This library offers the two programs' entry points and no more.

mod art;
mod base;
mod cli;
mod faces;
mod games;
mod import;
mod phones;
mod series;
mod sheets;
mod store;
mod table;
#[cfg(feature = "test-support")]
#[doc(hidden)]
pub mod test_support;
mod ui;
mod words;

use std::process::ExitCode;

/// Runs `parlour-cli` with this process's arguments.
pub fn run_cli() -> ExitCode {
    cli::main()
}

/// Runs `parlour`, the window, with this process's arguments.
pub fn run_window() -> ExitCode {
    import::reader::run_if_asked().unwrap_or_else(ui::main)
}
