//! For each player, the move that cost them most.

use super::Study;
use crate::games::mystery::Side;
use crate::games::mystery::computer::coach::percent;
use crate::ui::screens::prelude::*;

pub const HEIGHT: f32 = 78.0;

/// Returns the turn that was pressed.
pub fn ui(ui: &mut Ui, study: &Study<'_>) -> Option<usize> {
    let halves = layout::columns::<2>(ui.max_rect(), space::GAP);
    let ours = card(ui, halves[0], study, study.hero);
    let theirs = card(ui, halves[1], study, study.hero.other());
    ours.or(theirs)
}

fn card(ui: &mut Ui, rect: Rect, study: &Study<'_>, side: Side) -> Option<usize> {
    let (name, costliest) = (study.name(side), study.review.costliest(side));
    let (title, words) = match costliest.map(|at| (at, &study.review.turns[at])) {
        Some((at, turn)) => {
            let [from, to] = turn.mistake_for(side).unwrap_or_default().map(percent);
            let said = turn.played.brief(&study.review.end.cast).0;
            (say!(review_costliest, name), say!(review_cost, number = at + 1, from, to, said))
        }
        None => clean_sheet(study, side),
    };
    let spoken = format!("{title}. {words}");
    let pressed = if costliest.is_some() {
        let tile = Tile::new(&spoken, colour::PANEL).hovered(colour::WELL).radius(radius::PANEL);
        tile.put(ui, rect, ui.scope_id().with(side)).clicked()
    } else {
        layout::panel(ui, rect);
        access::label(ui, rect, &spoken);
        false
    };
    let mut inside = rect.shrink(space::GAP);
    avatar::paint_left(ui, &mut inside, avatar_size::MEDIUM, Some(study.players[side]));
    let title = Text::strong(title).colour(study.colour(side)).lines(1);
    title.paint(ui, inside.cut_top(height::LINE), Align2::LEFT_CENTER);
    Text::body(words).size(font_size::SMALL).paint(ui, inside, Align2::LEFT_CENTER);
    costliest.filter(|_| pressed)
}

fn clean_sheet(study: &Study<'_>, side: Side) -> (String, String) {
    let (name, review) = (study.name(side), study.review);
    let own = || review.turns.iter().filter(|turn| turn.side == side);
    if own().all(|turn| turn.chance.is_none()) {
        return (name.into(), say!(review_no_move).into());
    }
    let won = review.end.ending().is_some_and(|ending| ending.winner == side);
    let words = match won {
        true => say!(review_earned),
        false if own().any(|turn| turn.chance.is_none()) => say!(review_none_seen),
        false => say!(review_unlucky),
    };
    (say!(review_no_mistake, name), words.into())
}
