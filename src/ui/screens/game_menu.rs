//! A game's menu: leaving it for later, or ending it early.

use super::settings::SettingsScreen;
use crate::games::mystery::{self, Side};
use crate::games::split;
use crate::series::{Action, Command};
use crate::table::{GameView, Playing, TableView};
use crate::ui::screens::prelude::*;

#[derive(Default)]
pub struct Menu {
    asking: Option<EarlyEnd>,
}

struct EarlyEnd {
    label: String,
    consequence: String,
    means: Means,
}

#[derive(Clone)]
enum Means {
    Command(Command),
    Move(Action),
}

impl Menu {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, app: &mut App, table: &TableView, game: &Playing) -> bool {
        if let Some(end) = &self.asking {
            let yes = Button::danger(&end.label);
            let answer = dialog::confirm(ui, say!(menu_sure), &end.consequence, yes);
            if answer == Some(true) {
                match end.means.clone() {
                    Means::Command(command) => app.command(command),
                    Means::Move(action) => app.play(game, action),
                };
            }
            return answer.is_none();
        }
        dialog::show(ui, say!(menu_title), width::DIALOG, |ui| {
            dialog::choice(ui, Button::gold(say!(menu_stay)));
            if table.standings.target.is_some()
                && dialog::choice(ui, Button::plain(say!(menu_scores)))
            {
                app.back();
            }
            if dialog::choice(ui, Button::plain(say!(menu_home))) {
                app.home();
            }
            if dialog::choice(ui, Button::plain(say!(settings_title))) {
                app.open(SettingsScreen);
            }
            ui.add(Text::small(say!(menu_saved)));
            if table.standings.under_way.is_some() {
                ui.add(Text::caption(say!(menu_end_early)));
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
    let mut ends = Vec::new();
    let mut offer = |label: &str, consequence: &str, means| {
        ends.push(EarlyEnd { label: label.into(), consequence: consequence.into(), means });
    };
    match &game.view {
        GameView::Mystery { seats, .. } => {
            let sides = table.sides(seats);
            let names = sides.names();
            for side in Side::BOTH.into_iter().filter(|&it| sides[it].is_human()) {
                let (loser, winner) = (names[side], names[side.other()]);
                let concede = Means::Move(Action::Mystery(side, mystery::Move::Concede));
                offer(&say!(menu_give_up, loser), &say!(menu_give_up_means, winner), concede);
            }
            offer(say!(menu_deal), say!(menu_deal_means), Means::Command(Command::DealAgain));
        }
        GameView::Split(_) => {
            let finish = Means::Move(Action::Split(split::Move::Finish));
            offer(say!(menu_finish), say!(menu_finish_means), finish);
        }
    }
    offer(say!(menu_abandon), say!(menu_abandon_means), Means::Command(Command::Abandon));
    ends
}
