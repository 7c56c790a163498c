//! Tagging the faces from a sheet.

use std::path::PathBuf;

use super::work::Work;
use crate::faces::set::FaceSet;
use crate::sheets::{self, Sheet};
use crate::ui::screens::prelude::*;

pub fn import(app: &App, work: &mut Work, file: PathBuf) {
    work.run(
        app,
        move || (Sheet::read(&file), file),
        |work, app, (sheet, file)| {
            let mut tagged = FaceSet::clone(work.set());
            let apply =
                |sheet| sheets::traits::apply(&sheet, &mut tagged).map_err(|it| it.in_file(&file));
            match sheet.and_then(apply) {
                Ok(report) if work.edit(app, "import a sheet", |set| *set = tagged) => {
                    app.notices.say(report.summary());
                    report.warnings().into_iter().for_each(|warning| app.notices.warn(warning));
                }
                Ok(_) => {}
                Err(problem) => app.notices.warn(format!("No traits were imported. {problem}")),
            }
        },
    );
}
