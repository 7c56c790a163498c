//! The asker writes a question, or draws one.

use egui::TextEdit;

use super::Scene;
use crate::games::split::question::{Choice, Flaw, Question};
use crate::games::split::score::MIN_VOTES;
use crate::games::split::{Move, Refusal};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::poll_cards;

#[derive(Default)]
pub struct Writing {
    /// The turn that the draft belongs to.
    turn: Option<u32>,
    draft: Question,
    /// What was last typed and never asked, once something else has taken its place.
    put_by: Option<Question>,
    turned_down: Vec<Question>,
}

impl Writing {
    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
        let view = scene.view;
        if self.turn.replace(view.turn) != Some(view.turn) {
            self.replace(view.withdrawn.clone().unwrap_or_default());
        }
        let (mut room, name) = (ui.max_rect(), scene.name(view.asker));
        access::announce(ui, "turn", &say!(split_turn_to_ask, name));
        let prompt = match scene.is_here(view.asker) {
            true => say!(split_prompt).to_owned(),
            false => say!(split_writing_on_phone, name),
        };
        scene.heading(ui, &mut room, &prompt, size::TOP_BAR);
        let [pass, mine, draw, ask] = layout::columns(room.cut_bottom(size::BUTTON), size::GAP);
        room.cut_bottom(size::PAD);
        let checked = self.draft.checked();
        let enough = view.present().count() >= MIN_VOTES;
        let problem = match checked {
            _ if !enough => say!(split_bring_somebody, cause = Refusal::TooFew.to_string()),
            Ok(_) | Err(Flaw::NoText | Flaw::NoAnswer(_)) => String::new(),
            Err(flaw) => flaw.to_string(),
        };
        let last_field = self.form(ui, room, &problem);
        let button = Button::gold(say!(split_ask)).enabled(checked.is_ok() && enough).put(ui, ask);
        controls::move_on(&last_field, &button);
        if button.clicked()
            && let Ok(question) = checked
            && scene.play(app, Move::Ask(view.asker, question))
        {
            self.draft = Question::default();
        }
        let is_blank = self.draft == Question::default();
        let label = if is_blank { say!(split_draw) } else { say!(split_draw_another) };
        if Button::gold_if(is_blank, label).put(ui, draw).clicked()
            && let Some(question) = app.table.draw_question(&self.turned_down)
        {
            self.replace(question.clone());
            self.turned_down.push(question);
        }
        if Button::quiet(say!(split_pass)).put(ui, pass).clicked() {
            scene.play(app, Move::Next);
        }
        if self.put_by.is_some() && !self.is_typed() {
            if Button::quiet(say!(split_back_to_mine)).put(ui, mine).clicked() {
                self.draft = self.put_by.take().unwrap_or_default();
            }
        } else if !is_blank && Button::quiet(say!(split_clear)).put(ui, mine).clicked() {
            self.replace(Question::default());
        }
    }

    fn is_typed(&self) -> bool {
        self.draft != Question::default() && !self.turned_down.contains(&self.draft)
    }

    fn replace(&mut self, question: Question) {
        if self.is_typed() {
            self.put_by = Some(self.draft.clone());
        }
        self.draft = question;
    }

    /// Returns the last field.
    fn form(&mut self, ui: &mut Ui, rect: Rect, problem: &str) -> Response {
        let is_roomy = rect.height() > size::NARROW;
        let (gap, text_size) =
            if is_roomy { (size::MARGIN, size::HEADING) } else { (size::GAP, size::LEAD) };
        layout::scroll(ui, "form", layout::panel(ui, rect), |ui| {
            ui.spacing_mut().item_spacing.y = gap;
            ui.add(Text::caption(say!(split_write_or_draw)));
            let edit = TextEdit::multiline(&mut self.draft.text).desired_rows(2).return_key(None);
            let mut field = controls::styled(ui, say!(ask_your_question), edit, text_size);
            let height =
                Text::body("").size(text_size).line_height(ui) + size::MARGIN + size::TIGHT;
            for choice in Choice::ALL {
                let mut row = layout::strip(ui, height);
                poll_cards::paint_letter(ui, row.cut_left(height), choice);
                row.cut_left(size::GAP);
                let edit = TextEdit::singleline(&mut self.draft.answers[choice]);
                let name = say!(split_answer, letter = choice.letter());
                let next = layout::column(ui, choice, row, |ui| {
                    controls::styled(ui, &name, edit, text_size)
                });
                controls::move_on(&field, &next);
                field = next;
            }
            if !problem.is_empty() {
                controls::problem(ui, problem);
            }
            field
        })
    }
}
