//! One player's chance of winning, turn by turn.

use egui::{Mesh, Shape, Stroke};

use super::{Study, paint_slip};
use crate::games::mystery::Side;
use crate::games::mystery::computer::coach::{Outlook, percent};
use crate::ui::screens::coach::live::flips_note;
use crate::ui::screens::prelude::*;

/// Turn numbers that would stand closer than this are thinned out.
const LEAST_LABEL_GAP: f32 = 26.0;

/// Returns the turn that was clicked. The keyboard chooses one in the list.
pub fn ui(ui: &mut Ui, study: &Study<'_>) -> Option<usize> {
    let (review, hero) = (study.review, study.hero);
    let mut room = layout::panel(ui, ui.max_rect());
    heading(ui, &mut room, study);
    room.cut_top(size::GAP);
    let numbers = room.cut_bottom(size::SMALL);
    room.cut_bottom(size::GAP);
    let scale = room.cut_left(size::BUTTON);
    room.cut_right(size::GAP);

    let chances: Vec<_> =
        (0..=review.turns.len()).map(|at| review.before(at).chance(hero)).collect();
    let told: Vec<_> = chances.iter().map(|&chance| percent(chance)).collect();
    access::label(
        ui,
        room,
        &say!(review_plot_spoken, name = study.name(hero), chances = told.join(", ")),
    );
    let step = room.width() / review.turns.len().max(1) as f32;
    let height = |chance: f32| egui::lerp(room.bottom()..=room.top(), chance);
    let point =
        |(at, &chance): (usize, &f64)| pos2(room.left() + at as f32 * step, height(chance as f32));
    let points: Vec<_> = chances.iter().enumerate().map(point).collect();

    let band =
        |turn: usize| Rect::from_x_y_ranges(points[turn].x..=points[turn + 1].x, room.y_range());
    let pointed = (0..review.turns.len()).find(|&turn| ui.rect_contains_pointer(band(turn)));
    for (turn, fill) in [(pointed, colour::WELL), (Some(study.chosen), colour::CONTROL)] {
        if let Some(turn) = turn {
            ui.painter().rect_filled(band(turn).expand2(vec2(0.0, 6.0)), 6.0, fill);
        }
    }
    for chance in [1.0, 0.5, 0.0] {
        ui.painter().hline(room.x_range(), height(chance), (1.0, colour::LINE));
        let spot = Rect::from_center_size(
            pos2(scale.center().x - 6.0, height(chance)),
            vec2(scale.width(), size::HEADING),
        );
        Text::small(percent(chance.into())).size(size::CAPTION).paint(
            ui,
            spot,
            Align2::RIGHT_CENTER,
        );
    }
    let corners = room.shrink2(vec2(8.0, 5.0)).with_max_x(room.center().x);
    for (side, corner) in [(hero, Align2::LEFT_TOP), (hero.other(), Align2::LEFT_BOTTOM)] {
        let words = Text::strong(say!(review_ahead, name = study.name(side))).size(size::CAPTION);
        words.colour(study.colour(side)).lines(1).paint(ui, corners, corner);
    }
    curve(ui, room, &points, study);
    let every = (LEAST_LABEL_GAP / step).ceil() as usize;
    for turn in (0..review.turns.len()).step_by(every.max(1)) {
        let middle = pos2(band(turn).center().x, numbers.center().y);
        let number = Text::strong((turn + 1).to_string()).size(size::CAPTION);
        let spot = Rect::from_center_size(middle, vec2(LEAST_LABEL_GAP, 16.0));
        number.colour(study.colour(review.turns[turn].side)).paint(ui, spot, Align2::CENTER_CENTER);
    }
    pointed.filter(|_| ui.input(|input| input.pointer.primary_clicked()))
}

fn heading(ui: &mut Ui, room: &mut Rect, study: &Study<'_>) {
    Text::caption(say!(review_plot_title, name = study.name(study.hero))).put_top(ui, room);
    let last = study.review.before(study.review.turns.len());
    let note = match flips_note(last, study.players) {
        Some(note) => Text::small(note).colour(colour::GOLD),
        None if Outlook::is_exact(study.review.end.rules) => Text::small(say!(review_exact)),
        None => Text::small(say!(review_close)),
    };
    note.size(size::CAPTION).put_top(ui, room);
}

/// The line, drawn in from the left, with the ground between it and 50% in the leader's colour.
fn curve(ui: &Ui, room: Rect, points: &[Pos2], study: &Study<'_>) {
    let id = Id::unique(("review plot", study.game));
    let drawn = motion::settle(motion::elapsed(ui.ctx(), id, motion::SLIDE) / motion::SLIDE);
    let frame = room.expand(14.0);
    let shown = frame.with_max_x(egui::lerp(frame.x_range(), drawn));
    let (painter, level) = (ui.painter().with_clip_rect(shown), room.center().y);
    let mut ground = Mesh::default();
    let mut fill = |a: Pos2, b: Pos2| {
        let leader = if a.y + b.y < 2.0 * level { study.hero } else { study.hero.other() };
        let first = ground.vertices.len() as u32;
        for corner in [a, b, pos2(b.x, level), pos2(a.x, level)] {
            let lead = (corner.y - level).abs() / room.height();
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
    for (turn, &point) in study.review.turns.iter().zip(&points[1..]) {
        painter.circle(point, 5.5, study.colour(turn.side), (2.0, colour::PANEL));
    }
    for turn in Side::BOTH.into_iter().filter_map(|side| study.review.costliest(side)) {
        let middle = points[turn].lerp(points[turn + 1], 0.5);
        if shown.contains(middle) {
            paint_slip(ui, middle);
        }
    }
}
