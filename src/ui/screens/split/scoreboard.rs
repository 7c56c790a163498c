//! Everybody's points, the most first.

use super::Scene;
use crate::base::text;
use crate::games::split::{Row, Scored};
use crate::ui::screens::prelude::*;

pub const MOST_IN_ONE_COLUMN: usize = 16;

/// With `latest`, each row also shows what that question earned.
pub fn ui(ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>, latest: Option<&Scored>) {
    Text::caption("Scores").put(ui, rect.cut_top(24.0), Align2::LEFT_TOP);
    let rows = scene.view.scoreboard();
    let columns = if rows.len() > MOST_IN_ONE_COLUMN { 2 } else { 1 };
    let per_column = rows.len().div_ceil(columns);
    let height = (rect.height() / per_column as f32).clamp(18.0, 66.0).floor();
    layout::scroll(ui, "scores", rect, |ui| {
        let grid = layout::strip(ui, height * per_column as f32);
        for (at, row) in rows.iter().enumerate() {
            let (column, line) = (at / per_column, (at % per_column) as f32);
            // Rows slide past one another within a column, and jump between columns.
            let line = motion::follow(
                ui.ctx(),
                Id::unique((scene.game.id, row.player, column)),
                line,
                motion::SLIDE,
            );
            let cell = layout::cell(grid, columns, height, size::PAD, column);
            let gained = latest.map_or(0, |scored| scored.points(row.player));
            paint(ui, cell.translate(vec2(0.0, line * height)), scene, row, gained);
        }
    });
}

fn paint(ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>, row: &Row, gained: u32) {
    let player = scene.table.player(row.player);
    let out = scene.view.seat(row.player).is_some_and(|seat| !seat.present);
    let name = format!("{}{}", player.name, if out { " (out)" } else { "" });
    access::label(ui, rect, &format!("{name}: {}", text::count(row.points as usize, "point")));
    let narrow = rect.width() < 200.0;
    let text_size = if narrow { 13.0 } else { (rect.height() * 0.45).clamp(size::SMALL, 18.0) };
    let rank = Text::small(row.rank.to_string()).size(text_size - 2.0);
    if !scene.view.scored.is_empty() {
        rank.paint(ui, rect.cut_left(if narrow { 18.0 } else { 22.0 }), Align2::LEFT_CENTER);
    }
    if !narrow {
        avatar::paint(ui, rect.cut_left((rect.height() - 4.0).min(46.0)), player);
        rect.cut_left(size::GAP);
    }
    let points = Text::heading(row.points.to_string()).size(if narrow {
        text_size
    } else {
        text_size * 1.3
    });
    let width = points.width(ui).max(text_size * 1.8) + 4.0;
    points.paint(ui, rect.cut_right(width), Align2::RIGHT_CENTER);
    if gained > 0 {
        let gain = Text::strong(format!("+{gained}")).size(text_size - 2.0).colour(colour::GOLD);
        gain.paint(ui, rect.cut_right(text_size * 2.0), Align2::RIGHT_CENTER);
    }
    let ink = if out { colour::SOFT } else { colour::TEXT };
    Text::strong(name).size(text_size).colour(ink).lines(2).paint(ui, rect, Align2::LEFT_CENTER);
}
