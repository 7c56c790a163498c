//! Choosing files, a folder, or a place to save: in the system's dialog, or else in our own.

mod browser;
mod listing;
mod request;
#[cfg(test)]
pub mod rig;
mod rows;
mod system;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use egui::Context;

use crate::ui::services::task::Task;
use crate::ui::widgets::prelude::*;
use browser::Browser;
pub use request::Request;
use request::Want;
use system::Reply;

#[derive(Default)]
pub struct Chooser(Option<(Request, Stage)>);

enum Stage {
    Starting,
    System(Option<Task<Reply>>),
    Browsing(Browser),
    Replacing(PathBuf),
}

/// What a frame of choosing came to.
enum Progress {
    Waiting,
    Next(Stage),
    Chosen(Vec<PathBuf>),
    Cancelled,
}

impl Chooser {
    pub fn open(&mut self, request: Request) {
        self.0.get_or_insert((request, Stage::Starting));
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Call it every frame. Gives what was chosen, once, and never an empty list.
    pub fn show(&mut self, ctx: &Context) -> Option<Vec<PathBuf>> {
        let (request, stage) = self.0.as_mut()?;
        match stage.show(ctx, request) {
            Progress::Waiting => return None,
            Progress::Next(next) => *stage = next,
            Progress::Cancelled => self.0 = None,
            Progress::Chosen(paths) => {
                if let Some(folder) = paths.first().and_then(|path| path.parent()) {
                    ctx.data_mut(|data| data.insert_temp(last_folder_key(), folder.to_owned()));
                }
                self.0 = None;
                ctx.request_repaint();
                return Some(paths);
            }
        }
        ctx.request_repaint();
        None
    }
}

impl Stage {
    fn show(&mut self, ctx: &Context, request: &Request) -> Progress {
        let last_folder = || ctx.data(|data| data.get_temp::<PathBuf>(last_folder_key()));
        let browse = || Progress::Next(Self::Browsing(Browser::new(ctx, request, last_folder())));
        match self {
            Self::Starting if cfg!(test) => browse(),
            Self::Starting => {
                let (request, folder) = (request.clone(), last_folder());
                let task = Task::start(ctx, move || system::ask(&request, folder));
                Progress::Next(Self::System(Some(task)))
            }
            Self::System(task) => match Task::finished(task) {
                Some(Reply::Chosen(paths)) => from_system(request, paths),
                Some(Reply::Cancelled) => Progress::Cancelled,
                Some(Reply::NoDialog) => browse(),
                None => wait(ctx, request, browse),
            },
            Self::Browsing(browser) => browser.show(ctx, request),
            Self::Replacing(path) => {
                let detail = format!("There is already a file called “{}”.", listing::name(path));
                match dialog::confirm(
                    &ground(ctx),
                    "Replace it?",
                    &detail,
                    Button::danger("Replace"),
                ) {
                    Some(true) => Progress::Chosen(vec![path.clone()]),
                    Some(false) => Progress::Next(Self::Browsing(Browser::at(ctx, request, path))),
                    None => Progress::Waiting,
                }
            }
        }
    }
}

/// The system asked about replacing the name as typed, which may have lacked its ending.
fn from_system(request: &Request, paths: Vec<PathBuf>) -> Progress {
    match (&request.want, paths.as_slice()) {
        (Want::Save(_), [path]) if !request.accepts(path) => save_to(request.with_ending(path)),
        _ => Progress::Chosen(paths),
    }
}

fn save_to(path: PathBuf) -> Progress {
    if path.exists() {
        Progress::Next(Stage::Replacing(path))
    } else {
        Progress::Chosen(vec![path])
    }
}

/// The system's dialog may be hidden behind the window, or may never come.
fn wait(ctx: &Context, request: &Request, browse: impl FnOnce() -> Progress) -> Progress {
    let mut here = false;
    let open = dialog::show(&ground(ctx), &request.title, 480.0, |ui| {
        ui.add(Text::soft("Choose in the window that has just opened."));
        dialog::buttons(ui, |ui| {
            here = Button::plain("I can’t see it").pressed(ui);
            if Button::plain("Cancel").pressed(ui) {
                ui.close();
            }
        });
    });
    match (here, open) {
        (true, _) => browse(),
        (_, true) => Progress::Waiting,
        (_, false) => Progress::Cancelled,
    }
}

/// Something for a dialog to stand on, where there is only a context.
pub fn ground(ctx: &Context) -> Ui {
    let nowhere = egui::UiBuilder::new().max_rect(Rect::ZERO).invisible();
    Ui::new(ctx.clone(), Id::unique("ground of a dialog"), nowhere)
}

fn last_folder_key() -> Id {
    Id::unique("last folder chosen")
}
