//! The players that the household remembers.

use super::name_entry::NameEntry;
use super::player_editor::PlayerEditor;
use crate::ui::screens::prelude::*;

#[derive(Default)]
pub struct Players {
    entry: NameEntry,
    editor: Option<PlayerEditor>,
}

impl Screen for Players {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        PlayerEditor::show(&mut self.editor, ui, app);
        let page = top_bar::page(ui, "Players");
        if page.back {
            app.back();
        }
        let mut room = layout::panel(ui, layout::centre(page.body, 1100.0));
        let mut top = room.cut_top(84.0);
        layout::column(ui, "add", top.cut_left(460.0), |ui| self.entry.ui(ui, app, &[]));
        let hint = match app.roster.players.len() {
            0 => "Add everybody who plays, and Parlour will remember them.",
            _ => "Choose somebody to change their name, colour or face.",
        };
        Text::soft(hint).put(
            ui,
            top.cut_top(size::BUTTON).shrink2(vec2(size::PAD, 0.0)),
            Align2::LEFT_CENTER,
        );
        layout::scroll(ui, "players", room, |ui| {
            let columns = (ui.available_width() / 160.0) as usize;
            let rows = app.roster.players.len().div_ceil(columns.max(1));
            let grid = layout::strip(ui, rows as f32 * (150.0 + size::GAP));
            for (at, player) in app.roster.players.iter().enumerate() {
                let tile = layout::cell(grid, columns, 150.0, size::GAP, at);
                if avatar::tile(ui, tile, player).clicked() {
                    self.editor = Some(PlayerEditor::new(player.clone()));
                }
            }
        });
    }
}
