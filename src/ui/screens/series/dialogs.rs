//! Small dialogs about a series: its name, a win from a real board, and how it ends.

use crate::base::id::PlayerId;
use crate::base::text;
use crate::series::standings::Standings;
use crate::series::{MAX_TARGET, MAX_TITLE, Order, Refusal};
use crate::ui::screens::prelude::*;

pub struct Rename {
    name: String,
    focused: bool,
}

impl Rename {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), focused: false }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, give: impl FnOnce(Order)) -> bool {
        dialog::show(ui, "Rename", 460.0, |ui| {
            let field = controls::field(ui, "New name", &mut self.name);
            if !ui.is_sizing_pass() && !std::mem::replace(&mut self.focused, true) {
                field.request_focus();
            }
            let name = text::tidy(&self.name);
            let fit = !name.is_empty() && text::fits(&name, MAX_TITLE);
            if !fit {
                controls::problem(ui, &Refusal::BadTitle.to_string());
            }
            let entered = controls::entered(&field);
            if dialog::accept(ui, Button::gold("Save").enabled(fit)) || (entered && fit) {
                give(Order::Rename(name));
                ui.close();
            }
        })
    }
}

/// Returns whether it stays open.
pub fn enter_win(
    ui: &Ui,
    app: &mut App,
    standings: &Standings,
    winners: &mut Vec<PlayerId>,
) -> bool {
    dialog::show(ui, "Who won?", 620.0, |ui| {
        ui.add(Text::soft(
            "For a game played away from the computer. A shared win counts for each.",
        ));
        layout::wrap(ui, |ui| {
            for player in standings.active().filter(|player| player.is_human()) {
                let chosen = winners.contains(&player.id);
                if Button::player(player, chosen).pressed(ui) {
                    winners.retain(|&id| id != player.id);
                    winners.extend((!chosen).then_some(player.id));
                }
            }
        });
        if dialog::accept(ui, Button::gold("Add the win").enabled(!winners.is_empty())) {
            app.order(Order::EnterWin(winners.clone()));
        }
    })
}

/// Returns whether it stays open.
pub fn finish(ui: &Ui, app: &mut App, standings: &Standings, target: &mut u8) -> bool {
    dialog::show(ui, "How it ends", 520.0, |ui| {
        controls::stepper(ui, "Wins to be Champion", target, 1..=MAX_TARGET);
        let change = Button::plain("Change the target").enabled(standings.target != Some(*target));
        if change.pressed(ui) && app.order(Order::SetTarget(*target)) {
            ui.close();
        }
        ui.add_space(size::GAP);
        let leaders = standings.leaders();
        ui.add(Text::soft(match leaders.as_slice() {
            _ if standings.finish_tonight => "Whoever leads alone is the Champion.".to_owned(),
            [leader] => {
                format!("Out of time? Finishing tonight crowns {} now.", leader.player.name)
            }
            _ => "Out of time? Finishing tonight crowns the next player to lead alone.".to_owned(),
        }));
        let label = if standings.finish_tonight {
            "Play to the target after all"
        } else {
            "Finish tonight"
        };
        if dialog::accept(ui, Button::cream(label)) {
            app.order(Order::FinishTonight(!standings.finish_tonight));
        }
    })
}
