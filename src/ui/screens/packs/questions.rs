//! One pack's questions, to look through and change.

use super::editor::{self, Editor};
use super::loaded;
use crate::base::text;
use crate::games::split::pack::{self, MAX_QUESTIONS, PackId};
use crate::games::split::question::Question;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{answers, list};

/// A shorter pack is taken in at a glance.
const WORTH_SEARCHING: usize = 8;

#[derive(Default)]
pub struct Questions {
    sought: String,
    editor: Option<Editor>,
    /// Set when a question has been added, which is at the end.
    show_end: bool,
}

enum Wish {
    Edit(usize),
    Remove(usize),
}

impl Questions {
    pub fn dialog(&mut self, ui: &Ui, app: &mut App, id: PackId) {
        if self.editor.as_mut().is_some_and(|editor| !editor.ui(ui, app, id)) {
            self.close(app, id);
        }
    }

    pub fn close(&mut self, app: &mut App, id: PackId) {
        if let Some(editor) = self.editor.take() {
            self.show_end = editor.is_adding();
            editor.finish(app, id);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, mut rect: Rect, app: &mut App, id: PackId) {
        let Some(pack) = loaded(app).and_then(|packs| packs.get(id)) else { return };
        let (is_own, count) = (id != pack::built_in().id, pack.questions.len());
        let mut tools = rect.cut_top(size::BUTTON);
        rect.cut_top(size::PAD);
        if is_own {
            let add = Button::gold("Add a question").enabled(count < MAX_QUESTIONS);
            if add.put(ui, tools.cut_left(180.0)).clicked() {
                self.editor = Some(Editor::adding(count));
                self.sought.clear();
            }
            tools.cut_left(size::GAP);
        }
        if count >= WORTH_SEARCHING || !self.sought.is_empty() {
            layout::column(ui, "find", tools, |ui| {
                controls::field(ui, "Find a question", &mut self.sought)
            });
        }

        let sought = self.sought.trim().to_lowercase();
        let has_it = |question: &Question| {
            let mut words = question.answers.0.iter().chain([&question.text]);
            sought.is_empty() || words.any(|words| words.to_lowercase().contains(&sought))
        };
        let shown: Vec<usize> = (0..count).filter(|&at| has_it(&pack.questions[at])).collect();
        if count == 0 {
            let advice = "The best questions have three answers that are all about as tempting. \
                          Add your own, paste a list, or drop a spreadsheet on this window.";
            return list::empty(ui, rect, "No questions yet", advice);
        } else if shown.is_empty() {
            return list::empty(
                ui,
                rect,
                "Nothing found",
                "No question or answer here has those words.",
            );
        }
        let mut wish = None;
        layout::scroll(ui, "questions", rect, |ui| {
            list::rows(ui, shown.len(), answers::ROW, |ui, rect, at| {
                let at = shown[at];
                wish =
                    row(ui, rect, &pack.questions[at], is_own).map(|wish| wish(at)).or(wish.take());
            });
            if std::mem::take(&mut self.show_end) {
                ui.scroll_to_cursor(Some(Align::Max));
            }
        });
        match wish {
            Some(Wish::Edit(at)) => self.editor = Some(Editor::editing(at, &pack.questions[at])),
            Some(Wish::Remove(at)) => remove(app, id, at),
            None => {}
        }
    }
}

fn row(ui: &mut Ui, rect: Rect, question: &Question, is_own: bool) -> Option<fn(usize) -> Wish> {
    let mut room = list::ground(ui, rect, colour::WELL);
    let name = answers::words(question);
    if !is_own {
        answers::paint(ui, room, question);
        list::readable(ui, rect, &name);
        return None;
    }
    let mut buttons = room.cut_right(160.0);
    room.cut_right(size::GAP);
    answers::paint(ui, room, question);
    access::label(ui, room, &name);
    if let Err(flaw) = question.checked() {
        let edge = (1.5, colour::BAD);
        ui.painter().rect_stroke(rect, size::ROUND_BUTTON, edge, egui::StrokeKind::Inside);
        let note = buttons.cut_bottom(22.0);
        Text::small("Not finished").colour(colour::BAD).paint(ui, note, Align2::CENTER_BOTTOM);
        access::label(ui, note, &format!("Not finished. {flaw}"));
    }
    let mut buttons = Rect::from_center_size(buttons.center(), vec2(buttons.width(), size::CHIP));
    let edit = Button::plain("Edit").named(format!("Edit: {}", question.text));
    let edited = edit.put(ui, buttons.cut_left(66.0)).clicked();
    buttons.cut_left(6.0);
    let remove = Button::quiet("Remove").named(format!("Remove: {}", question.text));
    match (edited, remove.put(ui, buttons).clicked()) {
        (true, _) => Some(Wish::Edit),
        (_, true) => Some(Wish::Remove),
        _ => None,
    }
}

fn remove(app: &mut App, id: PackId, at: usize) {
    let Some(question) = editor::edit(app, id, |questions| questions.remove(at)) else { return };
    let words = format!("Removed “{}”", text::clip(&question.text, 80));
    app.notices.offer_undo(words, move |app| {
        editor::edit(app, id, |questions| {
            if questions.len() < MAX_QUESTIONS {
                questions.insert(at.min(questions.len()), question);
            }
        });
    });
}
