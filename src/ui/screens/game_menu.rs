//! A game's menu: leaving it for later, or ending it early.

use super::settings::SettingsScreen;
use crate::games::mystery::{self, Side};
use crate::games::split;
use crate::series::{Action, Order};
use crate::table::{GameView, Playing, TableView};
use crate::ui::screens::prelude::*;

#[derive(Default)]
pub struct Menu {
    asking: Option<EarlyEnd>,
}

#[derive(Clone)]
struct EarlyEnd {
    label: String,
    consequence: String,
    deed: Deed,
}

#[derive(Clone)]
enum Deed {
    Order(Order),
    Move(Action),
}

impl Menu {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, app: &mut App, table: &TableView, game: &Playing) -> bool {
        if let Some(end) = &self.asking {
            let yes = Button::danger(&end.label);
            let answer = dialog::confirm(ui, "Are you sure?", &end.consequence, yes);
            match (answer, end.deed.clone()) {
                (Some(true), Deed::Order(order)) => app.order(order),
                (Some(true), Deed::Move(action)) => app.play(game, action),
                _ => false,
            };
            return answer.is_none();
        }
        dialog::show(ui, "Menu", 400.0, |ui| {
            let stay = Button::gold("Back to the game").wide().pressed(ui);
            let in_series = table.standings.target.is_some();
            let scores = in_series && Button::plain("Championship scores").wide().pressed(ui);
            let home = Button::plain("Home").wide().pressed(ui);
            let settings = Button::plain("Settings").wide().pressed(ui);
            match () {
                () if scores => app.back(),
                () if home => app.home(),
                () if settings => app.open(SettingsScreen),
                () => {}
            }
            if stay || scores || home || settings {
                ui.close();
            }
            ui.add(Text::small("Every move is saved, so you can leave and come back."));
            if table.standings.under_way.is_some() {
                ui.add(Text::caption("End early"));
                for end in early_ends(table, game) {
                    if Button::plain(&end.label).small().wide().pressed(ui) {
                        self.asking = Some(end);
                    }
                }
            }
        })
    }
}

fn early_ends(table: &TableView, game: &Playing) -> Vec<EarlyEnd> {
    let end = |label: &str, consequence: &str, deed| EarlyEnd {
        label: label.into(),
        consequence: consequence.into(),
        deed,
    };
    let mut ends = Vec::new();
    match &game.view {
        GameView::Mystery { seats, .. } => {
            for side in Side::BOTH.into_iter().filter(|&side| table.player(seats[side]).is_human())
            {
                let [loser, winner] = [side, side.other()].map(|it| &table.player(seats[it]).name);
                let concede = Deed::Move(Action::Mystery(side, mystery::Move::Concede));
                ends.push(end(
                    &format!("{loser} gives up"),
                    &format!("{winner} wins this game."),
                    concede,
                ));
            }
            let again = "You both get new cards, and start over. Nobody scores.";
            ends.push(end("Deal again", again, Deed::Order(Order::DealAgain)));
        }
        GameView::Split(_) => {
            let finish = Deed::Move(Action::Split(split::Move::Finish));
            ends.push(end("Finish now", "The game ends with the scores as they stand.", finish));
        }
    }
    let abandon = "This game is put away, and nobody scores.";
    ends.push(end("Abandon the game", abandon, Deed::Order(Order::Abandon)));
    ends
}
