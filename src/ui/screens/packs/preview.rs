//! What an import would bring in, and each row that it would skip and why.

use crate::base::text;
use crate::sheets::questions::Skipped;
use crate::store::packs::Imported;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{answers, list};

pub fn ui(ui: &mut Ui, mut room: Rect, read: Option<&Result<Imported, String>>) {
    let found = match read {
        Some(Ok(imported)) => &imported.found,
        Some(Err(cause)) => {
            access::announce(ui, "import", cause);
            return list::empty(ui, room, "That can’t be read", cause);
        }
        None => {
            let detail = "Nothing is added until you have had a look.";
            return list::empty(ui, room, "Your questions will show here", detail);
        }
    };
    let mut summary = text::count(found.questions.len(), "question");
    if !found.skipped.is_empty() {
        summary += &format!(", {} skipped", text::count(found.skipped.len(), "row"));
    }
    access::announce(ui, "import", &format!("Found {summary}"));
    Text::heading(summary).put(ui, room.cut_top(44.0), Align2::LEFT_TOP);
    layout::scroll(ui, "preview", room, |ui| {
        for note in &found.notes {
            ui.add(Text::small(note));
        }
        if !found.skipped.is_empty() {
            ui.push_id("skipped", |ui| {
                list::rows(ui, found.skipped.len(), 60.0, |ui, rect, at| {
                    skipped(ui, rect, &found.skipped[at])
                });
            });
        }
        list::rows(ui, found.questions.len(), answers::ROW, |ui, rect, at| {
            answers::paint(ui, list::ground(ui, rect, colour::WELL), &found.questions[at]);
            list::readable(ui, rect, &answers::words(&found.questions[at]));
        });
    });
}

fn skipped(ui: &mut Ui, rect: Rect, row: &Skipped) {
    let mut room = list::ground(ui, rect, colour::PANEL);
    ui.painter().rect_stroke(
        rect,
        size::ROUND_BUTTON,
        (1.5, colour::BAD),
        egui::StrokeKind::Inside,
    );
    let why = format!("Line {}: {}", row.line, row.reason);
    Text::small(&row.words).lines(1).paint(ui, room.cut_bottom(20.0), Align2::LEFT_CENTER);
    Text::strong(&why).colour(colour::BAD).lines(1).paint(ui, room, Align2::LEFT_CENTER);
    list::readable(ui, rect, &format!("{why} {}", row.words));
}
