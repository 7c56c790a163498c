//! Mystery Faces and its Challenge: the deal, questions, deduction and views.

mod advice;
pub mod computer;
mod deduction;
mod game;
mod hand;
mod hunch;
mod little;
mod moves;
mod options;
mod question;
pub mod replay;
mod rules;
mod secrets;
mod side;
mod tell;
#[cfg(test)]
pub mod tests;
mod view;
mod wording;

pub use deduction::{Clue, Deduction};
pub use game::{Assist, Game};
pub use hand::Hand;
pub use hunch::{Deck, Hunch, ReadBack};
pub use little::{LittleStep, LittleTurn, TIME_TO_FLIP};
pub use moves::{Move, Refusal};
pub use options::Options;
pub use question::{MAX_OWN_WORDS, Question, Topic};
pub use rules::{Help, Level, Rules, Variant};
pub use secrets::{turning, turning_over};
pub use side::{BySide, Side};
pub use tell::{Tell, answer_word, spoken_answer};
pub use view::{Ending, How, LogLine, Misflip, Said, Stage, View};
