//! Both boards of a past game of Mystery Faces, with the cards in the open.

use crate::base::id::PlayerId;
use crate::faces::mask::Faces;
use crate::games::mystery::replay::BoardReplay;
use crate::games::mystery::{BySide, Side};
use crate::series::Series;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;
use crate::ui::widgets::face_grid::FaceGrid;

pub fn ui(
    ui: &mut Ui,
    room: Rect,
    series: &Series,
    seats: BySide<PlayerId>,
    replay: &BoardReplay,
    step: usize,
) {
    let (scene, cast) = (&replay.steps[step], &replay.cast);
    for (side, rect) in Side::BOTH.into_iter().zip(layout::columns::<2>(room, size::PAD)) {
        let Some(player) = series.player(seats[side]) else { continue };
        let (colour, is_acting) = (avatar::colour_of(player), scene.side == Some(side));
        let mut room =
            if is_acting { layout::edged_panel(ui, rect, colour) } else { layout::panel(ui, rect) };
        let mut top = room.cut_top(size::TOP_BAR);
        room.cut_top(size::GAP);
        let sought = replay.hands[side.other()];
        for face in sought.faces().iter() {
            card::paint(ui, card::fit(top.cut_right(top.height())), &cast[face]);
        }
        Text::small(say!(replay_looking_for)).paint_right(ui, &mut top);
        let (name, count) = (&player.name, (cast.all() - scene.down[side]).len());
        access::label(ui, top, &say!(replay_board, name, sought = sought.names(cast), count));
        let top = top.shrink2(vec2(0.0, size::GAP));
        super::super::row::paint(ui, top, Some(player), name, &say!(replay_standing, count));
        let lit = if is_acting { scene.lit } else { Faces::NONE };
        layout::column(ui, side, room, |ui| {
            FaceGrid { id: ui.scope_id(), cast, down: scene.down[side], lit, colour }.ui(ui, room);
        });
    }
}
