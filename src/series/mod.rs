//! Players, the games that they played, the score keeper and the Champion.

mod active;
mod command;
pub mod house;
mod live;
mod merge;
pub mod pairing;
pub mod player;
pub mod record;
pub mod records;
mod refusal;
mod save;
mod seats;
pub mod standings;
mod tell;
#[cfg(test)]
pub mod tests;
mod view;

pub use active::ActiveSeries;
pub use command::Command;
pub use live::{Action, Actor, Live, Sent};
pub use merge::SeriesKey;
pub use refusal::Refusal;
pub use save::{MAX_TARGET, MAX_TITLE, Member, Series, USUAL_TARGET};
pub use seats::Seats;
pub use view::{GameView, Private};
