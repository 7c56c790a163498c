//! Mystery Faces and its Challenge: the deal, questions, deduction and views.

pub mod computer;
mod deduction;
mod game;
mod hand;
mod moves;
mod question;
mod rules;
mod side;
mod tell;
#[cfg(test)]
pub mod tests;
mod view;

pub use deduction::{Clue, Deduction};
pub use game::Game;
pub use hand::Hand;
pub use moves::{Move, Refusal};
pub use question::{MAX_OWN_WORDS, Question, Topic};
pub use rules::{Level, Rules, Variant};
pub use side::{BySide, Side};
pub use view::{Ending, How, Line, Said, Slip, Stage, View};
