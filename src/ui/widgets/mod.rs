//! The parts that screens are made of.

pub mod access;
pub mod answers;
pub mod avatar;
mod bidi;
pub mod button;
pub mod card;
pub mod confetti;
pub mod controls;
pub mod dialog;
pub mod face_grid;
pub mod layout;
pub mod list;
pub mod poll_cards;
pub mod poll_panel;
pub mod reveal;
pub mod score_keeper;
pub mod text;
pub mod top_bar;
