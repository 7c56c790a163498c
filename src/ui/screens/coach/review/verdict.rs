//! For each player, the move that cost them most.

use super::Study;
use crate::games::mystery::Side;
use crate::games::mystery::computer::coach::percent;
use crate::ui::screens::prelude::*;

/// Returns the turn that was pressed.
pub fn ui(ui: &mut Ui, study: &Study<'_>) -> Option<usize> {
    let halves = layout::columns::<2>(ui.max_rect(), size::GAP);
    let cards = [study.hero, study.hero.other()].into_iter().zip(halves);
    cards.filter_map(|(side, rect)| card(ui, rect, study, side)).max()
}

fn card(ui: &mut Ui, rect: Rect, study: &Study<'_>, side: Side) -> Option<usize> {
    let (name, costliest) = (study.name(side), study.review.costliest(side));
    let (title, words) = match costliest.map(|at| (at, &study.review.turns[at])) {
        Some((at, turn)) => {
            let best = turn.better.as_ref().map_or(0.0, |better| better.chance);
            let (from, to) = (percent(best), percent(best - turn.cost()));
            let said = study.brief(turn).0;
            (format!("{name}’s costliest move"), format!("Turn {}, {from} → {to}: {said}", at + 1))
        }
        None => clean_sheet(study, side),
    };
    let spoken = format!("{title}. {}", words.replace('→', "down to"));
    let (mut fill, mut pressed) = (colour::PANEL, false);
    if costliest.is_some() {
        let response = ui.interact(rect, ui.scope_id().with(side), Sense::click());
        access::control(ui, &response, &spoken, None, size::ROUND_PANEL);
        pressed = response.clicked();
        fill = if response.hovered() { colour::WELL } else { fill };
    } else {
        access::label(ui, rect, &spoken);
    }
    ui.painter().rect_filled(rect, size::ROUND_PANEL, fill);
    let mut inside = rect.shrink2(vec2(12.0, 8.0));
    let face = Rect::from_center_size(inside.cut_left(48.0).center(), Vec2::splat(48.0));
    avatar::paint(ui, face, study.players[side]);
    inside.cut_left(size::GAP);
    let title = Text::strong(title).colour(study.colour(side)).lines(1);
    let words = Text::body(words).size(size::SMALL);
    let height = words.galley(ui, inside.width()).size().y + 22.0;
    inside.cut_top(((inside.height() - height) / 2.0).max(0.0));
    title.paint(ui, inside.cut_top(22.0), Align2::LEFT_CENTER);
    words.paint(ui, inside, Align2::LEFT_TOP);
    costliest.filter(|_| pressed)
}

fn clean_sheet(study: &Study<'_>, side: Side) -> (String, String) {
    let (name, review) = (study.name(side), study.review);
    let own = || review.turns.iter().filter(|turn| turn.side == side);
    if own().all(|turn| turn.chance.is_none()) {
        return (name.into(), "No move that the coach could judge.".into());
    }
    let won = review.end.ending().is_some_and(|ending| ending.winner == side);
    let words = match won {
        true => "A well-earned win.",
        false if own().any(|turn| turn.chance.is_none()) => "None that the coach could see.",
        false => "The luck went the other way.",
    };
    (format!("{name} made no slip"), words.into())
}
