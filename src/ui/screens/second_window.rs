//! What a second window shows while the first has the data folder.

use std::path::PathBuf;

use super::open_files::FileKind;
use super::sets;
use crate::store::folder::DataFolder;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::theme;

#[derive(Default)]
pub struct SecondWindow {
    installing: Task<String>,
    news: String,
}

impl SecondWindow {
    /// Takes `file` if it is a shared set, which can be installed without the lock.
    pub fn new(ctx: &egui::Context, folder: &DataFolder, file: &mut Option<PathBuf>) -> Self {
        theme::install(ctx);
        let (mut window, folder) = (Self::default(), folder.clone());
        if FileKind::of(file.as_slice()) == FileKind::SharedSet
            && let Some(file) = file.take()
        {
            window.installing.add(ctx, move || sets::install_for_other_window(&folder, &file));
        }
        window
    }

    pub fn try_again(&mut self, ui: &mut Ui) -> bool {
        if let Some(news) = self.installing.take() {
            self.news = news;
        }
        let whole = ui.ctx().content_rect();
        theme::felt::paint(ui.painter(), whole);
        access::watch_input(ui.ctx());
        let rect = layout::centre(whole.shrink(space::MARGIN), width::PROSE);
        layout::middle(ui, "second window", rect, |ui| {
            ui.add(Text::title(say!(second_window_title)));
            ui.add(Text::soft(say!(second_window_advice)));
            ui.add(Text::lead(&self.news).colour(colour::GOLD));
            layout::wrap(ui, |ui| {
                let done = !self.installing.is_running();
                if Button::gold(say!(second_window_close)).enabled(done).pressed(ui) {
                    ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
                }
                Button::plain(say!(second_window_try_again)).enabled(done).pressed(ui)
            })
        })
    }
}
