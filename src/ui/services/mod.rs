//! Work beside the window's thread: tasks, files, pictures and sound.

pub mod awake;
pub mod files;
pub mod pictures;
pub mod sound;
pub mod task;
pub mod voice;
