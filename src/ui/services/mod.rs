//! Work beside the window's thread: tasks, pictures and sound.

pub mod pictures;
pub mod sound;
pub mod task;
