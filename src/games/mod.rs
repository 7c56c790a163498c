//! The two games. Each holds its own rules, and its `tell`: what to say about a view.

pub mod mystery;
pub mod split;
