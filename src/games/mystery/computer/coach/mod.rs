//! The coach: the chance of winning, a hint, and a review. All come from public views.

mod hint;
mod outlook;
mod review;

pub use hint::{Advice, Hint};
pub use outlook::Outlook;
pub use review::{Played, Review, Turn};

/// "56%". Only a certainty reads as 0 or 100.
pub fn percent(chance: f64) -> String {
    let rounded = (100.0 * chance).round();
    let is_open = 0.0 < chance && chance < 1.0;
    let number = if is_open { rounded.clamp(1.0, 99.0) } else { rounded };
    crate::words::say!(coach_percent, number = number as u8)
}
