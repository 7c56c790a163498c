//! Every turn of the game, to choose from.

use super::{Study, paint_mistake};
use crate::games::mystery::computer::coach::Turn;
use crate::ui::screens::prelude::*;

/// Returns the turn that was pressed, or that the keyboard has moved to.
pub fn ui(ui: &mut Ui, study: &Study<'_>) -> Option<usize> {
    let mut inside = layout::panel(ui, ui.max_rect());
    Text::caption(say!(review_turns)).put_top(ui, &mut inside);
    layout::scroll(ui, "list", inside.expand2(vec2(space::TIGHT, 0.0)), |ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        let mut chosen = None;
        for (at, turn) in study.review.turns.iter().enumerate() {
            if row(ui, study, at, turn) {
                chosen = Some(at);
            }
        }
        chosen
    })
}

fn row(ui: &mut Ui, study: &Study<'_>, at: usize, turn: &Turn) -> bool {
    let (rect, is_chosen) = (layout::strip(ui, height::BUTTON), at == study.chosen);
    let (said, answer) = turn.played.brief(&study.review.end.cast);
    let (number, name, played) = (at + 1, study.name(turn.side), format!("{said} {answer}"));
    let spoken = match turn.better {
        Some(_) => say!(review_turn_mistake, number, name, played = played.trim_end()),
        None => say!(review_turn, number, name, played = played.trim_end()),
    };
    let tile = match is_chosen {
        true => Tile::new(&spoken, colour::CONTROL).hovered(colour::CONTROL),
        false => Tile::new(&spoken, Color32::TRANSPARENT).hovered(colour::WELL),
    };
    let response = tile.selected(is_chosen).put(ui, rect, ui.scope_id().with(at));
    // Once for each choice, so that the list can still be scrolled away from it.
    let followed = ui.scope_id().with("followed");
    if is_chosen && ui.data(|data| data.get_temp(followed)) != Some(at) {
        ui.data_mut(|data| data.insert_temp(followed, at));
        response.scroll_to_me(None);
    }
    let mut inside = rect.shrink2(vec2(space::GAP, space::TIGHT));
    Text::small(number.to_string()).paint(ui, inside.cut_left(width::MARK), Align2::LEFT_CENTER);
    let face = inside.cut_left(avatar_size::SMALL).shrink(space::TIGHT);
    avatar::paint(ui, face, study.players[turn.side]);
    Text::strong(answer).size(font_size::SMALL).paint_right(ui, &mut inside);
    if turn.better.is_some() {
        paint_mistake(ui, inside.cut_right(width::MARK).center());
    }
    Text::body(&said).size(font_size::SMALL).paint(ui, inside, Align2::LEFT_CENTER);
    response.clicked() || response.gained_focus()
}
