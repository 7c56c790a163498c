//! Every series that has a finished game.

use super::load::Records;
use super::{row, series};
use crate::base::text;
use crate::series::standings::Standings;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;

pub fn ui(ui: &mut Ui, body: Rect, app: &mut App, records: &Records) {
    let mut room = layout::panel(ui, layout::centre(body, 1000.0));
    let how = "Choose a series to see how it went, and to watch any of its games again.";
    Text::soft(how).put(ui, room.cut_top(34.0), Align2::LEFT_TOP);
    layout::scroll(ui, "series", room, |ui| {
        list::rows(ui, records.hall.series.len(), row::HEIGHT, |ui, rect, at| {
            let standings = &records.hall.series[at];
            let detail = format!("{} · {}", text::count(standings.games, "game"), score(standings));
            let day = records.calendar.day(standings.played);
            let leader = standings.leaders().first().map(|row| &row.player);
            if row::button(ui, rect, leader, [&standings.name, &detail, &day]) {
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
