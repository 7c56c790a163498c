//! Everybody's points in a game of Three-Way Split, the most first.

use crate::games::split::tell;
use crate::series::player::Player;
use crate::ui::widgets::prelude::*;

const MOST_IN_ONE_COLUMN: usize = 16;
/// The least and the most.
const ROW_HEIGHT: (f32, f32) = (19.0, 62.0);

pub struct Score<'a> {
    pub player: &'a Player,
    /// `None` before anybody has scored.
    pub rank: Option<usize>,
    pub points: u32,
    /// What the latest question earned.
    pub gained: u32,
}

/// `id` tells one game's rows from another's as they slide.
pub fn ui(ui: &mut Ui, mut rect: Rect, id: Id, scores: &[Score<'_>]) {
    Text::caption(say!(split_scores)).put_top(ui, &mut rect);
    let columns = if scores.len() > MOST_IN_ONE_COLUMN { 2 } else { 1 };
    let per_column = scores.len().div_ceil(columns).max(1);
    let height = (rect.height() / per_column as f32).clamp(ROW_HEIGHT.0, ROW_HEIGHT.1).floor();
    layout::scroll(ui, "scores", rect, |ui| {
        let grid = layout::strip(ui, height * per_column as f32);
        for (at, score) in scores.iter().enumerate() {
            let (column, line) = (at / per_column, (at % per_column) as f32);
            // Rows slide past one another within a column, and jump between columns.
            let line =
                motion::follow(ui.ctx(), id.with((score.player.id, column)), line, motion::SLIDE);
            let cell = layout::cell(grid, columns, height, space::PAD, column);
            paint(ui, cell.translate(vec2(0.0, line * height)), score, columns > 1);
        }
    });
}

fn paint(ui: &mut Ui, mut rect: Rect, score: &Score<'_>, is_narrow: bool) {
    let &Score { player, rank, points, gained } = score;
    let name = &player.name;
    access::label(ui, rect, &format!("{name}: {}", tell::points(points)));
    let text_size = if is_narrow {
        font_size::CAPTION
    } else {
        (rect.height() * 0.45).clamp(font_size::SMALL, font_size::LEAD)
    };
    if let Some(rank) = rank {
        let rank = Text::small(rank.to_string()).size(text_size.min(font_size::SMALL));
        rank.paint(ui, rect.cut_left(text_size * 1.5), Align2::LEFT_CENTER);
    }
    if !is_narrow {
        let side = (rect.height() - space::TIGHT).min(avatar_size::MEDIUM);
        avatar::paint_left(ui, &mut rect, side, Some(player));
    }
    let larger = if is_narrow { 1.0 } else { 1.3 };
    Text::heading(points.to_string()).size(text_size * larger).paint_right(ui, &mut rect);
    if gained > 0 {
        Text::strong(format!("+{gained}"))
            .size(text_size)
            .colour(colour::GOLD)
            .paint_right(ui, &mut rect);
    }
    let name = Text::strong(name).size(text_size).lines(2);
    name.paint(ui, rect, Align2::LEFT_CENTER);
}
