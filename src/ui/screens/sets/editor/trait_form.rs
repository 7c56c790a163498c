//! The dialog that makes or changes a trait, with its question as players will read it.

use super::prelude::*;
use crate::base::text;
use crate::faces::traits::{Scope, Tag, Trait};
use crate::faces::{standard, wording};
use crate::ui::widgets::rename;

/// How a question shows where its choice goes.
const BLANK: &str = "___";

#[derive(Default)]
pub struct TraitForm {
    /// The trait that is being changed.
    was: Option<Trait>,
    name: String,
    several: bool,
    choices: String,
    question: String,
    problem: Option<String>,
    opened: bool,
}

impl TraitForm {
    pub fn of(of: &Trait) -> Self {
        Self {
            was: Some(of.clone()),
            name: of.name.clone(),
            several: !of.values.is_empty(),
            choices: of.values.join(", "),
            question: of.question.replace(wording::BLANK, BLANK),
            ..Self::default()
        }
    }

    fn made(&self) -> Trait {
        let was = self.was.clone().unwrap_or_default();
        let values = if !self.several {
            Vec::new()
        } else if was.values.join(", ") == self.choices {
            // A choice from a sheet may have a comma in it.
            was.values.clone()
        } else {
            self.choices.split(',').map(text::tidy).filter(|it| !it.is_empty()).collect()
        };
        Trait {
            name: text::tidy(&self.name),
            question: text::tidy(&self.question).replace(BLANK, wording::BLANK),
            finished: was.finished && was.values.len() >= values.len(),
            values,
            ..was
        }
    }

    /// Returns whether it stays open. `chosen` becomes the name of a trait that was saved.
    pub fn show(
        &mut self,
        ui: &Ui,
        app: &mut App,
        editing: &mut Editing,
        chosen: &mut String,
    ) -> bool {
        let is_new = self.was.is_none();
        let title = if is_new { say!(trait_new_title) } else { say!(trait_change_title) };
        dialog::show(ui, title, size::WIDE + size::TOP_BAR, |ui| {
            let entered = ui.columns_const(|[left, right]| {
                right.vertical(|ui| match is_new && self.name.is_empty() {
                    true => ready_made(ui, app, editing, chosen),
                    false => self.preview(ui),
                });
                left.vertical(|ui| self.fields(ui)).inner
            });
            if let Some(problem) = &self.problem {
                controls::problem(ui, problem);
            }
            dialog::buttons(ui, |ui| {
                let save = Button::gold(if is_new { say!(trait_add) } else { say!(done) });
                if save.pressed(ui) || entered {
                    match self.save(app, editing, chosen) {
                        Ok(()) => ui.close(),
                        Err(problem) => self.problem = Some(problem),
                    }
                }
                if Button::plain(say!(cancel)).pressed(ui) {
                    ui.close();
                }
                if let Some(Trait { name, .. }) = &self.was
                    && Button::danger(say!(trait_remove)).pressed(ui)
                {
                    editing
                        .edit(app, &say!(tagging_step_remove, name), |set| set.remove_trait(name));
                    ui.close();
                }
            });
        })
    }

    /// Says whether Enter was pressed in the last of them.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        ui.add(Text::caption(say!(trait_name_caption)));
        let mut field = controls::field(ui, say!(trait_name), &mut self.name);
        if !self.opened && !ui.is_sizing_pass() {
            self.opened = true;
            rename::focus_and_select(&field, &self.name);
        }
        // A drawing knows only its own choices.
        if self.was.as_ref().is_none_or(|was| was.drawn.is_none()) {
            let kinds = [(false, say!(trait_yes_or_no)), (true, say!(trait_one_of_several))];
            controls::choice(ui, &mut self.several, &kinds);
            if self.several {
                let choices = controls::field(ui, say!(trait_choices), &mut self.choices);
                controls::move_on(&field, &choices);
                field = choices;
            }
        }
        ui.add(Text::caption(say!(trait_question_caption)));
        let question = controls::field(ui, say!(trait_question), &mut self.question);
        controls::move_on(&field, &question);
        controls::entered(&question)
    }

    fn preview(&self, ui: &mut Ui) {
        let made = self.made();
        let choice = made.values.first().map_or(BLANK, String::as_str);
        let tag = if self.several { Tag::Value(choice.into()) } else { Tag::Yes };
        ui.add(Text::caption(say!(trait_preview)));
        ui.add(Text::lead(made.sentence(&tag, Scope::One)));
        ui.add(Text::caption(say!(trait_preview_challenge)));
        ui.add(Text::body(made.sentence(&tag, Scope::Both)));
        ui.add(Text::body(made.sentence(&tag, Scope::Either)));
        if self.several {
            ui.add(Text::small(say!(trait_blank_advice, blank = BLANK)));
        }
    }

    fn save(
        &self,
        app: &mut App,
        editing: &mut Editing,
        chosen: &mut String,
    ) -> Result<(), String> {
        let made = self.made();
        if made.name.is_empty() {
            return Err(say!(trait_needs_name).into());
        } else if self.several && made.values.len() < 2 {
            return Err(say!(trait_needs_choices).into());
        } else if !self.several && made.question.contains(wording::BLANK) {
            return Err(say!(trait_stray_blank, blank = BLANK));
        }
        let mut next = FaceSet::clone(editing.set());
        let step = if let Some(was) = &self.was {
            next.change_trait(&was.name, made.clone());
            say!(tagging_step_change, name = made.name)
        } else {
            next.traits.push(made.clone());
            say!(tagging_step_add, name = made.name)
        };
        next.check()?;
        editing.edit(app, &step, |set| *set = next);
        *chosen = made.name;
        Ok(())
    }
}

/// Traits that suit a family or a class. No drawing answers them.
fn homely() -> Vec<Trait> {
    let asked = |name, question: &str| Trait { question: question.into(), ..Trait::named(name) };
    let colours = say!(ready_hair_colours).split(", ").map(String::from).collect();
    vec![
        asked(say!(ready_child), say!(ready_child_question)),
        asked(say!(ready_smiling), say!(ready_smiling_question)),
        asked(say!(ready_pet), say!(ready_pet_question)),
        Trait {
            values: colours,
            ..asked(say!(ready_hair), &say!(ready_hair_question, choice = wording::BLANK))
        },
    ]
}

/// The standard cast's traits, which drawn faces answer by themselves, and the homely ones.
fn ready_made(ui: &mut Ui, app: &mut App, editing: &mut Editing, chosen: &mut String) {
    let set = editing.set().clone();
    let is_new = |of: &&Trait| set.traits.iter().all(|own| text::name_key(&own.name) != of.name);
    let homely = homely();
    let offered: Vec<_> = standard::set().traits.iter().chain(&homely).filter(is_new).collect();
    if offered.is_empty() {
        return;
    }
    ui.add(Text::caption(say!(trait_ready_made)));
    let mut taken = Vec::new();
    layout::wrap(ui, |ui| {
        for &of in &offered {
            if Button::plain(text::capitalised(&of.name)).small().pressed(ui) {
                taken.push(of);
            }
        }
        if Button::plain(say!(trait_all_ready_made)).small().pressed(ui) {
            taken.extend(offered.iter().filter(|of| of.drawn.is_some()));
        }
    });
    let Some(first) = taken.first() else { return };
    chosen.clone_from(&first.name);
    let finished = set.photos().next().is_none();
    let traits =
        taken.iter().map(|&of| Trait { finished: finished && of.drawn.is_some(), ..of.clone() });
    let step = say!(tagging_step_add_many, count = taken.len());
    editing.edit(app, &step, |set| set.traits.extend(traits));
    ui.close();
}
