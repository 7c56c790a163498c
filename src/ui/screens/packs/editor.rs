//! Writing one question. Every letter is saved, so closing it in any way loses nothing.

use egui::{Modifiers, TextEdit};

use super::change;
use crate::games::split::pack::{MAX_QUESTIONS, PackId};
use crate::games::split::question::{
    Choice, Flaw, MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH, Question,
};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::answers;

pub struct Editor {
    /// Its place in the pack, which is just past the end until something has been typed.
    at: usize,
    draft: Question,
    adding: bool,
    /// The field to put the caret in: the question's, or an answer's.
    focus: Option<Option<Choice>>,
    /// Whether "Done" has been tried, so that what is missing is worth saying.
    tried: bool,
}

/// Changes one pack's questions, and saves it.
pub fn edit<R>(app: &mut App, id: PackId, edit: impl FnOnce(&mut Vec<Question>) -> R) -> Option<R> {
    change(app, |packs| {
        let mut pack = packs.get(id)?.clone();
        let result = edit(&mut pack.questions);
        packs.put(pack);
        Some(result)
    })?
}

impl Editor {
    pub fn adding(at: usize) -> Self {
        Self { adding: true, tried: false, ..Self::editing(at, &Question::default()) }
    }

    pub fn editing(at: usize, question: &Question) -> Self {
        Self { at, draft: question.clone(), adding: false, focus: Some(None), tried: true }
    }

    pub fn is_adding(&self) -> bool {
        self.adding
    }

    /// Returns whether it stays open.
    pub fn ui(&mut self, ui: &Ui, app: &mut App, id: PackId) -> bool {
        let title = if self.adding { "A new question" } else { "Change this question" };
        dialog::show(ui, title, 680.0, |ui| {
            let before = self.draft.clone();
            let entered = self.fields(ui);
            if self.draft != before {
                self.save(app, id, self.draft.clone());
            }
            let checked = self.draft.checked();
            match checked {
                Err(flaw) if self.tried => controls::problem(ui, &flaw.to_string()),
                _ => drop(ui.add(Text::small("Aim for three answers that are about as tempting."))),
            }
            let has_room = self.adding && self.at + 1 < MAX_QUESTIONS;
            let (done, another) = dialog::buttons(ui, |ui| {
                (
                    Button::gold("Done").pressed(ui),
                    has_room && Button::plain("Add another").pressed(ui),
                )
            });
            match checked {
                Ok(question) if another || (entered && has_room) => {
                    self.save(app, id, question);
                    *self = Self::adding(self.at + 1);
                }
                Ok(_) if done || entered => ui.close(),
                // Asked a second time, it is left unfinished.
                Err(_) if done && (self.tried || self.draft == Question::default()) => ui.close(),
                Err(flaw) if done || another || entered => {
                    self.tried = true;
                    self.focus = Some(match flaw {
                        Flaw::NoAnswer(choice) | Flaw::LongAnswer(choice) => Some(choice),
                        Flaw::SameAnswers => Some(Choice::C),
                        Flaw::NoText | Flaw::LongText => None,
                    });
                    ui.ctx().request_repaint();
                }
                _ => {}
            }
        })
    }

    /// Enter goes on to the next field. Returns whether it was pressed in the last.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        // Twice the limit, since the field counts an emoji's parts. Too long is said, not cut.
        let edit = TextEdit::multiline(&mut self.draft.text).char_limit(2 * MAX_QUESTION_LENGTH);
        let edit = edit.desired_rows(2).return_key(None);
        let mut field = controls::styled(ui, "The question", edit, size::LEAD);
        let focus = self.focus.take_if(|_| !ui.is_sizing_pass());
        if focus == Some(None) {
            field.request_focus();
        }
        for choice in Choice::ALL {
            // The question's field wraps, and so does not give up the focus at Enter.
            let enter =
                |input: &mut egui::InputState| input.consume_key(Modifiers::NONE, Key::Enter);
            let onward = match choice {
                Choice::A => field.has_focus() && ui.input_mut(enter),
                _ => controls::entered(&field),
            };
            let mut row = layout::strip(ui, size::BUTTON);
            answers::letter(ui, row.cut_left(38.0), choice);
            row.cut_left(size::GAP);
            let edit = TextEdit::singleline(&mut self.draft.answers[choice])
                .char_limit(2 * MAX_ANSWER_LENGTH);
            let name = format!("Answer {}", choice.letter());
            field = layout::column(ui, choice, row, |ui| {
                controls::styled(ui, &name, edit, size::BODY + 1.0)
            });
            if onward || focus == Some(Some(choice)) {
                field.request_focus();
            }
        }
        controls::entered(&field)
    }

    fn save(&self, app: &mut App, id: PackId, question: Question) {
        edit(app, id, |questions| match questions.get_mut(self.at) {
            Some(place) => *place = question,
            None => questions.push(question),
        });
    }

    /// Tidies the question, or drops it if it is empty.
    pub fn finish(self, app: &mut App, id: PackId) {
        match self.draft.checked() {
            Ok(question) if question != self.draft => self.save(app, id, question),
            Err(_) if self.draft == Question::default() => {
                edit(app, id, |questions| {
                    (self.at < questions.len()).then(|| questions.remove(self.at))
                });
            }
            _ => {}
        }
    }
}
