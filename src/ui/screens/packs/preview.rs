//! What an import would bring in, and each row that it would skip and why.

use super::questions::{mark_as_faulty, read_only_row};
use crate::sheets::questions::Skipped;
use crate::store::packs::Imported;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::two_lines::TwoLines;
use crate::ui::widgets::{answers, list};

#[derive(Default)]
pub enum Preview {
    #[default]
    Nothing,
    Unreadable(String),
    Questions(Imported),
}

pub fn ui(ui: &mut Ui, mut body: Rect, preview: &Preview) {
    let found = match preview {
        Preview::Questions(imported) => &imported.found,
        Preview::Unreadable(cause) => {
            access::announce(ui, "import", cause);
            return list::empty(ui, body, say!(import_unreadable), cause);
        }
        Preview::Nothing => {
            return list::empty(ui, body, say!(import_empty), say!(import_empty_detail));
        }
    };
    let summary = match (found.questions.len(), found.skipped.len()) {
        (count, 0) => say!(packs_questions, count),
        (count, skipped) => say!(import_some_skipped, count, skipped),
    };
    access::announce(ui, "import", &summary);
    layout::top(ui, "summary", &mut body, |ui| ui.add(Text::heading(summary)));
    layout::scroll(ui, "preview", body, |ui| {
        for note in &found.notes {
            ui.add(Text::strong(note).size(font_size::SMALL));
        }
        if !found.skipped.is_empty() {
            ui.push_id("skipped", |ui| {
                list::rows(ui, found.skipped.len(), TwoLines::row_height(ui), |ui, rect, at| {
                    skipped(ui, rect, &found.skipped[at])
                });
            });
        }
        list::rows(ui, found.questions.len(), answers::ROW, |ui, rect, at| {
            read_only_row(ui, rect, &found.questions[at]);
        });
    });
}

fn skipped(ui: &mut Ui, rect: Rect, row: &Skipped) {
    let inside = list::ground(ui, rect, colour::PANEL);
    mark_as_faulty(ui, rect);
    let why = say!(import_skipped_line, line = row.line, cause = row.reason.to_string());
    TwoLines::new(Text::strong(&why).colour(colour::BAD), &row.words).paint(ui, inside);
    list::readable(ui, rect, &format!("{why} {}", row.words));
}
