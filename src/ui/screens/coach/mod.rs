//! The coach: a chance of winning, a hint, and a review.

mod live;
mod meter;
mod review;
#[cfg(test)]
mod tests;

use crate::games::mystery::BySide;
use crate::series::player::Player;
use crate::ui::screens::prelude::*;
pub use live::{Coach, Suggestion};
pub use review::ReviewScreen;

/// Opens the review of the game that has just ended.
pub fn open_review(app: &mut App, players: BySide<&Player>) {
    let game = app.table.view().and_then(|table| Some(table.game.as_ref()?.id));
    if let Some(record) = game.and_then(|id| app.table.record(id)) {
        app.open(ReviewScreen::new(&app.ctx, record, players));
    }
}
