//! The two chances of winning, as a tug of war.

use egui::CornerRadius;

use crate::games::mystery::computer::coach::{Outlook, percent};
use crate::games::mystery::{BySide, Side};
use crate::series::player::Player;
use crate::ui::screens::prelude::*;

pub const HEIGHT: f32 = 38.0;

/// `left` keeps its end, whoever's turn it is.
pub fn ui(ui: &mut Ui, mut rect: Rect, outlook: &Outlook, players: BySide<&Player>, left: Side) {
    let sides = [left, left.other()];
    let [ours, theirs] = chances(outlook, left);
    let [a, b] = sides.map(|side| &players[side].name);
    access::label(ui, rect, &format!("Chance of winning: {a} {ours}, {b} {theirs}"));

    let bar = rect.cut_bottom(10.0);
    rect.cut_bottom(3.0);
    let [mut west, mut east] = layout::columns(rect, size::GAP);
    let ink = |side: Side| avatar::colour_of(players[side]);
    let figure = |words: String, side| Text::heading(words).size(size::LEAD).colour(ink(side));
    let name = |side: Side| Text::strong(&players[side].name).size(size::SMALL).lines(1);
    let used = figure(ours, left).paint(ui, west, Align2::LEFT_CENTER);
    west.cut_left(used.width() + 7.0);
    name(left).paint(ui, west, Align2::LEFT_CENTER);
    let used = figure(theirs, left.other()).paint(ui, east, Align2::RIGHT_CENTER);
    east.cut_right(used.width() + 7.0);
    name(left.other()).paint(ui, east, Align2::RIGHT_CENTER);

    let id = ui.scope_id().with("meter");
    let share = motion::follow(ui.ctx(), id, outlook.chance(left) as f32, motion::SLIDE);
    let knot = egui::lerp(bar.left() + 5.0..=bar.right() - 5.0, share);
    let (painter, round) = (ui.painter(), CornerRadius::same(5));
    painter.rect_filled(bar.with_max_x(knot), CornerRadius { ne: 0, se: 0, ..round }, ink(left));
    let rest = CornerRadius { nw: 0, sw: 0, ..round };
    painter.rect_filled(bar.with_min_x(knot), rest, ink(left.other()));
    painter.circle(pos2(knot, bar.center().y), 6.5, colour::CREAM, (2.0, colour::PANEL));
}

/// This side's chance and the other's, rounded so that they add up.
fn chances(outlook: &Outlook, side: Side) -> [String; 2] {
    // Off the halves, where both would round up.
    let chance = outlook.chance(side).powf(1.0 + 1e-9);
    [percent(chance), percent(1.0 - chance)]
}
