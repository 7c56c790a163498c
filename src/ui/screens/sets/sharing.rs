//! Passing a set on as a file.

use crate::store::sets::{OpenSet, shared};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::files::{Chooser, Request};

#[derive(Default)]
pub struct Sharing {
    chooser: Chooser,
    exporting: Option<OpenSet>,
}

impl Sharing {
    pub fn export(&mut self, open: OpenSet) {
        let request = Request::save(say!(sets_share_title), &open.set.name);
        self.chooser.open(request.kind(say!(sets_title), &[shared::ENDING]));
        self.exporting = Some(open);
    }

    pub fn ui(&mut self, ui: &Ui, app: &mut App) {
        let Some(path) = self.chooser.chosen(ui) else { return };
        let Some(open) = self.exporting.take() else { return };
        let name = path.file_name().unwrap_or_default().display().to_string();
        let export = move |_: &_| shared::export(&open, &path);
        app.in_background(export, move |app, saved| match saved {
            Ok(()) => app.notices.say(say!(sets_shared, name)),
            Err(error) => app.notices.warn(say!(sets_not_shared, cause = error.to_string())),
        });
    }
}
