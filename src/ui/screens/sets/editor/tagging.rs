//! Choosing a trait to tag, beside the cards.

use super::editing::Editing;
use super::trait_form::TraitForm;
use crate::base::text;
use crate::faces::health::called;
use crate::faces::phrase::{self, Join, Scope};
use crate::faces::set::{Face, FaceSet};
use crate::faces::traits::{Tag, Trait};
use crate::sheets;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::files::{Chooser, Request};

/// What a click on a card gives or takes.
pub struct Brush {
    pub of: Trait,
    pub tag: Tag,
}

impl Brush {
    pub fn apply(&self, app: &mut App, work: &mut Editing, face: &Face) {
        if face.draws(&self.of) {
            app.notices.say(format!("{} is drawn, so the drawing decides this.", called(face)));
        } else {
            let what = format!("tag {}", called(face));
            work.edit(app, &what, |set| set.toggle_tag(face.id, &self.of.name, &self.tag));
        }
    }
}

#[derive(Default)]
pub struct Tagging {
    name: String,
    tag: Option<Tag>,
    form: Option<TraitForm>,
    chooser: Chooser,
}

impl Tagging {
    pub fn choose(&mut self, name: String) {
        (self.name, self.tag) = (name, None);
    }

    /// The first trait stands in for one that has gone.
    pub fn brush(&self, set: &FaceSet) -> Option<Brush> {
        let of = set.trait_named(&self.name).or(set.traits.first())?.clone();
        let tag = self.tag.clone().filter(|tag| of.allows(tag)).or(of.tags().into_iter().next())?;
        Some(Brush { of, tag })
    }

    pub fn dialogs(&mut self, ui: &Ui, app: &mut App, work: &mut Editing) {
        self.form.take_if(|form| !form.show(ui, app, work, &mut self.name));
        for file in self.chooser.show(ui.ctx()).unwrap_or_default() {
            super::trait_sheet::import(app, work, file);
        }
    }

    pub fn panel(&mut self, ui: &mut Ui, mut room: Rect, app: &mut App, work: &mut Editing) {
        let set = work.set().clone();
        let foot = room.cut_bottom(size::CHIP + 4.0);
        room.cut_bottom(size::GAP);
        layout::scroll(ui, "traits", room, |ui| {
            let Some(brush) = self.brush(&set) else {
                ui.add(Text::lead("What sets them apart?"));
                ui.add(Text::soft(
                    "A trait is something to ask about: glasses, lives in Leeds, hair colour. \
                     Add one, then click everyone who has it.",
                ));
                ui.add(Text::small("A set plays without traits too, by names and by pointing."));
                return;
            };
            self.chosen(ui, app, work, &brush);
            ui.add_space(4.0);
            ui.add(Text::caption("All traits"));
            layout::wrap(ui, |ui| {
                for of in &set.traits {
                    let (mark, state) =
                        if of.finished { ("", "finished") } else { (" · to do", "not finished") };
                    let name = text::capitalised(&of.name);
                    let chip = Button::chip(format!("{name}{mark}"), of.name == brush.of.name);
                    if chip.height(32.0).named(format!("{name}, {state}")).pressed(ui) {
                        self.choose(of.name.clone());
                    }
                }
            });
        });
        let [new, sheet] = layout::columns(foot, 8.0);
        if Button::cream("New trait…").put(ui, new).clicked() {
            self.form = Some(TraitForm::default());
        }
        if Button::plain("From a sheet…").put(ui, sheet).clicked() {
            self.chooser
                .open(Request::file("Choose a sheet of traits").kind("Sheets", sheets::ENDINGS));
        }
    }

    fn chosen(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        work: &mut Editing,
        Brush { of, tag }: &Brush,
    ) {
        let set = work.set().clone();
        let count = |tag: Option<&Tag>| {
            set.faces.iter().filter(|face| face.tag(of).as_ref() == tag).count()
        };
        let wording = of.phrase.with_value(tag.value().unwrap_or_default());
        let question = phrase::sentence(&[&wording], Join::Any, Scope::One);
        // A fixed height, so that the buttons below stay put from one trait to the next.
        let room = layout::strip(ui, 50.0);
        Text::lead(question).put(ui, room, Align2::LEFT_CENTER);
        let is_drawn = set.faces.iter().all(|face| face.draws(of));
        let how = match count(Some(tag)) {
            _ if is_drawn => "The drawings decide this one.".into(),
            0 => "Click each face for which it is yes.".into(),
            yes => format!("Yes for {yes} of {}. Click to change.", set.faces.len()),
        };
        ui.add(Text::small(how));
        if !of.values.is_empty() {
            layout::wrap(ui, |ui| {
                for choice in of.tags() {
                    let label = format!(
                        "{} · {}",
                        choice.value().unwrap_or_default(),
                        count(Some(&choice))
                    );
                    let chip = Button::chip(label, choice == *tag).height(32.0);
                    if chip.named(choice.describe(&of.name)).pressed(ui) {
                        (self.name, self.tag) = (of.name.clone(), Some(choice));
                    }
                }
            });
        }
        let mut finished = of.finished;
        if !(is_drawn && finished)
            && controls::switch(
                ui,
                &mut finished,
                "Tagging is finished",
                "Only then can it be asked.",
            )
        {
            let what = format!("mark “{}”", of.name);
            work.edit(app, &what, |set| set.set_finished(&of.name, finished));
        }
        if Button::plain("Change this trait…").small().wide().pressed(ui) {
            self.form = Some(TraitForm::of(of));
        }
    }
}
