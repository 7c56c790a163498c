//! What a second window shows while the first has the data folder.

use std::path::PathBuf;

use super::open_files::Kind;
use super::sets;
use crate::store::folder::DataFolder;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::theme::{self, felt::Felt};

pub struct SecondWindow {
    installing: Option<Task<String>>,
    news: String,
}

impl SecondWindow {
    /// Takes `file` if it is a shared set, which can be installed without the lock.
    pub fn new(ctx: &egui::Context, folder: &DataFolder, file: &mut Option<PathBuf>) -> Self {
        theme::install(ctx);
        let folder = folder.clone();
        let install = |file: PathBuf| {
            Task::start(ctx, move || sets::install_for_other_window(&folder, &file))
        };
        let installing = file
            .take_if(|file| Kind::of(std::slice::from_ref(file)) == Kind::SharedSet)
            .map(install);
        Self { installing, news: String::new() }
    }

    pub fn try_again(&mut self, ui: &mut Ui) -> bool {
        if let Some(news) = Task::finished(&mut self.installing) {
            self.news = news;
        }
        let whole = ui.ctx().content_rect();
        Felt::reserve(ui.painter(), whole).paint();
        access::watch_input(ui.ctx());
        let rect = Rect::from_center_size(whole.center(), vec2(600.0, 260.0));
        layout::column(ui, "second window", rect, |ui| {
            ui.add(Text::title("Parlour is already open"));
            ui.add(Text::soft(
                "Carry on in the other window, so that nobody’s score is written over. \
                 Or close that one, and try again here.",
            ));
            ui.add(Text::lead(&self.news).colour(colour::GOLD));
            layout::wrap(ui, |ui| {
                let done = self.installing.is_none();
                if Button::gold("Close this window").enabled(done).pressed(ui) {
                    ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
                }
                Button::plain("Try again").enabled(done).pressed(ui)
            })
        })
    }
}
