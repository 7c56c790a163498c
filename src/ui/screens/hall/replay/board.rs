//! Both trays of a past game of Mystery Faces, with the cards in the open.

use crate::faces::mask::Faces;
use crate::games::mystery::replay::BoardReplay;
use crate::games::mystery::{BySide, Side};
use crate::series::player::Player;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::face_grid::FaceGrid;
use crate::ui::widgets::{card, tray};

pub fn ui(ui: &mut Ui, body: Rect, sides: &BySide<Player>, replay: &BoardReplay, step: usize) {
    let (scene, cast) = (&replay.steps[step], &replay.cast);
    for (side, rect) in Side::BOTH.into_iter().zip(layout::columns::<2>(body, space::PAD)) {
        let (player, is_acting) = (&sides[side], scene.side == Some(side));
        let mut parts =
            tray::paint(ui, rect, player, &avatar::AvatarGroup::of([player]), is_acting, 0.0);
        let sought = replay.hands[side.other()];
        for face in sought.faces().iter() {
            card::paint(ui, card::fit(parts.head.cut_right(parts.head.height())), &cast[face]);
        }
        tray::ink(say!(replay_looking_for)).paint_right(ui, &mut parts.head);
        let (name, count) = (&player.name, (cast.all() - scene.down[side]).len());
        let spoken = say!(replay_board, name, sought = sought.names(cast), count);
        access::label(ui, parts.head, &spoken);
        let (lit, colour) =
            (if is_acting { scene.lit } else { Faces::NONE }, avatar::colour_of(player));
        layout::column(ui, side, parts.well, |ui| {
            let grid =
                FaceGrid { lit, ..FaceGrid::new(ui.scope_id(), cast, scene.down[side], colour) };
            grid.ui(ui, parts.well);
        });
    }
}
