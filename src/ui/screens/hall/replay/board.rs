//! Both boards of a past game of Mystery Faces, with the cards in the open.

use crate::faces::mask::Faces;
use crate::games::mystery::Side;
use crate::games::mystery::replay::BoardReplay;
use crate::series::Series;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;
use crate::ui::widgets::face_grid::FaceGrid;

pub fn ui(
    ui: &mut Ui,
    room: Rect,
    series: &Series,
    seats: crate::games::mystery::BySide<crate::base::id::PlayerId>,
    replay: &BoardReplay,
    step: usize,
) {
    let (scene, cast) = (&replay.steps[step], &replay.cast);
    for (side, rect) in Side::BOTH.into_iter().zip(layout::columns::<2>(room, size::PAD)) {
        let Some(player) = series.player(seats[side]) else { continue };
        let (colour, is_acting) = (avatar::colour_of(player), scene.side == Some(side));
        let mut room =
            if is_acting { layout::edged_panel(ui, rect, colour) } else { layout::panel(ui, rect) };
        let mut top = room.cut_top(64.0);
        room.cut_top(size::GAP);
        let sought = replay.hands[side.other()];
        for face in sought.faces().iter() {
            card::paint(ui, card::fit(top.cut_right(58.0)), &cast[face]);
        }
        let label = top.cut_right(92.0).shrink2(vec2(6.0, 0.0));
        Text::small("Looking for").paint(ui, label, Align2::RIGHT_CENTER);
        let standing = format!("{} standing", (cast.all() - scene.down[side]).len());
        let words =
            format!("{} is looking for {}, with {standing}", player.name, sought.names(cast));
        access::label(ui, top, &words);
        super::super::row::paint(
            ui,
            top.shrink2(vec2(0.0, 6.0)),
            Some(player),
            &player.name,
            &standing,
        );

        let lit = if is_acting { scene.lit } else { Faces::NONE };
        layout::column(ui, side, room, |ui| {
            FaceGrid { id: ui.scope_id(), cast, down: scene.down[side], lit, colour }.ui(ui, room);
        });
    }
}
