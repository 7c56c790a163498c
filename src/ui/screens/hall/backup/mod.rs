//! Backing up everything to one file, and restoring from one.

mod panel;

use std::path::{Path, PathBuf};

use jiff::{Timestamp, Zoned};

use crate::store::backup::{self, ENDING, Restored};
use crate::ui::screens::open_files::Kind;
use crate::ui::screens::prelude::*;
use crate::ui::services::pictures;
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
    naming: Option<Task<String>>,
    making: Option<Task<Report>>,
    restoring: Option<Task<Result<Restored, String>>>,
    made: Option<Report>,
    restored: Option<Report>,
}

/// How many restores there have been, so that a screen can tell when what it shows is stale.
pub fn restores(ctx: &egui::Context) -> u32 {
    ctx.data(|data| data.get_temp(Id::unique("restores")).unwrap_or(0))
}

impl Screen for Backup {
    fn ui(&mut self, ui: &mut Ui, app: &mut App) {
        self.follow_backup(ui, app);
        self.follow_restore(ui, app);
        let is_busy = self.making.is_some() || self.restoring.is_some();
        let page = top_bar::page(ui, "Back up and restore");
        // Leaving in the middle of a restore would let the players go on with what is stale.
        if page.back && !is_busy {
            app.back();
        }
        let [left, right] = layout::columns(layout::centre(page.body, 1100.0), size::PAD);
        let back_up = Panel {
            title: "Keep it all safe",
            about: "One file holds your players, every series, your face sets with their photos, \
                    and your question packs. Put it on a memory stick, or on another computer.",
            outward: true,
            button: Button::gold("Back up…").enabled(!is_busy),
            is_working: self.making.is_some(),
            report: self.made.as_ref(),
        };
        if back_up.ui(ui, left) {
            // Finding the time zone reads the disk.
            self.naming =
                Some(Task::start(ui.ctx(), || format!("Parlour {}", Zoned::now().date())));
        }
        let restore = Panel {
            title: "Bring a backup in",
            about: "What is in the backup joins what is here, and nothing is lost on either side. \
                    A series that went on in both places is kept twice.",
            outward: false,
            button: Button::cream("Restore…").enabled(!is_busy),
            is_working: self.restoring.is_some(),
            report: self.restored.as_ref(),
        };
        if restore.ui(ui, right) {
            self.from.open(Request::file("Choose a backup").kind("Parlour backups", &[ENDING]));
        }
    }

    fn dropped(&mut self, mut files: Vec<PathBuf>, _: &mut App) -> Option<Vec<PathBuf>> {
        if Kind::of(&files) != Kind::Backup && self.restoring.is_none() {
            return Some(files);
        }
        self.offered = files.pop().filter(|_| self.restoring.is_none());
        None
    }
}

impl Backup {
    pub fn offering(path: PathBuf) -> Self {
        Self { offered: Some(path), ..Self::default() }
    }

    fn follow_backup(&mut self, ui: &Ui, app: &mut App) {
        if let Some(name) = Task::finished(&mut self.naming) {
            self.to.open(Request::save("Save the backup", name).kind("Parlour backups", &[ENDING]));
        }
        if let Some(path) = self.to.show(ui.ctx()).and_then(|mut paths| paths.pop()) {
            let (folder, writer) = (app.folder.clone(), app.table.writer().clone());
            self.making = Some(Task::start(ui.ctx(), move || {
                writer.flush();
                let made =
                    backup::make(&folder, &path, Timestamp::now()).map_err(|it| it.to_string())?;
                let held = made.counts.words().unwrap_or("nothing yet".to_owned());
                let saved = format!("Saved as {}. It holds {held}.", path.display());
                let unsaved = writer
                    .trouble()
                    .map(|cause| format!("Left out: the latest changes, since {cause}."));
                let left_out = made.left_out.iter().map(|what| format!("Left out: {what}."));
                Ok(std::iter::once(saved).chain(unsaved).chain(left_out).collect())
            }));
        }
        self.made = Task::finished(&mut self.making).or(self.made.take());
    }

    fn follow_restore(&mut self, ui: &Ui, app: &mut App) {
        let mut from = self.from.show(ui.ctx()).and_then(|mut paths| paths.pop());
        if let Some(agreed) = self.offered.as_deref().and_then(|path| confirm(ui, path)) {
            from = self.offered.take().filter(|_| agreed);
        }
        if let Some(cause) = from.as_ref().and_then(|_| app.table.writer().trouble()) {
            self.restored = Some(Err(format!("Nothing can be restored just now: {cause}.")));
        } else if let Some(path) = from {
            // Off the table, a series is unlocked, and can be brought up to date.
            let open = app.shelf.series.iter().filter_map(|it| app.table.take(&it.path));
            let open: Vec<_> = open.collect();
            let (folder, writer) = (app.folder.clone(), app.table.writer().clone());
            self.restoring = Some(Task::start(ui.ctx(), move || {
                writer.flush();
                drop(open);
                backup::restore(&path, &folder).map_err(|error| error.to_string())
            }));
        }
        if let Some(result) = Task::finished(&mut self.restoring) {
            self.restored = Some(result.as_ref().map(Restored::sentences).map_err(String::clone));
            take_in(app, result.ok());
        }
    }
}

fn confirm(ui: &Ui, path: &Path) -> Option<bool> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let detail = format!("What is in {name} joins what is on this computer. Nothing here is lost.");
    dialog::confirm(ui, "Restore this backup?", &detail, Button::gold("Restore"))
}

/// Forgets all that was read from the data folder. Even a failed restore may have added to it.
fn take_in(app: &mut App, restored: Option<Restored>) {
    if let Some(Restored { roster, settings, .. }) = restored {
        *app.roster = roster;
        if let Some(settings) = settings {
            *app.settings = settings;
        }
    }
    app.shelf.series.clear();
    app.shelf.scan(&app.ctx, &app.folder);
    app.packs = Default::default();
    app.sets = Default::default();
    pictures::retry(&app.ctx);
    let count = restores(&app.ctx) + 1;
    app.ctx.data_mut(|data| data.insert_temp(Id::unique("restores"), count));
}
