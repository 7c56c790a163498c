//! The window.

mod screens;
mod services;
mod shell;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

#[cfg(feature = "test-support")]
pub use services::task::Work;
pub use shell::launch::main;
#[cfg(feature = "test-support")]
pub use shell::{Options, Shell};
