//! The dialog that makes or changes a trait, with its question as players will read it.

use super::editing::Editing;
use crate::base::text;
use crate::faces::phrase::{self, Join, Phrase, Scope};
use crate::faces::set::FaceSet;
use crate::faces::standard;
use crate::faces::traits::Trait;
use crate::sheets::traits::wording;
use crate::ui::screens::prelude::*;

/// How a question shows where its choice goes. Files have `{}` there.
const BLANK: &str = "___";

#[derive(Default)]
pub struct TraitForm {
    /// The trait that is being changed.
    was: Option<Trait>,
    name: String,
    several: bool,
    choices: String,
    starts_with_is: bool,
    one: String,
    both: String,
    /// Until then the wording follows the name.
    own_wording: bool,
    problem: Option<String>,
    opened: bool,
}

impl TraitForm {
    pub fn of(of: &Trait) -> Self {
        let mut form = Self {
            was: Some(of.clone()),
            name: of.name.clone(),
            several: !of.values.is_empty(),
            choices: of.values.join(", "),
            own_wording: true,
            ..Self::default()
        };
        form.word(&of.phrase);
        form
    }

    fn word(&mut self, phrase: &Phrase) {
        (self.starts_with_is, self.one, self.both) = match phrase.with_value(BLANK) {
            Phrase::Does(words) => (false, words, String::new()),
            Phrase::Is { one, both } => (true, one, both),
        };
    }

    fn made(&self) -> Trait {
        let stored =
            |words: &str| text::tidy(words.trim_end_matches(['?', ' '])).replace(BLANK, "{}");
        let both = if self.both.trim().is_empty() { &self.one } else { &self.both };
        let values = match &self.was {
            _ if !self.several => Vec::new(),
            // A choice from a sheet may have a comma in it.
            Some(was) if was.values.join(", ") == self.choices => was.values.clone(),
            _ => self.choices.split(',').map(text::tidy).filter(|it| !it.is_empty()).collect(),
        };
        Trait {
            name: text::tidy(&self.name),
            phrase: match self.starts_with_is {
                true => Phrase::Is { one: stored(&self.one), both: stored(both) },
                false => Phrase::Does(stored(&self.one)),
            },
            drawn: self.was.as_ref().and_then(|was| was.drawn),
            note: self.was.as_ref().map(|was| was.note.clone()).unwrap_or_default(),
            finished: self
                .was
                .as_ref()
                .is_some_and(|was| was.finished && was.values.len() >= values.len()),
            values,
        }
    }

    /// Returns whether it stays open. `chosen` becomes the name of a trait that was saved.
    pub fn show(
        &mut self,
        ui: &Ui,
        app: &mut App,
        work: &mut Editing,
        chosen: &mut String,
    ) -> bool {
        let title = if self.was.is_some() { "Change the trait" } else { "A new trait" };
        dialog::show(ui, title, 820.0, |ui| {
            let mut entered = false;
            ui.spacing_mut().item_spacing.x = 2.0 * size::PAD;
            ui.columns_const(|[left, right]| {
                entered = left.vertical(|ui| self.fields(ui)).inner;
                right.vertical(|ui| match self.was.is_none() && self.name.is_empty() {
                    true => ready_made(ui, app, work, chosen),
                    false => self.preview(ui),
                });
            });
            ui.spacing_mut().item_spacing.x = size::GAP;
            self.problem.iter().for_each(|problem| controls::problem(ui, problem));
            dialog::buttons(ui, |ui| {
                if Button::gold(if self.was.is_some() { "Done" } else { "Add it" }).pressed(ui)
                    || entered
                {
                    self.problem = self.save(app, work, chosen).err();
                    self.problem.is_none().then(|| ui.close());
                }
                Button::plain("Cancel").pressed(ui).then(|| ui.close());
                if let Some(was) = &self.was
                    && Button::danger("Remove the trait").pressed(ui)
                {
                    work.edit(app, &format!("remove “{}”", was.name), |set| {
                        set.remove_trait(&was.name)
                    });
                    ui.close();
                }
            });
        })
    }

    /// Says whether Enter was pressed in one of them.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        ui.spacing_mut().item_spacing = Vec2::splat(8.0);
        ui.add(Text::caption("What is it called?"));
        let name = controls::field(ui, "Name of the trait", &mut self.name);
        if !self.opened && !ui.is_sizing_pass() {
            self.opened = true;
            crate::ui::widgets::rename::focus_and_select(&name, &self.name);
        }
        let mut entered = controls::entered(&name);
        // A drawing knows only its own choices.
        if self.was.as_ref().is_none_or(|was| was.drawn.is_none()) {
            controls::choice(
                ui,
                &mut self.several,
                &[(false, "Yes or no"), (true, "One of several")],
            );
            if self.several {
                entered |= controls::entered(&controls::field(
                    ui,
                    "The choices, with commas between",
                    &mut self.choices,
                ));
            }
        }
        if !self.own_wording && !self.name.trim().is_empty() {
            // Capitals after the first word are likely to be names, as in "Lives in Leeds".
            let name = text::tidy(&self.name);
            let (first, rest) = name.split_at(name.find(' ').unwrap_or(name.len()));
            self.word(&wording::guess(&(first.to_lowercase() + rest), self.several));
        }
        ui.add_space(4.0);
        ui.add(Text::caption("How is it asked?"));
        let openings = [(false, "Does your person…"), (true, "Is your person…")];
        self.own_wording |= controls::choice(ui, &mut self.starts_with_is, &openings);
        let mut rests = vec![controls::field(ui, "The rest of the question", &mut self.one)];
        if self.starts_with_is {
            ui.add(Text::small("Are both of your people…"));
            rests.push(controls::field(ui, "The same for two people", &mut self.both));
        }
        self.own_wording |= rests.iter().any(Response::changed);
        entered || rests.iter().any(controls::entered)
    }

    fn preview(&self, ui: &mut Ui) {
        let made = self.made();
        let wording = made.phrase.with_value(made.values.first().map_or(BLANK, String::as_str));
        let say = |scope| phrase::sentence(&[&wording], Join::Any, scope);
        ui.add(Text::caption("Players will read"));
        ui.add(Text::lead(say(Scope::One)));
        ui.add_space(4.0);
        ui.add(Text::caption("And in the two-card Challenge"));
        ui.add(Text::body(say(Scope::Both)));
        ui.add(Text::body(say(Scope::Either)));
        if self.several {
            ui.add_space(4.0);
            ui.add(Text::small(format!("Put {BLANK} in the question where the choice goes.")));
        }
    }

    fn save(&self, app: &mut App, work: &mut Editing, chosen: &mut String) -> Result<(), String> {
        let made = self.made();
        let has_blank = |words: &str| words.contains(BLANK) || words.contains("{}");
        let blanks = has_blank(&self.one)
            && (!self.starts_with_is || self.both.is_empty() || has_blank(&self.both));
        if made.name.is_empty() {
            return Err("Give the trait a name.".into());
        } else if self.one.trim().is_empty() {
            return Err("Finish the question.".into());
        } else if self.several && made.values.len() < 2 {
            return Err("Give two choices or more, with commas between them.".into());
        } else if self.several != blanks {
            let verb = if self.several { "Put" } else { "Only one-of-several takes" };
            return Err(format!("{verb} {BLANK} in the question, where the choice goes."));
        }
        let mut next = FaceSet::clone(work.set());
        match &self.was {
            Some(was) => next.change_trait(&was.name, made.clone()),
            None => next.traits.push(made.clone()),
        }
        next.check()?;
        let verb = if self.was.is_some() { "change" } else { "add" };
        work.edit(app, &format!("{verb} “{}”", made.name), |set| *set = next);
        *chosen = made.name;
        Ok(())
    }
}

/// The standard cast's traits, which drawn faces answer by themselves.
fn ready_made(ui: &mut Ui, app: &mut App, work: &mut Editing, chosen: &mut String) {
    let set = work.set().clone();
    let is_new = |of: &&Trait| set.traits.iter().all(|own| text::name_key(&own.name) != of.name);
    let offered: Vec<_> = standard::set().traits.iter().filter(is_new).collect();
    if offered.is_empty() {
        return;
    }
    ui.add(Text::caption("Or take a ready-made one"));
    layout::wrap(ui, |ui| {
        let mut taken = offered.clone();
        taken.retain(|of| Button::plain(text::capitalised(&of.name)).small().pressed(ui));
        if Button::plain("All of these").small().pressed(ui) {
            taken = offered;
        }
        let Some(first) = taken.first() else { return };
        chosen.clone_from(&first.name);
        let finished = set.photos().next().is_none();
        let traits = taken.iter().map(|&of| Trait { finished, ..of.clone() });
        work.edit(app, &format!("add {}", text::count(taken.len(), "trait")), |set| {
            set.traits.extend(traits)
        });
        ui.close();
    });
}
