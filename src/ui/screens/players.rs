//! The players that the household remembers.

use super::name_entry;
use super::player_editor::PlayerEditor;
use crate::ui::screens::prelude::*;

/// The least side of a player's picture and name.
const TILE: f32 = 150.0;

#[derive(Default)]
pub struct Players {
    editor: Option<PlayerEditor>,
}

impl Screen for Players {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        PlayerEditor::show(&mut self.editor, ui, app);
        let page = simple_page(ui, app, say!(players_title));
        let mut inside = layout::panel(ui, layout::centre(page.body, width::PAGE));
        let [mut entry, mut beside] = layout::columns(inside, space::PAD);
        layout::top(ui, "add", &mut entry, |ui| name_entry::ui(ui, app, &[]));
        inside.set_top(entry.top());
        let hint = match app.roster.players.len() {
            0 => say!(players_add_everybody),
            _ => say!(players_choose_one),
        };
        Text::soft(hint).put(ui, beside.cut_top(height::BUTTON), Align2::LEFT_CENTER);
        layout::scroll(ui, "players", inside, |ui| {
            let columns = (ui.available_width() / (TILE + space::GAP)).max(1.0) as usize;
            let players = &app.roster.players;
            for (player, spot) in
                players.iter().zip(layout::grid(ui, players.len(), columns, TILE, space::GAP))
            {
                if avatar::tile(ui, spot, player) {
                    self.editor = Some(PlayerEditor::new(player.clone()));
                }
            }
        });
    }
}
