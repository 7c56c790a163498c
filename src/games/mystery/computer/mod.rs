//! The odds, the opponents and the coach. They are handed a view, never a game.

mod aim;
mod candidates;
mod choice;
pub mod coach;
pub mod duel;
pub mod odds;
mod player;
mod pointing;
pub mod rating;
mod suspects;
#[cfg(test)]
pub mod tests;

pub use player::next_move;
