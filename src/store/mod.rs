//! Files: safe writes, migrations, libraries, the trash and backups.

pub mod auto_saved;
pub mod backup;
mod conflict;
pub mod disk;
pub mod document;
pub mod error;
pub mod folder;
pub mod library;
pub mod lock;
mod merge;
pub mod migrate;
pub mod own_file;
pub mod packs;
pub mod pictures;
pub mod printing;
pub mod repair;
pub mod roster;
pub mod saves;
pub mod sets;
pub mod settings;
pub mod sheets;
mod source;
#[cfg(test)]
mod tests;
pub mod trash;
pub mod writer;
