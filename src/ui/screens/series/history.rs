//! The games of a series so far, the latest first.

use super::day_of;
use crate::series::record::GameKind;
use crate::table::{Past, TableView};
use crate::ui::screens::hall;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::list;
use crate::ui::widgets::two_lines::TwoLines;

/// A dialog's contents. Returns a game whose result is to be taken back.
pub fn ui(ui: &mut Ui, app: &mut App, table: &TableView) -> Option<Past> {
    let (count, mut doubted) = (table.history.len(), None);
    if count == 0 {
        ui.add(Text::soft(say!(history_empty)));
    }
    list::rows(ui, count, height::BUTTON, |ui, mut rect, at| {
        let (number, past) = (count - at, &table.history[count - at - 1]);
        let column = rect.cut_left(Text::soft(count.to_string()).width(ui) + space::GAP);
        Text::soft(number.to_string()).paint(ui, column, Align2::LEFT_CENTER);
        let replay = Button::quiet(say!(history_replay)).named(say!(history_replay_game, number));
        if past.kind != GameKind::Away && replay.at_right(ui, &mut rect) {
            hall::open_game(app, &table.path, past.id);
        }
        let back =
            Button::quiet(say!(history_take_back)).named(say!(history_take_back_game, number));
        if (at == 0 || past.kind == GameKind::Away) && back.at_right(ui, &mut rect) {
            doubted = Some(past.clone());
        }
        row(ui, rect, table, past);
    });
    dialog::close_button(ui, say!(close));
    doubted
}

fn row(ui: &mut Ui, mut rect: Rect, table: &TableView, past: &Past) {
    let winner = past.outcome.winners.first().map(|&id| table.player(id));
    avatar::paint_left(ui, &mut rect, avatar_size::SMALL, winner);
    let (when, date) = day_of(past.outcome.at);
    let about = say!(history_game_and_day, game = past.kind.name(), when, date);
    TwoLines::new(Text::strong(past.outcome.words(|id| table.name(id))), about).put(ui, rect);
}
