//! Who is in: joining and leaving a series, or stepping out of a poll game.

use crate::games::mystery::Level;
use crate::series::player::Player;
use crate::series::{Command, GameView};
use crate::table::TableView;
use crate::ui::screens::name_entry;
use crate::ui::screens::prelude::*;

#[derive(Default)]
pub struct Seating {
    is_adding: bool,
}

impl Seating {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, app: &mut App, table: &TableView) -> bool {
        let under_way = table.game.as_ref().filter(|_| table.standings.under_way.is_some());
        let poll = under_way.and_then(|game| match &game.view {
            GameView::Split(view) => Some(view),
            _ => None,
        });
        let mut players: Vec<_> =
            table.standings.rows.iter().map(|row| row.player.clone()).collect();
        let household = app.roster.players.iter().cloned().chain(Level::ALL.map(Player::computer));
        players.extend(household.filter(|player| table.standings.player(player.id).is_none()));
        players.retain(|player| player.is_human() || poll.is_none());
        if self.is_adding {
            self.is_adding = name_entry::dialog(ui, app, &players, |app, player| {
                app.command(Command::Join(player));
            });
            return true;
        }
        dialog::show(ui, say!(seating_title), width::FORM, |ui| {
            ui.add(Text::soft(match poll {
                Some(_) => say!(seating_in_poll),
                None => say!(seating_in_series),
            }));
            layout::wrap(ui, |ui| {
                for player in &players {
                    let is_in = match poll {
                        Some(view) => view.present().any(|id| id == player.id),
                        None => table.standings.active().any(|it| it.id == player.id),
                    };
                    if Button::player(player, is_in).pressed(ui) {
                        app.command(match is_in {
                            true => Command::Leave(player.id),
                            false => Command::Join(player.clone()),
                        });
                    }
                }
            });
            dialog::buttons(ui, |ui| {
                Button::gold(say!(done)).closes(ui);
                self.is_adding = Button::plain(say!(players_somebody_new)).pressed(ui);
            });
        })
    }
}
