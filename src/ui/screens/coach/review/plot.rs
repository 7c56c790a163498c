//! One player's chance of winning, turn by turn.

use egui::{Mesh, Shape, Stroke};

use super::{Study, paint_mistake};
use crate::games::mystery::Side;
use crate::games::mystery::computer::coach::{Outlook, percent};
use crate::ui::screens::coach::live::flips_note;
use crate::ui::screens::prelude::*;

/// Turn numbers that would stand closer than this are thinned out.
const LEAST_LABEL_GAP: f32 = 26.0;
const NUMBERS_HEIGHT: f32 = 14.0;

/// Returns the turn that was clicked. The keyboard chooses one in the list.
pub fn ui(ui: &mut Ui, study: &Study<'_>) -> Option<usize> {
    let (review, hero) = (study.review, study.hero);
    let mut plot = layout::panel(ui, ui.max_rect());
    heading(ui, &mut plot, study);
    plot.cut_top(space::GAP);
    let numbers = plot.take_bottom(NUMBERS_HEIGHT, space::GAP);
    let scale = plot.cut_left(width::NUMBER);
    plot.cut_right(space::GAP);

    let line = review.line(hero);
    let told: Vec<_> = line.iter().map(|&(_, chance)| percent(chance)).collect();
    let spoken = say!(review_plot_spoken, name = study.name(hero), chances = told.join(", "));
    access::label(ui, plot, &spoken);
    let step = plot.width() / review.turns.len().max(1) as f32;
    let height = |chance: f32| egui::lerp(plot.bottom()..=plot.top(), chance);
    let along = |turns: f32| plot.left() + turns * step;
    let band = |turn: usize| {
        Rect::from_x_y_ranges(along(turn as f32)..=along(turn as f32 + 1.0), plot.y_range())
    };
    let pointed = (0..review.turns.len()).find(|&turn| ui.rect_contains_pointer(band(turn)));
    for (turn, fill) in [(pointed, colour::WELL), (Some(study.chosen), colour::CONTROL)] {
        if let Some(turn) = turn {
            ui.painter().rect_filled(band(turn).expand2(vec2(0.0, 6.0)), 6.0, fill);
        }
    }
    for chance in [1.0, 0.5, 0.0] {
        ui.painter().hline(plot.x_range(), height(chance), (1.0, colour::LINE));
        let middle = pos2(scale.center().x - 6.0, height(chance));
        let spot = Rect::from_center_size(middle, vec2(scale.width(), height::LABEL));
        let figure = Text::small(percent(chance.into())).size(font_size::CAPTION);
        figure.paint(ui, spot, Align2::RIGHT_CENTER);
    }
    let corners = plot.shrink2(vec2(8.0, 5.0)).with_max_x(plot.center().x);
    for (side, corner) in [(hero, Align2::LEFT_TOP), (hero.other(), Align2::LEFT_BOTTOM)] {
        let words =
            Text::strong(say!(review_ahead, name = study.name(side))).size(font_size::CAPTION);
        words.colour(study.colour(side)).lines(1).paint(ui, corners, corner);
    }
    curve(ui, plot, study, &line, |turns, chance| pos2(along(turns), height(chance as f32)));
    let every = (LEAST_LABEL_GAP / step).ceil() as usize;
    for turn in (0..review.turns.len()).step_by(every.max(1)) {
        let middle = pos2(band(turn).center().x, numbers.center().y);
        let number = Text::strong((turn + 1).to_string()).size(font_size::CAPTION);
        let spot = Rect::from_center_size(middle, vec2(LEAST_LABEL_GAP, 16.0));
        number.colour(study.colour(review.turns[turn].side)).paint(ui, spot, Align2::CENTER_CENTER);
    }
    pointed.filter(|_| ui.input(|input| input.pointer.primary_clicked()))
}

fn heading(ui: &mut Ui, plot: &mut Rect, study: &Study<'_>) {
    Text::caption(say!(review_plot_title, name = study.name(study.hero))).put_top(ui, plot);
    let last = study.review.before(study.review.turns.len());
    let note = match flips_note(last, study.players) {
        Some(note) => Text::small(note).colour(colour::GOLD),
        None if Outlook::is_exact(study.review.end.rules) => Text::small(say!(review_exact)),
        None => Text::small(say!(review_close)),
    };
    note.size(font_size::CAPTION).put_top(ui, plot);
}

/// The line, drawn in from the left, with the ground between it and 50% in the leader's colour.
fn curve(
    ui: &Ui,
    plot: Rect,
    study: &Study<'_>,
    line: &[(f32, f64)],
    place: impl Fn(f32, f64) -> Pos2,
) {
    let (review, hero) = (study.review, study.hero);
    let points = Vec::from_iter(line.iter().map(|&(turns, chance)| place(turns, chance)));
    let id = Id::unique(("review plot", study.game));
    let drawn = motion::settle(motion::elapsed(ui.ctx(), id, motion::SLIDE) / motion::SLIDE);
    let frame = plot.expand(14.0);
    let shown = frame.with_max_x(egui::lerp(frame.x_range(), drawn));
    let (painter, level) = (ui.painter().with_clip_rect(shown), plot.center().y);
    let mut ground = Mesh::default();
    let mut fill = |a: Pos2, b: Pos2| {
        let leader = if a.y + b.y < 2.0 * level { hero } else { hero.other() };
        let first = ground.vertices.len() as u32;
        for corner in [a, b, pos2(b.x, level), pos2(a.x, level)] {
            let lead = (corner.y - level).abs() / plot.height();
            ground.colored_vertex(corner, study.colour(leader).gamma_multiply(0.18 + 0.7 * lead));
        }
        ground.add_triangle(first, first + 1, first + 2);
        ground.add_triangle(first, first + 2, first + 3);
    };
    for &[a, b] in points.array_windows() {
        if (a.y < level) == (b.y < level) {
            fill(a, b);
        } else {
            let crossing = a.lerp(b, (level - a.y) / (b.y - a.y));
            fill(a, crossing);
            fill(crossing, b);
        }
    }
    painter.add(ground);
    painter.add(Shape::line(points.to_vec(), Stroke::new(2.5, colour::CREAM)));
    painter.circle(points[0], 5.0, colour::CREAM, (2.0, colour::PANEL));
    for (after, turn) in (1..).zip(&review.turns) {
        let point = place(after as f32, review.chance_before(after, hero));
        painter.circle(point, 5.5, study.colour(turn.side), (2.0, colour::PANEL));
    }
    for turn in Side::BOTH.into_iter().filter_map(|side| review.costliest(side)) {
        let [_, chance] = review.turns[turn].mistake_for(hero).unwrap_or_default();
        let point = place(turn as f32 + 0.5, chance);
        if shown.contains(point) {
            paint_mistake(ui, point);
        }
    }
}
