//! The score keeper, large.

use crate::series::USUAL_TARGET;
use crate::series::standings::Standings;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::score_keeper;

pub fn ui(ui: &mut Ui, rect: Rect, standings: &Standings) {
    let mut room = layout::panel(ui, rect);
    let most = standings.leaders().first().map_or(0, |row| row.wins);
    let goal = match standings.needed() {
        Some(needed) if most >= needed => "Level on top: play on until one leads alone".into(),
        _ => crate::base::text::capitalised(&standings.goal()),
    };
    Text::heading(goal).put(ui, room.cut_top(44.0), Align2::CENTER_TOP);
    let count = standings.rows.len();
    let columns = if count > 12 { 2 } else { 1 };
    let height = (room.height() / count.div_ceil(columns) as f32).clamp(40.0, 150.0).floor();
    let holes = usize::from(standings.target.unwrap_or(USUAL_TARGET)).max(most);
    layout::scroll(ui, "race", room, |ui| {
        let tall = height * count.div_ceil(columns) as f32;
        let grid = layout::strip(ui, tall.max(room.height() - 1.0));
        let grid = Rect::from_center_size(grid.center(), vec2(grid.width(), tall));
        let rows = if columns > 1 { standings.ranked() } else { standings.rows.iter().collect() };
        for (at, row) in rows.into_iter().enumerate() {
            let cell = layout::cell(grid, columns, height, 0.0, at).shrink(height * 0.06);
            ui.painter().rect_filled(cell, size::ROUND_BUTTON, colour::WELL);
            access::label(ui, cell, &score_keeper::words(row));
            let mut line = cell.shrink2(vec2(size::GAP, height * 0.07));
            avatar::paint(ui, line.cut_left(line.height()), &row.player);
            line.cut_left(height * 0.15);
            let text_size = (height * 0.3).clamp(size::BODY, 34.0);
            let wins = Text::title(row.wins.to_string()).size(text_size);
            wins.paint(ui, line.cut_right(text_size * 1.6), Align2::CENTER_CENTER);
            let pegs = line.cut_right(line.width() * 0.55).shrink2(vec2(4.0, line.height() * 0.14));
            score_keeper::pegs(ui, pegs, Id::unique(("race", standings.id)), row, holes);
            let name = format!("{}{}", row.player.name, if row.left { " (left)" } else { "" });
            let ink = if row.left { colour::SOFT } else { avatar::colour_of(&row.player) };
            Text::title(name).size(text_size).colour(ink).lines(2).paint(
                ui,
                line,
                Align2::LEFT_CENTER,
            );
        }
    });
}
