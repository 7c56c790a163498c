//! The system's own file dialog, which blocks and so is asked from another thread, and its drops.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Context, Id};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};
use rfd::FileDialog;

use super::{Request, Want};

/// With no dialog to show, Linux answers just as Cancel does, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(900);

fn dialog_key() -> Id {
    Id::unique("file dialog")
}

fn drops_key() -> Id {
    Id::unique("takes no drops")
}

/// Called once the system has made the window.
pub fn attach(ctx: &Context, window: &(impl HasWindowHandle + HasDisplayHandle)) {
    // It belongs to the window, so that it cannot fall behind it.
    let dialog = FileDialog::new().set_parent(window);
    ctx.data_mut(|data| data.insert_temp(dialog_key(), dialog));
    if window.window_handle().is_ok_and(|it| matches!(it.as_raw(), RawWindowHandle::Wayland(_))) {
        refuse_drops(ctx);
    }
}

/// `None` unless the system has made a window.
pub fn dialog(ctx: &Context) -> Option<FileDialog> {
    ctx.data(|data| data.get_temp(dialog_key()))
}

pub fn refuse_drops(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(drops_key(), ()));
}

/// On Wayland, files that are dropped on the window never arrive.
pub fn takes_drops(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<()>(drops_key())).is_none()
}

/// What was chosen, which is nothing after Cancel. `None` if the system has no dialog.
pub fn ask(dialog: FileDialog, request: &Request, folder: Option<PathBuf>) -> Option<Vec<PathBuf>> {
    let always_there = cfg!(any(windows, target_os = "macos"));
    let mut dialog = dialog.set_title(&request.title);
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    if !request.endings.is_empty() && request.want != Want::Folder {
        // Linux minds the case, and cameras write `.JPG`.
        let capitals = request.endings.iter().filter(|_| !always_there).map(|it| it.to_uppercase());
        let endings: Vec<_> = request.endings.iter().cloned().chain(capitals).collect();
        dialog = dialog.add_filter(&request.kind, &endings);
    }
    let asked = Instant::now();
    let paths = match &request.want {
        Want::File => Vec::from_iter(dialog.pick_file()),
        Want::Files => dialog.pick_files().unwrap_or_default(),
        Want::Folder => Vec::from_iter(dialog.pick_folder()),
        Want::Save(name) => {
            let name = request.with_ending(Path::new(name));
            Vec::from_iter(dialog.set_file_name(name.to_string_lossy()).save_file())
        }
    };
    let was_shown = always_there || !paths.is_empty() || asked.elapsed() > QUICKEST_CANCEL;
    was_shown.then_some(paths)
}
