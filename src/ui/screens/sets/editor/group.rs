//! A group photo on its way to becoming a card for each person.

use egui::TextEdit;
use egui::epaint::RectShape;

use super::slider::Slider;
use super::whole::Whole;
use super::work::Work;
use super::{Go, SIDE_PANEL, group_stage, name_field};
use crate::base::text;
use crate::faces::crop::{CLOSEST, Crop};
use crate::faces::naming;
use crate::faces::set::{Face, MAX_FACES, MAX_NAME, Picture};
use crate::ui::screens::prelude::*;

pub struct Person {
    pub crop: Crop,
    pub name: String,
}

pub struct GroupPage {
    pub(super) whole: Whole,
    pub(super) people: Vec<Person>,
    /// The index of the person whose name is being asked.
    pub(super) chosen: usize,
    pub(super) ask_name: bool,
    /// From the file, for when only one person is kept.
    sole_name: String,
    leaving: bool,
    /// While the cards are being cut, how many faces the set had before.
    adding: Option<usize>,
}

impl GroupPage {
    pub fn new(whole: Whole, found: Vec<Crop>, sole_name: String) -> Self {
        let people = found.into_iter().map(|crop| Person { crop, name: String::new() }).collect();
        Self { whole, people, chosen: 0, ask_name: true, sole_name, leaving: false, adding: None }
    }

    /// A missed face is likely to be as large as the others.
    pub(super) fn add(&mut self, x: f32, y: f32) {
        let size = self.people.get(self.chosen).map_or(0.25, |person| person.crop.size);
        let crop = Crop { x, y, size, turn: 0.0 }.within(self.whole.extent());
        self.people.push(Person { crop, name: String::new() });
        self.chosen = self.people.len() - 1;
    }

    pub(super) fn remove(&mut self, at: usize) {
        self.people.remove(at);
        self.chosen =
            (self.chosen - usize::from(self.chosen > at)).min(self.people.len().saturating_sub(1));
    }

    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, work: &mut Work) -> Option<Go> {
        // If the cards could not be stored, the names are still here for another try.
        if self
            .adding
            .take_if(|_| work.is_idle())
            .is_some_and(|before| work.set().faces.len() > before)
        {
            return Some(Go::Cards);
        }
        if self.leaving {
            let (title, detail) = ("Leave this photo?", "The names that you typed will be lost.");
            match dialog::confirm(ui, title, detail, Button::danger("Leave")) {
                Some(true) => return Some(Go::Cards),
                answer => self.leaving = answer.is_none(),
            }
        }
        let mut page = top_bar::page(ui, "Who is in this photo?");
        if page.back && self.people.iter().all(|person| person.name.is_empty()) {
            return Some(Go::Cards);
        }
        self.leaving |= page.back;
        let mut side = layout::panel(ui, page.body.cut_left(SIDE_PANEL));
        page.body.cut_left(size::PAD);
        let foot = side.cut_bottom(size::BUTTON);
        side.cut_bottom(size::GAP);
        let named_all = layout::scroll(ui, "side", side, |ui| self.side(ui));

        let (count, room) = (self.people.len(), MAX_FACES - work.set().faces.len());
        let label = if count > room {
            format!("The set has room for {room}")
        } else {
            format!("Add {}", text::count(count, "face"))
        };
        let add = Button::gold(label)
            .enabled((1..=room).contains(&count) && self.adding.is_none())
            .put(ui, foot);
        if named_all {
            add.request_focus();
        }
        if add.clicked() {
            self.finish(app, work);
        }
        group_stage::ui(ui, layout::panel(ui, page.body), self);
        None
    }

    /// Says whether the last name has just been entered.
    fn side(&mut self, ui: &mut Ui) -> bool {
        let (count, picture) = (self.people.len(), self.whole.extent());
        let mut named_all = false;
        if let Some(person) = self.people.get_mut(self.chosen) {
            ui.add(Text::caption(format!("Face {} of {count}", self.chosen + 1)));
            let side = (ui.available_height() - 262.0).clamp(100.0, 250.0);
            let spot = layout::centre(layout::strip(ui, side), side);
            let part = group_stage::part(person.crop, picture);
            ui.painter().add(
                RectShape::filled(spot, 14.0, Color32::WHITE)
                    .with_texture(self.whole.texture.id(), part),
            );
            let edit = TextEdit::singleline(&mut person.name).char_limit(MAX_NAME);
            let field = controls::styled(ui, "Name", edit, size::LEAD);
            if std::mem::take(&mut self.ask_name) {
                name_field::focus(&field, &person.name);
            }
            ui.add(Text::small("Type the name, then press Enter."));
            let slider =
                Slider { name: "Size", ends: ["Smaller square", "Larger square"], steps: 40.0 };
            if let Some(part) = slider.ui(ui, 1.0 - person.crop.size.log(CLOSEST)) {
                person.crop =
                    Crop { size: CLOSEST.powf(1.0 - part), ..person.crop }.within(picture);
            }
            if controls::entered(&field) {
                named_all = self.chosen + 1 == count;
                self.chosen = (self.chosen + 1).min(count - 1);
                self.ask_name = !named_all;
                // At once, so that a quick typist's next letter is not lost.
                field.request_focus();
            }
            if Button::plain("Leave this one out").small().wide().pressed(ui) {
                self.remove(self.chosen);
                self.ask_name = true;
            }
        } else {
            ui.add(Text::lead("No faces yet"));
            ui.add(Text::soft("Click on each person in the photo to give them a card."));
        }
        if Button::plain("Add someone who was missed").small().wide().pressed(ui) {
            self.add(0.5, 0.5);
            ui.memory_mut(|memory| memory.request_focus(group_stage::square_id(self.chosen)));
        }
        named_all
    }

    fn finish(&mut self, app: &App, work: &mut Work) {
        let mut names: Vec<_> =
            self.people.iter().map(|person| naming::shortened(&person.name)).collect();
        if let [only] = &mut names[..]
            && only.is_empty()
        {
            only.clone_from(&self.sole_name);
        }
        self.adding = Some(work.set().faces.len());
        let crops = self.people.iter().map(|person| person.crop).collect();
        work.run(app, self.whole.cutter(&work.folder, crops), |work, app, cut| match cut {
            Ok(photos) => {
                let face = |(name, photo)| Face::new(name, Picture::Photo(photo), &mut rand::rng());
                work.add_faces(app, names.into_iter().zip(photos).map(face).collect());
            }
            Err(error) => app.notices.warn(format!("The cards could not be saved. {error}")),
        });
    }
}
