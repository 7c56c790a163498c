//! The hall of fame.

mod backup;
mod best_questions;
mod champions;
mod load;
mod past;
mod players;
mod plot;
mod replay;
mod row;
mod series;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use crate::base::id::{GameId, PlayerId};
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::list;
use load::Records;

pub fn open(app: &mut App) {
    app.open(HallOfFame::default());
}

/// Steps through one past game of the series saved at `path`.
pub fn open_game(app: &mut App, path: &Path, game: GameId) {
    let screen = replay::Watching::new(app, path.to_owned(), game);
    app.open(screen);
}

/// Backing up and restoring.
pub fn open_backup(app: &mut App) {
    app.open(backup::Backup::default());
}

/// Offers to restore a backup that was dropped on the window.
pub fn open_restore(app: &mut App, path: PathBuf) {
    app.open(backup::Backup::offering(path));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Champions,
    Players,
    Questions,
    Past,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Champions, "Champions"),
    (Tab::Players, "Players"),
    (Tab::Questions, "Best questions"),
    (Tab::Past, "Past games"),
];

#[derive(Default)]
struct HallOfFame {
    tab: Tab,
    player: Option<PlayerId>,
    records: Option<Records>,
    loading: Option<Task<Records>>,
    /// How many restores the records take in, once they have been asked for.
    restores: Option<u32>,
}

impl Screen for HallOfFame {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        let restores = backup::restores(ui.ctx());
        if self.restores.replace(restores) != Some(restores) {
            self.loading = Some(load::records(app));
        }
        if let Some(records) = Task::finished(&mut self.loading) {
            self.records = Some(records);
        }
        let mut page = top_bar::page(ui, "Hall of fame");
        if page.back {
            app.back();
        }
        let backup = page.bar.cut_right(160.0);
        layout::row(ui, "tabs", page.bar, |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for (tab, label) in TABS {
                if Button::chip(label, self.tab == tab).pressed(ui) {
                    self.tab = tab;
                }
            }
        });
        layout::row_back(ui, "backup", backup, |ui| {
            if Button::quiet("Back up, restore").pressed(ui) {
                open_backup(app);
            }
        });

        let Some(records) = &self.records else {
            Text::soft("Looking through your games…").put(ui, page.body, Align2::CENTER_CENTER);
            return;
        };
        if records.hall.careers.is_empty() {
            let mut room = layout::panel(ui, page.body);
            champions::paint_cup(ui, room.cut_top(room.height() * 0.48).shrink(40.0));
            let detail =
                "Finish a game, and Champions, records and the best questions gather here.";
            return list::empty(ui, room.cut_top(110.0), "Nothing here yet", detail);
        }
        let body = page.body;
        layout::column(ui, self.tab as u8, body, |ui| match self.tab {
            Tab::Champions => champions::ui(ui, body, app, records),
            Tab::Players => players::ui(ui, body, &records.hall, &mut self.player),
            Tab::Questions => best_questions::ui(ui, body, app, records),
            Tab::Past => past::ui(ui, body, app, records),
        });
    }
}
