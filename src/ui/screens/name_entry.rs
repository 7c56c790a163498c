//! Adding a player by name.

use crate::games::mystery::Level;
use crate::series::player::{self, BadName, Player};
use crate::ui::screens::prelude::*;

/// Everybody whose name is taken: the household, the computer, and `also`.
pub fn everybody(app: &App, also: &[Player]) -> Vec<Player> {
    let people = app.roster.players.iter().chain(also).cloned();
    people.chain(Level::ALL.map(Player::computer)).collect()
}

#[derive(Default)]
pub struct NameEntry {
    name: String,
}

impl NameEntry {
    /// Returns the new player, who is remembered. Their name and looks differ from `also` too.
    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, also: &[Player]) -> Option<Player> {
        let mut row = layout::strip(ui, size::BUTTON);
        let button = row.cut_right(76.0);
        row.cut_right(size::GAP);
        let field = layout::column(ui, "name", row, |ui| {
            controls::field(ui, "New player’s name", &mut self.name)
        });
        let others = everybody(app, also);
        let checked = player::checked_name(&self.name, &others);
        let add = Button::cream("Add").named("Add player").enabled(checked.is_ok());
        let entered = controls::entered(&field);
        if entered {
            field.request_focus();
        }
        let pressed = add.put(ui, button).clicked() || entered;
        match checked {
            Ok(name) if pressed => {
                self.name.clear();
                let people = &others[..others.len() - Level::ALL.len()];
                let player = Player::new(&name, people, &mut rand::rng());
                app.roster.remember(player.clone());
                return Some(player);
            }
            Ok(_) | Err(BadName::Empty) => {}
            Err(problem) => controls::problem(ui, &problem.to_string()),
        }
        None
    }
}
