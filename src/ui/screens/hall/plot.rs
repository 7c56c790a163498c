//! The race to the title: everybody's wins, game by game.

use egui::{Shape, Stroke};

use crate::series::records::Lane;
use crate::ui::screens::prelude::*;
use crate::words;

/// More lines than this cannot be told apart.
const MOST_LANES: usize = 8;
const LABEL: Vec2 = vec2(150.0, 34.0);

/// `lanes` has the leader first.
pub fn ui(ui: &mut Ui, mut rect: Rect, lanes: &[Lane], target: Option<u8>) {
    let shown = &lanes[..lanes.len().min(MOST_LANES)];
    let Some(leader) = shown.first() else { return };
    let games = (leader.wins.len() - 1).max(1);
    let top = leader.total().max(target.map_or(1, usize::from));
    let mut foot = rect.cut_bottom(46.0);
    let labels = rect.cut_right(LABEL.x);
    rect.cut_top(LABEL.y);
    let scale = rect.cut_left(34.0);
    let field = rect.shrink2(vec2(space::GAP, 0.0));
    let at = |game: usize, wins: usize| {
        field.lerp_inside(vec2(game as f32 / games as f32, 1.0 - wins as f32 / top as f32))
    };

    for wins in (0..=top).step_by(top.div_ceil(10)) {
        let y = at(0, wins).y;
        ui.painter().hline(field.x_range(), y, (1.0, colour::CONTROL));
        let spot = Rect::from_center_size(pos2(scale.center().x, y), vec2(34.0, 20.0));
        Text::small(wins.to_string()).paint(ui, spot, Align2::CENTER_CENTER);
    }
    if let Some(target) = target {
        let ends = [at(0, target.into()), at(games, target.into())];
        ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(2.0, colour::GOLD), 8.0, 6.0));
        let spot = Rect::from_two_pos(ends[0] - vec2(0.0, 24.0), ends[1] - vec2(0.0, 4.0));
        let caption = Text::caption(say!(hall_plot_target)).colour(colour::GOLD);
        caption.paint(ui, spot, Align2::LEFT_CENTER);
    }
    let numbers = foot.cut_top(30.0);
    let every = games.div_ceil((field.width() / 36.0).max(1.0) as usize);
    for game in (every..=games).step_by(every) {
        let spot =
            Rect::from_center_size(pos2(at(game, 0).x, numbers.bottom() - 8.0), vec2(36.0, 20.0));
        Text::small(game.to_string()).paint(ui, spot, Align2::CENTER_CENTER);
    }
    let caption = Text::caption(say!(hall_plot_games));
    caption.paint(ui, foot.with_max_x(field.right()), Align2::CENTER_BOTTOM);
    if lanes.len() > shown.len() {
        let more = Text::small(say!(hall_plot_more, count = lanes.len() - shown.len()));
        more.put(ui, foot, Align2::RIGHT_BOTTOM);
    }

    let ends: Vec<f32> = shown.iter().map(|lane| at(games, lane.total()).y).collect();
    let heights = apart(&ends, field.bottom() + 8.0);
    let dot = (field.width() / games as f32 / 3.0).min(6.0);
    for (place, lane) in shown.iter().enumerate().rev() {
        // Side by side, so that players who are level do not hide each other.
        let aside = vec2(0.0, (place as f32 - (shown.len() - 1) as f32 / 2.0) * 3.0);
        let points: Vec<_> =
            lane.wins.iter().enumerate().map(|(game, &wins)| at(game, wins) + aside).collect();
        let colour = avatar::colour_of(&lane.player);
        let middle = pos2(labels.center().x + 6.0, heights[place]);
        let mut label = Rect::from_center_size(middle, LABEL - vec2(12.0, 2.0));
        ui.painter()
            .line_segment([at(games, lane.total()) + aside, label.left_center()], (1.5, colour));
        ui.painter().line(points.clone(), Stroke::new(3.0, colour));
        let won: Vec<usize> =
            (1..lane.wins.len()).filter(|&game| lane.wins[game] > lane.wins[game - 1]).collect();
        for &game in &won {
            ui.painter().circle(points[game], dot, colour, (1.5, colour::PANEL));
        }
        let (name, numbers) = (&lane.player.name, words::all_of(won.iter().map(usize::to_string)));
        access::label(ui, label, &say!(hall_plot_won, name, numbers, count = won.len()));
        avatar::paint(ui, label.take_left(label.height(), space::TIGHT), &lane.player);
        let name = Text::strong(&lane.player.name).colour(colour).lines(2);
        name.paint(ui, label, Align2::LEFT_CENTER);
    }
}

/// Moves labels, given from the top down, just far enough not to overlap or pass `floor`.
pub(super) fn apart(wanted: &[f32], floor: f32) -> Vec<f32> {
    let mut above = f32::NEG_INFINITY;
    let place = |(at, &y): (usize, &f32)| {
        let lowest = floor - (wanted.len() - 1 - at) as f32 * LABEL.y;
        above = y.max(above + LABEL.y).min(lowest);
        above
    };
    wanted.iter().enumerate().map(place).collect()
}
