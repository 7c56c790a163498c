//! Every series that has a finished game.

use super::load::Records;
use super::series;
use crate::series::player::Player;
use crate::series::standings::Standings;
use crate::text;
use crate::ui::prelude::*;
use crate::ui::widgets::list;

pub const ROW: f32 = 68.0;

pub fn ui(ui: &mut Ui, body: Rect, app: &mut App, records: &Records) {
    let mut room = layout::panel(ui, layout::centre(body, 1000.0));
    let how = "Choose a series to see how it went, and to watch any of its games again.";
    Text::soft(how).put(ui, room.cut_top(34.0), Align2::LEFT_TOP);
    layout::scroll(ui, "series", room, |ui| {
        list::rows(ui, records.hall.series.len(), ROW, |ui, rect, at| {
            let standings = &records.hall.series[at];
            let detail = format!("{} · {}", text::count(standings.games, "game"), score(standings));
            let day = records.calendar.day(standings.played);
            let leader = standings.leaders().first().map(|row| &row.player);
            if row(ui, rect, leader, [&standings.name, &detail, &day]) {
                series::open(app, records, standings.id);
            }
        });
    });
}

/// "Maya 5, Tom 3, Lou 1 and 2 more".
fn score(standings: &Standings) -> String {
    const SHOWN: usize = 3;
    let ranked = standings.ranked();
    let top = ranked.iter().take(SHOWN).map(|row| format!("{} {}", row.player.name, row.wins));
    let top = top.collect::<Vec<_>>().join(", ");
    match ranked.len().saturating_sub(SHOWN) {
        0 => top,
        more => format!("{top} and {more} more"),
    }
}

/// A row that leads further: a face, a title over its detail, and a few words at the end.
pub fn row(
    ui: &mut Ui,
    rect: Rect,
    face: Option<&Player>,
    [title, detail, end]: [&str; 3],
) -> bool {
    let (pressed, mut room) = list::button(ui, rect, &format!("{title}. {detail}. {end}"), None);
    Text::lead("›").colour(colour::SOFT).paint(ui, room.cut_right(20.0), Align2::RIGHT_CENTER);
    let end = Text::small(end);
    let width = end.width(ui) + size::GAP;
    end.paint(ui, room.cut_right(width), Align2::RIGHT_CENTER);
    paint_row(ui, room, face, title, detail);
    pressed
}

pub fn paint_row(ui: &Ui, mut room: Rect, face: Option<&Player>, title: &str, detail: &str) {
    let spot = room.cut_left(room.height());
    face.into_iter().for_each(|player| avatar::paint(ui, spot, player));
    room.cut_left(12.0);
    let is_long = Text::small(detail).width(ui) > room.width();
    Text::small(detail).lines(2).paint(
        ui,
        room.cut_bottom(room.height() * if is_long { 0.55 } else { 0.48 }),
        Align2::LEFT_CENTER,
    );
    Text::strong(title).size(size::BODY + 1.0).lines(1).paint(ui, room, Align2::LEFT_CENTER);
}
