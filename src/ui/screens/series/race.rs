//! The race to the crown: a track for each player, and their face as the peg.

use std::collections::BTreeSet;

use crate::base::id::PlayerId;
use crate::series::USUAL_TARGET;
use crate::series::standings::{Standing, Standings};
use crate::ui::screens::prelude::*;

const MOST_IN_A_COLUMN: usize = 10;
const LEAST_NAME_WIDTH: f32 = 92.0;

pub fn ui(ui: &mut Ui, rect: Rect, standings: &Standings, away: &BTreeSet<PlayerId>) {
    let mut inside = layout::panel(ui, rect).shrink2(vec2(space::GAP, 0.0));
    let mut head = inside.cut_top(height::TITLE);
    if standings.target.is_some() {
        let middle = head.cut_right(avatar_size::LARGE).center() + vec2(0.0, height::TITLE);
        avatar::crown(ui, Rect::from_center_size(middle, Vec2::splat(avatar_size::HUGE)));
    }
    let heading = standings.goal_heading();
    access::announce(ui, "race", &heading);
    let ink = if standings.match_point().is_some() { colour::GOLD } else { colour::TEXT };
    Text::title(heading).colour(ink).lines(1).paint(ui, head, Align2::LEFT_CENTER);

    let most = standings.leaders().first().map_or(0, |row| row.wins);
    let holes = standings.holes().unwrap_or(most.max(USUAL_TARGET.into()));
    let columns = standings.rows.len().div_ceil(MOST_IN_A_COLUMN).clamp(1, 4);
    let lines = standings.rows.len().div_ceil(columns) as f32;
    let height = (inside.height() / lines).clamp(height::LABEL, height::LANE).floor();
    let rows = if columns > 1 { standings.ranked() } else { standings.rows.iter().collect() };
    layout::scroll(ui, "race", inside, |ui| {
        let grid = layout::strip(ui, (height * lines).max(inside.height() - 1.0));
        let grid = Rect::from_center_size(grid.center(), vec2(grid.width(), height * lines));
        for (at, row) in rows.into_iter().enumerate() {
            let id = Id::unique(("race", standings.id, row.player.id));
            let mut cell = layout::cell(grid, columns, height, 0.0, at);
            if (at + 1) % columns != 0 {
                cell.cut_right(space::PAD);
            }
            lane(ui, cell, id, row, holes, away.contains(&row.player.id));
        }
    });
}

fn lane(ui: &mut Ui, mut rect: Rect, id: Id, row: &Standing, holes: usize, is_away: bool) {
    access::label(ui, rect, &row.words());
    let (height, own) = (rect.height(), avatar::colour_of(&row.player));
    let name = match row.left {
        true => Text::title(say!(lobby_player_left, name = row.player.name)).colour(colour::SOFT),
        false if is_away => {
            Text::title(say!(lobby_player_away, name = row.player.name)).colour(colour::SOFT)
        }
        false => Text::title(&row.player.name).colour(own),
    };
    let names = rect.cut_left((rect.width() * 0.19).max(LEAST_NAME_WIDTH));
    let text_size =
        (height * 0.42).min(names.width() / 5.5).clamp(font_size::SMALL, font_size::TITLE).round();
    name.size(text_size).lines(2).paint(ui, names, Align2::LEFT_CENTER);
    // Any larger, and the reigning Champion's crown would touch the face above.
    let face = (height * 0.84).min(avatar_size::HUGE);
    let track = rect.shrink2(vec2(face / 2.0 + space::TIGHT, 0.0));
    let hole = |at: f32| track.lerp_inside(vec2(at / holes as f32, 0.5));
    let won = motion::follow(ui.ctx(), id, row.wins as f32, 2.0 * motion::SLIDE);
    let (painter, radius) = (ui.painter(), (face * 0.19).min(track.width() / holes as f32 * 0.4));
    for (to, fill) in [(holes as f32, colour::CONTROL), (won, own)] {
        let bar = Rect::from_two_pos(hole(0.0), hole(to)).expand(radius * 0.6);
        painter.rect_filled(bar, radius, fill);
    }
    for at in 1..=holes {
        let edge = if at == holes { colour::GOLD } else { colour::LINE };
        let (fill, edge) = if at as f32 <= won { (own, own) } else { (colour::PANEL, edge) };
        painter.circle(hole(at as f32), radius, fill, (stroke::EDGE, edge));
    }
    avatar::paint(ui, Rect::from_center_size(hole(won), Vec2::splat(face)), &row.player);
}
