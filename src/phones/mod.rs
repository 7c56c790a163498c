//! Phones as private hands: the page, its socket, and who sits where.
//!
//! A [`Room`] knows the phones and their seats, and a [`Server`] opens it to the network. Moves go
//! to the same table as the window's, and each phone is sent a scene made from its own seat's view.

mod allowance;
mod keys;
pub mod limits;
mod message;
pub mod network;
mod page;
mod picture;
mod question;
mod room;
mod saved;
mod scene;
mod server;
mod session;
#[cfg(test)]
pub mod tests;

pub use room::{Arrival, Guest, PhoneNumber, Room};
pub use saved::Opened;
#[cfg(test)]
pub use saved::SavedRoom;
pub use server::{CannotServe, Server, listen};
