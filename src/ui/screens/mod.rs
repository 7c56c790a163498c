//! The pages of the app, one struct each.

pub mod brought;
pub mod game;
mod game_menu;
pub mod hall;
pub mod home;
pub mod keys;
mod mystery;
mod name_entry;
pub mod packs;
mod player_editor;
mod players;
mod rules;
pub mod second_window;
mod series;
pub mod sets;
mod settings;
mod setup;
mod split;
mod tips;
