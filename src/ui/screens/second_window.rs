//! What a second window shows while the first has the data folder.

use std::path::PathBuf;

use super::open_files::FileKind;
use super::sets::arrival::{self, Arrival};
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::sets::install::{self, Received};
use crate::ui::screens::prelude::*;
use crate::ui::services::files::listing;
use crate::ui::services::task::Task;
use crate::ui::theme;

pub struct SecondWindow {
    folder: DataFolder,
    installing: Task<Result<Received, FileError>>,
    arrival: Option<Arrival>,
    /// What has come of the file that this window was opened with.
    note: String,
}

impl SecondWindow {
    /// Takes `file` if it is a shared set, which can be installed without the lock.
    pub fn new(ctx: &egui::Context, folder: &DataFolder, file: &mut Option<PathBuf>) -> Self {
        theme::install(ctx);
        let (mut installing, data) = (Task::default(), folder.clone());
        if FileKind::of(file.as_slice()) == FileKind::SharedSet
            && let Some(file) = file.take()
        {
            installing.add(ctx, move || install::receive(&data, &file));
        }
        let note = file.as_deref().map(|file| say!(second_window_file, file = listing::name(file)));
        Self { folder: folder.clone(), installing, arrival: None, note: note.unwrap_or_default() }
    }

    pub fn try_again(&mut self, ui: &mut Ui) -> bool {
        match self.installing.take() {
            Some(Ok(received)) => self.arrival = Some(Arrival::new(ui.ctx(), received)),
            Some(Err(error)) => self.note = arrival::refusal(&error),
            None => {}
        }
        let whole = ui.ctx().content_rect();
        theme::felt::paint(ui.painter(), whole);
        access::watch_input(ui.ctx());
        let mut rect = whole.shrink(space::MARGIN);
        if let Some(arrival) = &mut self.arrival {
            arrival.finish_saving(ui.ctx());
            let mut tries_again = false;
            Text::small(say!(second_window_advice)).centred().put_bottom(ui, &mut rect);
            rect.cut_bottom(space::GAP);
            arrival.show(ui, rect, &self.folder, |ui| tries_again = buttons(ui, true));
            return tries_again;
        }
        layout::middle(ui, "second window", layout::centre(rect, width::PROSE), |ui| {
            ui.add(Text::title(say!(second_window_title)));
            ui.add(Text::soft(say!(second_window_advice)));
            ui.add(Text::lead(&self.note).colour(colour::GOLD));
            layout::wrap(ui, |ui| buttons(ui, !self.installing.is_running()))
        })
    }
}

/// Says whether to try again.
fn buttons(ui: &mut Ui, enabled: bool) -> bool {
    if Button::gold(say!(second_window_close)).enabled(enabled).pressed(ui) {
        ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
    }
    Button::plain(say!(second_window_try_again)).enabled(enabled).pressed(ui)
}
