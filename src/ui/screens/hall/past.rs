//! Every series that has a finished game.

use super::load::Records;
use super::{row, series};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;

pub fn ui(ui: &mut Ui, body: Rect, app: &mut App, records: &Records) {
    let mut room = layout::panel(ui, body);
    layout::top(ui, "how", &mut room, |ui| ui.add(Text::soft(say!(hall_past_about))));
    layout::scroll(ui, "series", room, |ui| {
        list::rows(ui, records.hall.series.len(), row::height(ui), |ui, rect, at| {
            let standings = &records.hall.series[at];
            let games = say!(saves_games, count = standings.games);
            let detail = format!("{games} · {}", standings.score());
            let day = records.calendar.day(standings.played);
            let leader = standings.leaders().first().map(|row| &row.player);
            if row::button(ui, rect, leader, [&standings.name, &detail, &day]) {
                series::open(app, records, standings.id);
            }
        });
    });
}
