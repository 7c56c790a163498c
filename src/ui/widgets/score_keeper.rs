//! Each player's pegs on the way to the target.

use crate::series::standings::{Standing, Standings};
use crate::ui::widgets::prelude::*;

const PEG_STEP: f32 = 23.0;
/// A longer race is written as a number.
const MOST_PEGS: usize = 7;

/// A row of `holes` across `rect`. The newest peg slides in from the one before.
pub fn pegs(ui: &Ui, rect: Rect, id: Id, row: &Standing, holes: usize) {
    let step = rect.width() / holes.max(1) as f32;
    let radius = (step * 0.4).min(rect.height() / 2.0);
    let hole = |at: f32| rect.left_center() + vec2((at + 0.5) * step, 0.0);
    let colour = avatar::colour_of(&row.player);
    let won = motion::follow(ui.ctx(), id.with(row.player.id), row.wins as f32, motion::SLIDE);
    for at in (0..holes).map(|at| at as f32) {
        ui.painter().circle(hole(at), radius - 1.0, colour::PANEL, (2.0, colour::LINE));
    }
    for at in (0..holes).map(|at| at as f32).filter(|&at| at < won) {
        let slid = motion::settle(won - at);
        ui.painter().circle_filled(hole(at - 1.0 + slid), radius * slid.sqrt(), colour);
    }
}

/// One line, with as much detail as there is room for.
pub fn ui(ui: &mut Ui, rect: Rect, standings: &Standings, align: Align) {
    let holes = standings.holes().filter(|&holes| holes <= MOST_PEGS);
    let styles = [Style::Named(holes), Style::Named(None), Style::Faces];
    let in_order: Vec<_> = standings.rows.iter().filter(|row| !row.left || row.wins > 0).collect();
    let goal = Text::small(standings.goal());
    let goal_width = goal.width(ui) + space::MARGIN;
    let total = |style: Style, rows: &[&Standing]| {
        goal_width + rows.iter().map(|row| style.width(ui, row)).sum::<f32>()
    };
    let roomy = styles.into_iter().find(|&style| total(style, &in_order) <= rect.width());
    let (style, mut rows) = roomy.map_or((Style::Faces, standings.ranked()), |it| (it, in_order));
    let all = rows.len();
    if roomy.is_none() {
        let each = rows.first().map_or(1.0, |row| style.width(ui, row));
        rows.truncate(((rect.width() - goal_width - width::ICON) / each).max(1.0) as usize);
    }
    let more = if rows.len() < all { width::ICON } else { 0.0 };
    let size = vec2(total(style, &rows) + more, rect.height());
    let mut line = Align2([align, Align::Center]).align_size_within_rect(size, rect);
    let between = rows.len() == 2 && align == Align::Center;
    for (at, row) in rows.iter().enumerate() {
        if between && at == 1 {
            goal.clone().put(ui, line.cut_left(goal_width), Align2::LEFT_CENTER);
        }
        let spot = line.cut_left(style.width(ui, row));
        style.paint(ui, spot, Id::unique(("score keeper", standings.id)), row);
        access::label(ui, spot, &row.words());
    }
    if more > 0.0 {
        let rest = Text::small(format!("+{}", all - rows.len()));
        rest.put(ui, line.cut_left(more), Align2::LEFT_CENTER);
    }
    if !between {
        goal.put(ui, line, Align2::LEFT_CENTER);
    }
}

#[derive(Clone, Copy)]
enum Style {
    /// With this many holes, or else a number.
    Named(Option<usize>),
    Faces,
}

impl Style {
    fn name(row: &Standing) -> Text {
        Text::lead(&row.player.name).colour(avatar::colour_of(&row.player)).lines(1)
    }

    fn score_width(self) -> f32 {
        match self {
            Self::Named(Some(holes)) => holes as f32 * PEG_STEP,
            _ => 22.0,
        }
    }

    fn width(self, ui: &Ui, row: &Standing) -> f32 {
        match self {
            Self::Named(_) => Self::name(row).width(ui).min(170.0) + self.score_width() + 26.0,
            Self::Faces => 30.0 + self.score_width() + 12.0,
        }
    }

    fn paint(self, ui: &Ui, mut spot: Rect, id: Id, row: &Standing) {
        spot.cut_right(if matches!(self, Self::Faces) { 6.0 } else { 18.0 });
        let score = spot.take_right(self.score_width(), 6.0);
        match self {
            Self::Named(_) => drop(Self::name(row).paint(ui, spot, Align2::LEFT_CENTER)),
            Self::Faces => avatar::paint(ui, spot, &row.player),
        }
        match self {
            Self::Named(Some(holes)) => pegs(ui, score, id, row, holes),
            _ => drop(Text::lead(row.wins.to_string()).paint(ui, score, Align2::LEFT_CENTER)),
        }
    }
}
