//! One level against another, through the real rules.

use std::sync::Arc;

use rand::Rng;

use super::next_move;
use crate::faces::cast::Cast;
use crate::games::Edition;
use crate::games::mystery::{BySide, Game, Level, Refusal, Rules, Side};

/// Deals a game and plays it to its end. Returns the winner.
pub fn play(
    cast: &Arc<Cast>,
    rules: Rules,
    levels: BySide<Level>,
    rng: &mut impl Rng,
) -> Result<Side, Refusal> {
    let mut game = Game::new(Edition::LATEST, cast.clone(), rules, rules.deal(cast.all(), rng))?;
    while let Some(side) = game.view().waiting_for() {
        let action = next_move(levels[side], game.view(), side, game.hand(side), rng);
        game.apply(side, &action.ok_or(Refusal::NotNow)?)?;
    }
    Ok(game.view().ending().ok_or(Refusal::NotNow)?.winner)
}
