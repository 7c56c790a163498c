//! RON files: versions, safe writes, the data folder and shared sets.

pub mod backup;
pub mod disk;
pub mod document;
pub mod error;
pub mod folder;
pub mod lock;
pub mod migrate;
pub mod packs;
pub mod printing;
pub mod roster;
pub mod saves;
pub mod sets;
pub mod settings;
mod source;
pub mod sheets;
#[cfg(test)]
mod tests;
pub mod writer;
