//! Every turn of the game, to choose from.

use super::{Study, paint_slip};
use crate::games::mystery::computer::coach::Turn;
use crate::ui::screens::prelude::*;

/// Returns the turn that was pressed, or that the keyboard has moved to.
pub fn ui(ui: &mut Ui, study: &Study<'_>) -> Option<usize> {
    let mut room = layout::panel(ui, ui.max_rect());
    Text::caption("Turn by turn").paint(ui, room.cut_top(26.0), Align2::LEFT_TOP);
    layout::scroll(ui, "list", room.expand2(vec2(6.0, 0.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let turns = study.review.turns.iter().enumerate();
        turns.filter_map(|(at, turn)| row(ui, study, at, turn).then_some(at)).max()
    })
}

fn row(ui: &mut Ui, study: &Study<'_>, at: usize, turn: &Turn) -> bool {
    let (rect, is_chosen) = (layout::strip(ui, 42.0), at == study.chosen);
    let response = ui.interact(rect, ui.scope_id().with(at), Sense::click());
    if is_chosen || response.hovered() {
        let fill = if is_chosen { colour::CONTROL } else { colour::WELL };
        ui.painter().rect_filled(rect, size::ROUND_BUTTON, fill);
    }
    // Once for each choice, so that the list can still be scrolled away from it.
    let followed = ui.scope_id().with("followed");
    if is_chosen && ui.data(|data| data.get_temp(followed)) != Some(at) {
        ui.data_mut(|data| data.insert_temp(followed, at));
        response.scroll_to_me(None);
    }
    let ((said, answer), name) = (study.brief(turn), study.name(turn.side));
    let mut inside = rect.shrink2(vec2(8.0, 2.0));
    Text::small((at + 1).to_string()).paint(ui, inside.cut_left(26.0), Align2::LEFT_CENTER);
    let face = Rect::from_center_size(inside.cut_left(30.0).center(), Vec2::splat(30.0));
    avatar::paint(ui, face, study.players[turn.side]);
    inside.cut_left(8.0);
    let used = Text::strong(answer).size(size::SMALL).paint(ui, inside, Align2::RIGHT_CENTER);
    inside.cut_right(used.width() + 6.0);
    if turn.better.is_some() {
        paint_slip(ui, inside.cut_right(24.0).center());
    }
    Text::body(&said).size(size::SMALL).paint(ui, inside, Align2::LEFT_CENTER);
    let flag = if turn.better.is_some() { " There was a better move." } else { "" };
    let outcome = format!("{said} {answer}");
    let spoken = format!("Turn {}, {name}: {}.{flag}", at + 1, outcome.trim_end());
    access::control(ui, &response, &spoken, Some(is_chosen), size::ROUND_BUTTON);
    response.clicked() || response.gained_focus()
}
