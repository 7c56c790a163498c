//! RON files: versions, safe writes, the data folder and shared sets.

pub mod disk;
pub mod document;
pub mod error;
pub mod folder;
pub mod lock;
pub mod packs;
pub mod sets;
pub mod writer;
