//! Ids, hashes, text helpers, scrambling and format versions.

pub mod hash;
pub mod id;
pub mod scramble;
pub mod text;
pub mod version;
