//! Tagging the faces from a sheet, with a look at the result first.

use std::path::PathBuf;

use super::editing::Editing;
use crate::faces::set::FaceSet;
use crate::sheets::arrangement::Arrangement;
use crate::sheets::traits::{self, Report};
use crate::sheets::{Problem, Sheet};
use crate::store::sheets;
use crate::ui::screens::columns;
use crate::ui::screens::prelude::*;

pub fn import(app: &App, editing: &mut Editing, file: PathBuf) {
    editing.run(
        app,
        move || sheets::read(&file),
        |editing, app, sheet| match sheet {
            Ok(sheet) => editing.sheets.push(TraitSheet::new(sheet, editing.set())),
            Err(cause) => app.notices.warn(say!(tagging_sheet_refused, cause = cause.to_string())),
        },
    );
}

/// Shows the first sheet that is waiting.
pub fn dialog(ui: &Ui, app: &mut App, editing: &mut Editing) {
    let mut sheets = std::mem::take(&mut editing.sheets);
    if sheets.first_mut().is_some_and(|sheet| !sheet.show(ui, app, editing)) {
        sheets.remove(0);
    }
    editing.sheets = sheets;
}

pub struct TraitSheet {
    sheet: Sheet,
    samples: Vec<String>,
    arrangement: Arrangement,
    /// Whether its owner has chosen any column.
    is_arranged: bool,
    /// Made afresh whenever the columns or the set may have changed.
    report: Option<Result<Report, Problem>>,
}

impl TraitSheet {
    fn new(sheet: Sheet, set: &FaceSet) -> Self {
        let (samples, arrangement) = (sheet.samples(), traits::likely_arrangement(&sheet, set));
        Self { sheet, samples, arrangement, is_arranged: false, report: None }
    }

    fn apply(&self, set: &mut FaceSet) -> Result<Report, Problem> {
        match self.is_arranged {
            true => traits::apply_arranged(&self.sheet, &self.arrangement, set),
            false => traits::apply(&self.sheet, set),
        }
    }

    /// Returns whether it stays open.
    fn show(&mut self, ui: &Ui, app: &mut App, editing: &mut Editing) -> bool {
        dialog::show(ui, say!(columns_title), width::FORM, |ui| {
            if columns::ui(
                ui,
                &self.samples,
                &mut self.arrangement,
                [say!(columns_names), say!(columns_trait)],
            ) {
                (self.is_arranged, self.report) = (true, None);
            }
            let report = self
                .report
                .take()
                .unwrap_or_else(|| self.apply(&mut FaceSet::clone(editing.set())));
            let notes = match &report {
                Ok(report) => {
                    ui.add(Text::lead(say!(
                        columns_traits_found,
                        faces = report.matched,
                        traits = crate::words::all_of(&report.traits)
                    )));
                    report.warnings()
                }
                Err(problem) => {
                    controls::problem(ui, &say!(columns_refused, cause = problem.to_string()));
                    // Misread letters may be why no name matches.
                    Vec::from_iter(self.sheet.encoding_note.clone())
                }
            };
            for note in notes {
                ui.add(Text::small(note));
            }
            if dialog::accept(ui, Button::gold(say!(columns_tag)).enabled(report.is_ok())) {
                editing.edit(app, say!(tagging_step_sheet), |set| _ = self.apply(set));
                app.notices.say(report.as_ref().map(Report::summary).unwrap_or_default());
            }
            self.report = Some(report);
        })
    }
}
