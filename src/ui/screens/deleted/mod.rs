//! Recently deleted: all that has been removed, to bring back or to delete for good.

#[cfg(test)]
mod tests;
mod tile;

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::sets;
use crate::store::trash::Entry;
use crate::ui::screens::prelude::*;
use crate::ui::state::trash;
use crate::ui::widgets::list;

pub fn open(app: &mut App) {
    // An offer to undo a deletion would outlive what it brings back.
    app.notices.clear_news();
    trash::read(app);
    app.open(RecentlyDeleted::default());
}

/// The way here, from a screen where things are deleted.
pub fn button(ui: &mut Ui, app: &mut App) {
    if Button::quiet(say!(deleted_title)).pressed(ui) {
        open(app);
    }
}

#[derive(Default)]
struct RecentlyDeleted {
    /// By their places in the trash.
    selected: BTreeSet<PathBuf>,
    /// What is to be deleted for good, once that is confirmed.
    doomed: Vec<Entry>,
}

impl Screen for RecentlyDeleted {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.confirm(ui, app);
        if !self.selected.is_empty() && access::take_escape(ui) {
            self.selected.clear();
        }
        let mut page = top_bar::page(ui, say!(deleted_title));
        // The editor may be next, and must find its set as it now is.
        let is_idle = !app.trash.is_busy();
        if page.back && (is_idle || app.trash.entries.is_none()) {
            app.back();
        }
        let Some(entries) = app.trash.entries.clone() else { return };
        if entries.is_empty() {
            let mut inside = layout::panel(ui, page.body);
            let picture = inside.cut_top(inside.height() / 2.0);
            sets::tile::blanks(ui, picture.with_min_y(picture.center().y));
            inside.cut_bottom(inside.height() / 2.0);
            return list::empty(ui, inside, say!(deleted_empty), say!(deleted_about));
        }
        let all = Button::plain(say!(deleted_purge_all)).small().enabled(is_idle);
        if layout::row_back(ui, "bar", page.bar, |ui| all.pressed(ui)) {
            self.doomed = entries.to_vec();
        }
        let side = layout::panel(ui, page.body.cut_left(width::SIDEBAR));
        page.body.cut_left(space::PAD);
        self.panel(ui, side, app, &entries);
        layout::scroll(ui, "tiles", page.body, |ui| self.tiles(ui, &entries));
    }

    /// The editor may be waiting to open again.
    fn dropped(&mut self, _: Vec<PathBuf>, app: &mut App) -> Option<Vec<PathBuf>> {
        app.notices.say(say!(printing_drop));
        None
    }
}

impl RecentlyDeleted {
    fn confirm(&mut self, ui: &Ui, app: &mut App) {
        let title = match &self.doomed[..] {
            [] => return,
            [one] => say!(deleted_confirm_one, name = tile::name(one)),
            several => say!(deleted_confirm_several, count = several.len()),
        };
        let yes = Button::danger(say!(deleted_confirm_yes));
        match dialog::confirm(ui, &title, say!(deleted_confirm_detail), yes) {
            Some(true) => {
                self.selected.clear();
                trash::purge(app, std::mem::take(&mut self.doomed));
            }
            Some(false) => self.doomed.clear(),
            None => {}
        }
    }

    fn panel(&mut self, ui: &mut Ui, mut rect: Rect, app: &mut App, entries: &[Entry]) {
        let chosen = Vec::from_iter(entries.iter().filter(|it| self.selected.contains(&it.place)));
        let is_idle = !app.trash.is_busy();
        layout::bottom(ui, "actions", &mut rect, |ui| {
            let can_restore = is_idle && chosen.iter().any(|entry| entry.can_be_restored());
            if Button::gold(say!(deleted_restore)).wide().enabled(can_restore).pressed(ui) {
                trash::restore(app, std::mem::take(&mut self.selected).into_iter().collect());
            }
            let purge = Button::plain(say!(deleted_purge)).wide();
            if purge.enabled(is_idle && !chosen.is_empty()).pressed(ui) {
                self.doomed = chosen.iter().copied().cloned().collect();
            }
            let is_all = chosen.len() == entries.len();
            let label = if is_all { say!(printing_pick_none) } else { say!(selection_all) };
            if Button::quiet(label).wide().pressed(ui) {
                let all = entries.iter().filter(|_| !is_all);
                self.selected = all.map(|entry| entry.place.clone()).collect();
            }
        });
        let picture = rect.cut_top(rect.height() * 0.45);
        rect.cut_top(space::PAD);
        match chosen[..] {
            [] => sets::tile::blanks(ui, picture),
            _ => tile::pile(ui, picture, &chosen),
        }
        layout::scroll(ui, "about", rect, |ui| match chosen[..] {
            [] => {
                ui.add(Text::lead(say!(deleted_choose)));
                ui.add(Text::soft(say!(deleted_about)));
            }
            [one] => {
                ui.add(Text::lead(tile::name(one)));
                for line in tile::details(one) {
                    ui.add(Text::soft(line));
                }
            }
            _ => _ = ui.add(Text::lead(say!(selection_count, count = chosen.len()))),
        });
    }

    fn tiles(&mut self, ui: &mut Ui, entries: &[Entry]) {
        let columns = (ui.available_width() / tile::LEAST_WIDTH).max(1.0) as usize;
        let rows = Vec::from_iter(entries.chunks(columns));
        list::rows(ui, rows.len(), tile::HEIGHT, |ui, row, at| {
            for (column, entry) in rows[at].iter().enumerate() {
                let rect = layout::cell(row, columns, tile::HEIGHT, space::GAP, column);
                let is_selected = self.selected.contains(&entry.place);
                if tile::ui(ui, rect, entry, is_selected) && !self.selected.remove(&entry.place) {
                    self.selected.insert(entry.place.clone());
                }
            }
        });
    }
}
