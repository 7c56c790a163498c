//! The score keeper, large.

use crate::series::USUAL_TARGET;
use crate::series::standings::{Standing, Standings};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::score_keeper;

const MOST_IN_ONE_COLUMN: usize = 12;
const LOWEST_LANE: f32 = 40.0;
const TALLEST_LANE: f32 = 150.0;

pub fn ui(ui: &mut Ui, rect: Rect, standings: &Standings) {
    let mut room = layout::panel(ui, rect);
    let most = standings.leaders().first().map_or(0, |row| row.wins);
    layout::top(ui, "goal", &mut room, |ui| {
        ui.add(Text::heading(standings.goal_heading()).centred())
    });
    let count = standings.rows.len();
    let columns = if count > MOST_IN_ONE_COLUMN { 2 } else { 1 };
    let height =
        (room.height() / count.div_ceil(columns) as f32).clamp(LOWEST_LANE, TALLEST_LANE).floor();
    let holes = usize::from(standings.target.unwrap_or(USUAL_TARGET)).max(most);
    layout::scroll(ui, "race", room, |ui| {
        let tall = height * count.div_ceil(columns) as f32;
        let grid = layout::strip(ui, tall.max(room.height() - 1.0));
        let grid = Rect::from_center_size(grid.center(), vec2(grid.width(), tall));
        let rows = if columns > 1 { standings.ranked() } else { standings.rows.iter().collect() };
        for (at, row) in rows.into_iter().enumerate() {
            let cell = layout::cell(grid, columns, height, 0.0, at);
            lane(ui, cell, Id::unique(("race", standings.id)), row, holes);
        }
    });
}

/// One player's part, drawn in proportion to its height.
fn lane(ui: &mut Ui, rect: Rect, id: Id, row: &Standing, holes: usize) {
    let height = rect.height();
    let ground = rect.shrink(height * 0.06);
    ui.painter().rect_filled(ground, size::ROUND_BUTTON, colour::WELL);
    access::label(ui, ground, &row.words());
    let mut line = ground.shrink2(vec2(size::GAP, height * 0.07));
    avatar::paint(ui, line.cut_left(line.height()), &row.player);
    line.cut_left(height * 0.15);
    let text_size = (height * 0.3).clamp(size::BODY, 34.0);
    let wins = Text::title(row.wins.to_string()).size(text_size);
    wins.paint(ui, line.cut_right(text_size * 1.6), Align2::CENTER_CENTER);
    let pegs = line.cut_right(line.width() * 0.55).shrink2(vec2(size::TIGHT, line.height() * 0.14));
    score_keeper::pegs(ui, pegs, id, row, holes);
    let name = if row.left {
        Text::title(say!(lobby_player_left, name = row.player.name)).colour(colour::SOFT)
    } else {
        Text::title(&row.player.name).colour(avatar::colour_of(&row.player))
    };
    name.size(text_size).lines(2).paint(ui, line, Align2::LEFT_CENTER);
}
