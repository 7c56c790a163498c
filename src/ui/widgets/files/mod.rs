//! Choosing files, a folder, or a place to save: in the system's dialog, or else in our own.

mod browser;
mod row;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use crate::ui::services::files::Request;
use crate::ui::services::files::{Want, listing, system};
use crate::ui::services::task::Task;
use crate::ui::widgets::prelude::*;
use browser::Browser;

#[derive(Default)]
pub struct Chooser(Option<(Request, Stage)>);

enum Stage {
    Starting,
    AskingSystem(Task<Option<Vec<PathBuf>>>),
    Browsing(Box<Browser>),
    Replacing(PathBuf),
    /// With what was chosen, which is nothing after Cancel.
    Over(Vec<PathBuf>),
}

impl Chooser {
    pub fn open(&mut self, request: Request) {
        self.0.get_or_insert((request, Stage::Starting));
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Call it every frame. Gives what was chosen, once.
    pub fn chosen(&mut self, ui: &Ui) -> Option<PathBuf> {
        self.all_chosen(ui).pop()
    }

    /// As [`Self::chosen`], where several can be.
    pub fn all_chosen(&mut self, ui: &Ui) -> Vec<PathBuf> {
        let Some((request, stage)) = &mut self.0 else { return Vec::new() };
        let key = Id::unique("last folder chosen");
        if let Some(next) = stage.show(ui, request, ui.data(|data| data.get_temp(key))) {
            *stage = next;
            ui.ctx().request_repaint();
        }
        let Stage::Over(paths) = stage else { return Vec::new() };
        let paths = std::mem::take(paths);
        if let Some(folder) = paths.first().and_then(|path| path.parent()) {
            ui.data_mut(|data| data.insert_temp(key, folder.to_owned()));
        }
        self.0 = None;
        paths
    }
}

impl Stage {
    const CANCELLED: Self = Self::Over(Vec::new());

    /// Returns the stage that follows, once this one has ended.
    fn show(&mut self, ui: &Ui, request: &Request, last_folder: Option<PathBuf>) -> Option<Self> {
        let browse =
            |folder, typed| Self::Browsing(Browser::new(ui, request, folder, typed).into());
        match self {
            Self::Starting => {
                let Some(dialog) = system::dialog(ui.ctx()) else {
                    return Some(browse(last_folder, String::new()));
                };
                let request = request.clone();
                let ask = move || system::ask(dialog, &request, last_folder);
                Some(Self::AskingSystem(Task::start(ui.ctx(), ask)))
            }
            Self::AskingSystem(task) => match task.take() {
                Some(Some(paths)) => Some(Self::from_system(request, paths)),
                None if !is_unseen(ui, request)? => Some(Self::CANCELLED),
                Some(None) | None => Some(browse(last_folder, String::new())),
            },
            Self::Browsing(browser) => browser.show(ui),
            Self::Replacing(path) => {
                let name = listing::name(path);
                let detail = say!(files_replace_detail, name);
                let replace = Button::danger(say!(files_replace));
                if dialog::confirm(ui, say!(files_replace_title), &detail, replace)? {
                    return Some(Self::Over(vec![path.clone()]));
                }
                Some(browse(path.parent().map(PathBuf::from), name))
            }
            Self::Over(_) => None,
        }
    }

    /// The system asked about replacing the name as typed, which may have lacked its ending.
    fn from_system(request: &Request, paths: Vec<PathBuf>) -> Self {
        match (&request.want, paths.as_slice()) {
            (Want::Save(_), [path]) if !request.accepts(path) => {
                Self::save_to(request.with_ending(path))
            }
            _ => Self::Over(paths),
        }
    }

    fn save_to(path: PathBuf) -> Self {
        if path.exists() { Self::Replacing(path) } else { Self::Over(vec![path]) }
    }
}

/// The system's dialog may be hidden behind the window, or never come. `None` while the user waits.
fn is_unseen(ui: &Ui, request: &Request) -> Option<bool> {
    let unseen = Button::plain(say!(files_unseen));
    dialog::confirm(ui, &request.title, say!(files_waiting), unseen)
}
