//! A board's tray, in its owner's colour and with their name on it.

use crate::series::player::Player;
use crate::ui::widgets::avatar::AvatarGroup;
use crate::ui::widgets::prelude::*;

/// The room that a tray has for other things.
pub struct Parts {
    /// After the name.
    pub head: Rect,
    pub well: Rect,
    pub foot: Rect,
}

/// Words on the tray itself.
pub fn ink(words: impl Into<String>) -> Text {
    Text::strong(words).colour(colour::INK)
}

/// `members` are the faces on it: the owner's, or a whole team's.
pub fn paint(
    ui: &mut Ui,
    rect: Rect,
    owner: &Player,
    members: &AvatarGroup<'_>,
    is_active: bool,
    foot: f32,
) -> Parts {
    let (painter, own) = (ui.painter(), avatar::colour_of(owner));
    if is_active {
        let ring = rect.expand(size::EDGE);
        painter.rect_stroke(
            ring,
            size::ROUND_PANEL + size::EDGE,
            (size::TIGHT, colour::GOLD),
            egui::StrokeKind::Outside,
        );
    }
    painter.rect_filled(rect, size::ROUND_PANEL, colour::floor(own));
    let mut top = rect.with_max_y(rect.bottom() - size::TIGHT);
    painter.rect_filled(top, size::ROUND_PANEL, own);
    top = top.shrink2(vec2(size::GAP, size::TIGHT));
    let mut head = top.cut_top(size::BUTTON + size::TIGHT).shrink2(vec2(0.0, size::TIGHT));
    let foot = top.cut_bottom(foot.max(size::TIGHT)).shrink2(vec2(0.0, size::TIGHT));
    painter.rect_filled(top, size::ROUND_BUTTON, colour::floor(own));

    for (member, spot) in members.cut_from(&mut head) {
        painter.circle_filled(spot.center(), spot.height() / 2.0 + 1.5, colour::CREAM);
        avatar::paint(ui, spot, member);
    }
    head.cut_left(size::GAP);
    let name = Text::heading(&owner.name).colour(colour::INK).lines(1);
    let used = name.put(ui, head.with_max_x(head.left() + head.width() * 0.6), Align2::LEFT_CENTER);
    head.cut_left(used.width() + size::GAP);
    Parts { head, well: top.shrink(size::ROUND_SMALL), foot }
}

/// A hole for each win that makes a Champion, at the right of `room`.
pub fn pegs(ui: &Ui, room: &mut Rect, wins: usize, holes: usize) {
    let step = (room.width() / holes as f32).min(size::HEADING);
    for at in (0..holes).rev() {
        let hole = room.cut_right(step).center();
        let fill = if at < wins { colour::CREAM } else { colour::SHADOW };
        ui.painter().circle(hole, step * 0.38, fill, (1.5, colour::SHADOW));
    }
}
