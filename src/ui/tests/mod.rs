//! The real screens, played by label with no display.

pub mod driver;
