//! Three-Way Split: questions, votes, scoring and views.

pub mod draw;
mod game;
mod moves;
pub mod pack;
pub mod question;
pub mod replay;
pub mod score;
pub mod show;
pub mod tell;
#[cfg(test)]
pub mod tests;
mod view;

pub use game::Game;
pub use moves::{MAX_PLAYERS, MAX_ROUNDS, Move, Refusal, Rules, Voting};
pub use view::{Ballot, Poll, Row, Scored, Seat, Stage, View};
