//! The top three places, with everybody who shares one.

use super::Scene;
use crate::base::text;
use crate::games::split::Row;
use crate::ui::screens::game;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::confetti;
use crate::words;

pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
    let mut room = ui.max_rect();
    let leaders = scene.view.leaders();
    let names = words::all_of(leaders.iter().map(|&id| scene.name(id)));
    let title = format!("{names} {}!", if leaders.len() == 1 { "wins" } else { "share the win" });
    access::announce(ui, "turn", &format!("Game over. {title}"));
    Text::title(title).size(size::HERO).colour(colour::GOLD).put(
        ui,
        room.cut_top(96.0),
        Align2::CENTER_CENTER,
    );
    layout::row_back(ui, "ways on", room.cut_bottom(size::BUTTON), |ui| {
        game::ways_on(ui, app, scene.table)
    });
    room.cut_bottom(size::PAD);
    let rows = scene.view.scoreboard();
    let [second, first, third] = layout::columns(layout::centre(room, 820.0), size::GAP);
    let steps = [
        (first, 0.42, colour::GOLD),
        (second, 0.31, colour::SILVER),
        (third, 0.22, colour::BRONZE),
    ];
    let risen = motion::settle(motion::elapsed(ui.ctx(), ui.scope_id().with("rise"), 0.7) / 0.7);
    for (level, (mut spot, height, metal)) in rows.chunk_by(|a, b| a.rank == b.rank).zip(steps) {
        let mut step = spot.cut_bottom(room.height() * height * (0.5 + 0.5 * risen));
        let round = egui::CornerRadius { nw: 16, ne: 16, sw: 4, se: 4 };
        ui.painter().rect_filled(step, round, metal);
        step = Rect::from_center_size(step.center(), vec2(step.width(), step.height().min(96.0)));
        let points = Text::lead(text::count(level[0].points as usize, "point")).colour(colour::INK);
        points.paint(ui, step.cut_bottom(28.0), Align2::CENTER_TOP);
        let rank = Text::title(level[0].rank.to_string()).size(size::HERO).colour(colour::INK);
        rank.paint(ui, step, Align2::CENTER_CENTER);
        stand(ui, spot, scene, level);
    }
    confetti::paint(ui, ui.max_rect(), ui.scope_id().with("cheer"), 90);
}

/// Stands the players who share a place on top of its step.
fn stand(ui: &mut Ui, spot: Rect, scene: &Scene<'_>, level: &[Row]) {
    let columns = (level.len() as f32).sqrt().ceil() as usize;
    let lines = level.len().div_ceil(columns);
    let height =
        (spot.width() / columns as f32 * 1.2).min(spot.height() * 0.82 / lines as f32).min(200.0);
    let grid = spot.with_min_y(spot.bottom() - height * lines as f32);
    for (at, row) in level.iter().enumerate() {
        let player = scene.table.player(row.player);
        // The full lines are at the bottom.
        let mut cell = layout::cell(grid, columns, height, 0.0, at + lines * columns - level.len());
        access::label(ui, cell, &format!("Place {}: {}", row.rank, player.name));
        let name = Text::heading(&player.name).size((height * 0.15).clamp(11.0, size::HEADING));
        name.lines(1).paint(ui, cell.cut_bottom(height * 0.24), Align2::CENTER_CENTER);
        avatar::paint(ui, cell.shrink(2.0), player);
        if row.rank == 1 && lines == 1 {
            avatar::crown(ui, cell.shrink(2.0));
        }
    }
}
