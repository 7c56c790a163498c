//! The system's own file dialog. It blocks, so it is asked from another thread.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Request, Want};

/// With no dialog to show, Linux answers just as Cancel does, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(900);

/// What was chosen, which is nothing after Cancel. `None` if the system has no dialog.
pub fn ask(request: &Request, folder: Option<PathBuf>) -> Option<Vec<PathBuf>> {
    let always_there = cfg!(any(windows, target_os = "macos"));
    let mut dialog = rfd::FileDialog::new().set_title(&request.title);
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
