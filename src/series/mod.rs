//! Players, the games that they played, the score keeper and the Champion.

pub mod house;
mod live;
mod order;
pub mod pairing;
pub mod player;
pub mod record;
pub mod records;
mod refusal;
mod save;
mod seats;
mod sitting;
pub mod standings;
mod tell;
#[cfg(test)]
pub mod tests;
mod view;

pub use live::{Action, Actor, Live, Sent};
pub use order::Order;
pub use refusal::Refusal;
pub use save::{MAX_TARGET, MAX_TITLE, Member, Series, USUAL_TARGET};
pub use seats::Seats;
pub use sitting::Sitting;
pub use view::{GameView, Private};
