//! Backing up everything to one file, and restoring from one.

mod panel;

use std::path::{Path, PathBuf};

use jiff::{Timestamp, Zoned};

use crate::store::backup::{self, ENDING};
use crate::store::folder::DataFolder;
use crate::store::writer::Writer;
use crate::ui::screens::open_files::FileKind;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::files::{Chooser, Request};
use panel::Panel;

/// What happened, a sentence at a time, or why it did not.
type Report = Result<Vec<String>, String>;

#[derive(Default)]
pub struct Backup {
    to: Chooser,
    from: Chooser,
    /// Dropped on the window, and not yet agreed to.
    offered: Option<PathBuf>,
    making: Task<Report>,
    restoring: Task<Report>,
    made: Option<Report>,
    restored: Option<Report>,
}

impl Screen for Backup {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.follow_backup(ui, app);
        self.follow_restore(ui, app);
        let is_busy = self.making.is_running() || self.restoring.is_running();
        let is_free = !(is_busy || self.to.is_open() || self.from.is_open());
        let page = top_bar::page(ui, say!(backup_title));
        // Leaving in the middle of a restore would let the players go on with what is stale.
        if page.back && !is_busy {
            app.back();
        }
        let [left, right] = layout::columns(layout::centre(page.body, width::PAGE), space::PAD);
        let back_up = Panel {
            title: say!(backup_make_title),
            about: say!(backup_make_about),
            outward: true,
            button: Button::gold(say!(backup_make)).enabled(is_free),
            is_working: self.making.is_running(),
            report: self.made.as_ref(),
        };
        if back_up.ui(ui, left) {
            let name = format!("Parlour {}", Zoned::now().date());
            let request = Request::save(say!(backup_make_where), name);
            self.to.open(request.kind(say!(backup_file_kind), &[ENDING]));
        }
        let restore = Panel {
            title: say!(backup_restore_title),
            about: say!(backup_restore_about),
            outward: false,
            button: Button::cream(say!(backup_restore)).enabled(is_free),
            is_working: self.restoring.is_running(),
            report: self.restored.as_ref(),
        };
        if restore.ui(ui, right) {
            let request = Request::file(say!(backup_restore_which));
            self.from.open(request.kind(say!(backup_file_kind), &[ENDING]));
        }
    }

    fn dropped(&mut self, mut files: Vec<PathBuf>, _: &mut App) -> Option<Vec<PathBuf>> {
        if self.restoring.is_running() {
            return None;
        }
        if FileKind::of(&files) != FileKind::Backup {
            return Some(files);
        }
        self.offered = files.pop();
        None
    }
}

impl Backup {
    pub fn offering(path: PathBuf) -> Self {
        Self { offered: Some(path), ..Self::default() }
    }

    fn follow_backup(&mut self, ui: &Ui, app: &mut App) {
        if let Some(path) = self.to.chosen(ui) {
            let (folder, writer) = (app.folder.clone(), app.table.writer().clone());
            self.making.add(ui.ctx(), move || make(&folder, &writer, &path));
        }
        self.made = self.making.take().or(self.made.take());
    }

    fn follow_restore(&mut self, ui: &Ui, app: &mut App) {
        let mut from = self.from.chosen(ui);
        if let Some(agreed) = self.offered.as_deref().and_then(|path| confirm(ui, path)) {
            from = self.offered.take().filter(|_| agreed);
        }
        if let Some(path) = from {
            self.restore(app, path);
        }
        if let Some(report) = self.restoring.take() {
            self.restored = Some(report);
            // Even a failed restore may have added something.
            app.take_in_restore();
        }
    }

    fn restore(&mut self, app: &App, path: PathBuf) {
        if let Some(cause) = app.table.writer().trouble() {
            self.restored = Some(Err(say!(backup_not_now, cause)));
            return;
        }
        // Off the table, a series is unlocked, and can be brought up to date.
        let open: Vec<_> =
            app.saves.items().iter().filter_map(|it| app.table.take(&it.path)).collect();
        let (folder, writer) = (app.folder.clone(), app.table.writer().clone());
        self.restoring.add(&app.ctx, move || {
            writer.flush();
            drop(open);
            Ok(backup::restore(&path, &folder).map_err(|error| error.to_string())?.sentences())
        });
    }
}

fn make(folder: &DataFolder, writer: &Writer, path: &Path) -> Report {
    writer.flush();
    let made = backup::make(folder, path, Timestamp::now()).map_err(|it| it.to_string())?;
    let file = path.display().to_string();
    let mut report = vec![match made.counts.words() {
        Some(things) => say!(backup_made, file, things),
        None => say!(backup_made_empty, file),
    }];
    report.extend(writer.trouble().map(|cause| say!(backup_left_out_changes, cause)));
    report.extend(made.left_out.iter().map(|what| say!(backup_left_out, what)));
    Ok(report)
}

fn confirm(ui: &Ui, path: &Path) -> Option<bool> {
    let file = path.file_name().unwrap_or_default().display().to_string();
    let (title, yes) = (say!(backup_confirm_title), Button::gold(say!(backup_confirm)));
    dialog::confirm(ui, title, &say!(backup_confirm_about, file), yes)
}
