//! The games of a series so far, the latest first.

use super::day_of;
use crate::series::Order;
use crate::series::record::GameKind;
use crate::table::{Past, TableView};
use crate::ui::screens::hall;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;
use crate::ui::widgets::two_lines::TwoLines;

pub fn ui(ui: &mut Ui, rect: Rect, app: &mut App, table: &TableView) {
    let mut room = layout::panel(ui, rect);
    layout::top(ui, "history heading", &mut room, |ui| {
        ui.add(Text::caption(say!(history_title)));
        if table.history.is_empty() {
            ui.add(Text::soft(say!(history_empty)));
        }
    });
    let count = table.history.len();
    layout::scroll(ui, "history", room, |ui| {
        list::rows(ui, count, size::BUTTON, |ui, mut rect, at| {
            let number = count - at;
            let column = rect.cut_left(Text::soft(count.to_string()).width(ui) + size::GAP);
            Text::soft(number.to_string()).paint(ui, column, Align2::LEFT_CENTER);
            row(ui, rect, app, table, number, &table.history[number - 1]);
        });
    });
}

fn row(ui: &mut Ui, mut rect: Rect, app: &mut App, table: &TableView, number: usize, past: &Past) {
    layout::right(ui, "button", &mut rect, |ui| match past.kind {
        GameKind::Away => {
            let name = say!(history_take_back_game, number);
            if Button::quiet(say!(history_take_back)).named(name).pressed(ui) {
                app.order(Order::TakeBack(past.id));
            }
        }
        GameKind::Mystery(_) | GameKind::Split => {
            let name = say!(history_replay_game, number);
            if Button::quiet(say!(history_replay)).named(name).pressed(ui) {
                hall::open_game(app, &table.path, past.id);
            }
        }
    });
    let face = rect.cut_left(size::CHIP);
    rect.cut_left(size::GAP);
    if let Some(&winner) = past.outcome.winners.first() {
        avatar::paint(ui, face, table.player(winner));
    }
    let (when, date) = day_of(past.outcome.at);
    let about = say!(history_game_and_day, game = past.kind.name(), when, date);
    TwoLines::new(Text::strong(past.outcome.words(|id| table.name(id))), about).put(ui, rect);
}
