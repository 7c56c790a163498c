//! Tagging the faces from a sheet.

use std::path::{Path, PathBuf};

use super::editing::Editing;
use crate::faces::set::FaceSet;
use crate::sheets::{Sheet, traits};
use crate::store::error::FileError;
use crate::store::sheets;
use crate::ui::screens::prelude::*;

pub fn import(app: &App, editing: &mut Editing, file: PathBuf) {
    let read = move || (sheets::read(&file), file);
    editing.run(app, read, |editing, app, (sheet, file)| {
        if let Err(cause) = sheet.and_then(|sheet| tag(app, editing, &sheet, &file)) {
            app.notices.warn(say!(tagging_sheet_refused, cause = cause.to_string()));
        }
    });
}

fn tag(app: &mut App, editing: &mut Editing, sheet: &Sheet, file: &Path) -> Result<(), FileError> {
    let mut tagged = FaceSet::clone(editing.set());
    let report = traits::apply(sheet, &mut tagged).map_err(|problem| {
        // Misread letters may be why no name matches.
        if let Some(note) = &sheet.encoding_note {
            app.notices.warn(note.clone());
        }
        FileError::new(file, problem)
    })?;
    if editing.edit(app, say!(tagging_step_sheet), |set| *set = tagged) {
        app.notices.say(report.summary());
        for warning in report.warnings() {
            app.notices.warn(warning);
        }
    }
    Ok(())
}
