//! One moment of a past game of Three-Way Split: the question, who picked what, and the scores.

use crate::games::split::Row;
use crate::games::split::replay::PollStep;
use crate::games::split::show::Reveal;
use crate::series::Series;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::poll_cards;
use crate::ui::widgets::reveal::Stacks;
use crate::ui::widgets::scoreboard::{self, Score};

pub fn ui(ui: &mut Ui, mut rect: Rect, series: &Series, scene: &PollStep, is_end: bool) {
    let side = layout::panel(ui, rect.take_right(width::NARROW_SIDEBAR, space::PAD));
    match &scene.question {
        Some(question) => {
            Text::heading(&question.text).put_top(ui, &mut rect);
            match &scene.scored {
                Some(scored) => {
                    let id = ui.scope_id().with(("reveal", &question.text));
                    let (reveal, players) = (&Reveal::of(scored, None), series.players().collect());
                    Stacks { id, reveal, players, time: 0.0 }.ui(ui, rect);
                }
                None => poll_cards::answers(
                    ui,
                    rect.shrink2(vec2(0.0, rect.height() / 8.0)),
                    question,
                    None,
                ),
            }
        }
        None => leaders(ui, rect, series, &scene.scoreboard, is_end),
    }
    let gained = |player| scene.scored.as_ref().map_or(0, |it| it.points(player));
    let score = |row: &Row| {
        let (player, gained) = (series.player(row.player)?, gained(row.player));
        Some(Score { player, rank: Some(row.rank), points: row.points, gained })
    };
    let scores: Vec<_> = scene.scoreboard.iter().filter_map(score).collect();
    scoreboard::ui(ui, side, ui.scope_id(), &scores);
}

/// Between questions and at the end, whoever is on top.
fn leaders(ui: &Ui, rect: Rect, series: &Series, scoreboard: &[Row], is_end: bool) {
    let on_top = scoreboard.iter().filter(|row| row.rank == 1 && row.points > 0);
    let leaders: Vec<_> = on_top.filter_map(|row| series.player(row.player)).take(6).collect();
    let width = (rect.width() / leaders.len().max(1) as f32).min(avatar_size::POSTER);
    let size = vec2(width * leaders.len() as f32, width + height::TALL_HEADING);
    let row = Rect::from_center_size(rect.center(), size);
    for (at, player) in leaders.iter().enumerate() {
        let mut spot = layout::cell(row, leaders.len(), row.height(), 0.0, at).shrink(space::GAP);
        let name = Text::heading(&player.name).colour(avatar::colour_of(player)).lines(1);
        name.paint(ui, spot.cut_bottom(height::TALL_HEADING), Align2::CENTER_CENTER);
        avatar::paint(ui, spot, player);
        if is_end {
            avatar::crown(ui, spot);
        }
    }
}
