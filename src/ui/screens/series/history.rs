//! The games of a series so far, the latest first.

use super::when;
use crate::series::Order;
use crate::series::record::Kind;
use crate::table::{Past, TableView};
use crate::ui::screens::hall;
use crate::ui::screens::prelude::*;
use crate::words;

pub fn ui(ui: &mut Ui, rect: Rect, app: &mut App, table: &TableView) {
    let mut room = layout::panel(ui, rect);
    Text::caption("Games so far").put(ui, room.cut_top(26.0), Align2::LEFT_TOP);
    if table.history.is_empty() {
        Text::soft("Each game goes here, with its winner.").put(ui, room, Align2::LEFT_TOP);
    }
    layout::scroll(ui, "history", room, |ui| {
        for (at, past) in table.history.iter().enumerate().rev() {
            let row = layout::strip(ui, 44.0);
            layout::column(ui, at, row, |ui| line(ui, app, table, at + 1, past));
        }
    });
}

fn line(ui: &mut Ui, app: &mut App, table: &TableView, number: usize, past: &Past) {
    let mut row = ui.max_rect();
    let button = row.cut_right(92.0).shrink2(vec2(0.0, 4.0));
    Text::soft(number.to_string()).paint(ui, row.cut_left(26.0), Align2::LEFT_CENTER);
    let face = row.cut_left(40.0);
    row.cut_left(size::GAP);
    let (winners, players) = (&past.outcome.winners, &past.outcome.players);
    winners.iter().take(1).for_each(|&id| avatar::paint(ui, face, table.player(id)));
    let names = words::all_of(winners.iter().map(|&id| &table.player(id).name));
    let loser = players.iter().find(|id| !winners.contains(id)).filter(|_| players.len() == 2);
    let result = match loser {
        Some(&loser) => format!("{names} beat {}", table.player(loser).name),
        None => format!("{names} won"),
    };
    Text::strong(result).lines(1).put(ui, row.cut_top(24.0), Align2::LEFT_CENTER);
    let about = format!("{} · {}", past.kind.name(), when(past.outcome.at));
    Text::small(about).lines(1).put(ui, row, Align2::LEFT_CENTER);
    let verb = if past.kind == Kind::Away { "Take back" } else { "Replay" };
    if Button::quiet(verb).named(format!("{verb} game {number}")).put(ui, button).clicked() {
        match past.kind {
            Kind::Away => _ = app.order(Order::TakeBack(past.id)),
            _ => hall::open_game(app, &table.path, past.id),
        }
    }
}
