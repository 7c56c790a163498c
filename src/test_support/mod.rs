//! What tests, benchmarks and examples need from inside the crate. Not a stable interface.

#[cfg(test)]
pub mod clock;
pub mod computer;
pub mod display;
pub mod frames;
mod intake;
pub mod phones;
pub mod scenes;
pub mod sets;
