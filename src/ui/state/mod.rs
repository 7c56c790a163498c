//! What all screens share. It knows no screen.

pub mod app;
pub mod auto_saved;
pub mod notices;
pub mod phones;
pub mod shelf;
