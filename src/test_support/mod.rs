//! What tests, benchmarks and examples need from inside the crate. Not a stable interface.

pub mod computer;
pub mod phones;
pub mod sets;
