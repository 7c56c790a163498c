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
    turned_down: Vec<Question>,
}

impl Writing {
    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
        let view = scene.view;
        if self.turn.replace(view.turn) != Some(view.turn) {
            self.draft = view.withdrawn.clone().unwrap_or_default();
        }
        let mut room = ui.max_rect();
        let name = scene.name(view.asker);
        access::announce(ui, "turn", &format!("Now: {name}’s turn to ask"));
        let prompt = match scene.is_here(view.asker) {
            true => "What would split the room three ways?".to_owned(),
            false => format!("{name} is writing on their phone…"),
        };
        scene.heading(ui, &mut room, &prompt, 70.0);
        let foot = room.cut_bottom(size::BUTTON);
        room.cut_bottom(size::PAD);
        let checked = self.draft.checked();
        let enough = view.present().count() >= MIN_VOTES;
        let problem = match checked {
            _ if !enough => format!("{} Bring somebody in with “Who’s in”.", Refusal::TooFew),
            Ok(_) | Err(Flaw::NoText | Flaw::NoAnswer(_)) => String::new(),
            Err(flaw) => flaw.to_string(),
        };
        self.form(ui, room, &problem);
        layout::row_back(ui, "buttons", foot, |ui| {
            let blank = self.draft == Question::default();
            let ask = Button::gold("Ask the room").enabled(checked.is_ok() && enough);
            if ask.pressed(ui)
                && let Ok(question) = checked
            {
                scene.play(app, Move::Ask(view.asker, question));
            }
            let draw =
                if blank { Button::gold("Draw a question") } else { Button::plain("Draw another") };
            if draw.pressed(ui)
                && let Some(question) = app.table.draw_question(&self.turned_down)
            {
                self.turned_down.push(question.clone());
                self.draft = question;
            }
            if Button::quiet("Pass").pressed(ui) {
                scene.play(app, Move::Next);
            }
            if !blank && Button::quiet("Clear").pressed(ui) {
                self.draft = Question::default();
            }
        });
    }

    fn form(&mut self, ui: &mut Ui, rect: Rect, problem: &str) {
        let roomy = rect.height() > 460.0;
        let (gap, large, text_size) =
            if roomy { (22.0, 32.0, size::HEADING) } else { (8.0, size::LEAD, size::LEAD) };
        layout::scroll(ui, "form", layout::panel(ui, rect).shrink(4.0), |ui| {
            ui.spacing_mut().item_spacing.y = gap;
            ui.add(Text::caption("Write your own, or draw one"));
            let edit = TextEdit::multiline(&mut self.draft.text).desired_rows(2).return_key(None);
            controls::styled(ui, "Your question", edit, large);
            for choice in Choice::ALL {
                let mut row = layout::strip(ui, (text_size * 1.21_f32).round() + 24.0);
                poll_cards::paint_letter(ui, row.cut_left(row.height()), choice);
                row.cut_left(size::GAP);
                let edit = TextEdit::singleline(&mut self.draft.answers[choice]);
                let name = format!("Answer {}", choice.letter());
                layout::column(ui, choice, row, |ui| controls::styled(ui, &name, edit, text_size));
            }
            if !problem.is_empty() {
                controls::problem(ui, problem);
            }
        });
    }
}
