//! Ids, text helpers, scrambling and format versions.

pub mod id;
pub mod scramble;
pub mod text;
pub mod version;
