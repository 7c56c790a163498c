//! Passing a set on, as a file or on paper.

use super::collection::{self, Entry};
use crate::store::sets::shared;
use crate::ui::screens::prelude::*;
use crate::ui::screens::print::PrintDialog;
use crate::ui::widgets::files::{Chooser, Request};

#[derive(Default)]
pub struct Sharing {
    chooser: Chooser,
    exporting: Option<Entry>,
    printing: Option<PrintDialog>,
}

impl Sharing {
    pub fn export(&mut self, entry: Entry) {
        let request = Request::save("Save the set as one file", &entry.set.name);
        self.chooser.open(request.kind("Face sets", &[shared::ENDING]));
        self.exporting = Some(entry);
    }

    pub fn print(&mut self, entry: &Entry) {
        self.printing = Some(PrintDialog::new(entry.open()));
    }

    pub fn ui(&mut self, ui: &Ui, app: &mut App) {
        self.printing.take_if(|dialog| !dialog.show(ui.ctx()));
        let Some(path) = self.chooser.show(ui.ctx()).and_then(|mut paths| paths.pop()) else {
            return;
        };
        let Some(entry) = self.exporting.take() else { return };
        let work = move |_: &_| shared::export(&entry.open(), &path).map(|()| path);
        collection::run(app, work, |app, saved| match saved {
            Ok(path) => app.notices.say(format!(
                "Saved as {}. It holds the cards only, not the photos that they were cut from.",
                path.file_name().unwrap_or_default().display()
            )),
            Err(error) => app.notices.warn(format!("The set could not be saved. {error}")),
        });
    }
}
