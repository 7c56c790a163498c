//! The set that is being edited: every change can be undone, and is saved as it is made.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use egui::Modifiers;

use super::importing;
use super::prelude::*;
use super::trait_sheet::TraitSheet;
use crate::faces::draft::Draft;
use crate::faces::health::{self, Finding};
use crate::store::folder::DataFolder;
use crate::store::sets::OpenSet;
use crate::store::writer::Writer;
use crate::ui::services::pictures;

type Then = Box<dyn FnOnce(&mut Editing, &mut App) + Send>;

pub struct Editing {
    pub folder: SetFolder,
    draft: Draft,
    pub findings: Vec<Finding>,
    pub lost: BTreeSet<PhotoId>,
    /// Faces whose photos hold more people, as far as this sitting's imports saw.
    pub in_company: Vec<FaceId>,
    /// Cards in which those imports found no face, until they have been looked at.
    pub faceless: Vec<FaceId>,
    /// The crops whose cards are still being cut.
    pub cutting: BTreeMap<FaceId, Crop>,
    /// Sheets of traits that have been read, and wait for a yes.
    pub sheets: Vec<TraitSheet>,
    jobs: Task<Then>,
    /// Set by the first save.
    writer: Option<(Writer, DataFolder)>,
}

impl Editing {
    pub fn new(app: &App, folder: SetFolder, set: FaceSet) -> Self {
        pictures::look_in(&app.ctx, folder.cards());
        let (findings, draft) = (health::findings(&set, |_| false), Draft::new(set));
        let (lost, in_company, faceless, cutting, sheets, jobs, writer) = Default::default();
        let mut editing = Self {
            folder,
            draft,
            findings,
            lost,
            in_company,
            faceless,
            cutting,
            sheets,
            jobs,
            writer,
        };
        let open = editing.open();
        let look = move || open.lost_cards();
        editing.run(app, look, |editing, _, lost| {
            editing.lost = lost;
            editing.examine();
        });
        editing
    }

    pub fn set(&self) -> &Arc<FaceSet> {
        self.draft.set()
    }

    /// How many more faces the set can take.
    pub fn room(&self) -> usize {
        MAX_FACES - self.set().faces.len()
    }

    pub fn open(&self) -> OpenSet {
        self.folder.with(FaceSet::clone(self.set()))
    }

    /// `step` names the change for Undo. Says why, and returns false, if the change is refused.
    pub fn edit(&mut self, app: &mut App, step: &str, change: impl FnOnce(&mut FaceSet)) -> bool {
        let result = self.draft.edit(step, change);
        self.settle(app, result)
    }

    pub fn amend(&mut self, app: &mut App, change: impl FnOnce(&mut FaceSet)) -> bool {
        let result = self.draft.amend(change);
        self.settle(app, result)
    }

    fn settle(&mut self, app: &mut App, result: Result<(), String>) -> bool {
        match &result {
            Ok(()) => self.save(app),
            Err(cause) => app.notices.say(cause),
        }
        result.is_ok()
    }

    pub fn save(&mut self, app: &mut App) {
        app.sets.save(&self.folder, self.set());
        self.writer = Some((app.table.writer().clone(), app.folder.clone()));
        self.examine();
        app.ctx.request_repaint();
    }

    fn examine(&mut self) {
        self.findings = health::findings(self.set(), |card| self.lost.contains(&card));
    }

    pub fn add_faces(&mut self, app: &mut App, faces: Vec<Face>) -> bool {
        for photo in faces.iter().filter_map(Face::photo) {
            self.found(app, photo);
        }
        self.edit(app, &say!(editor_step_add, count = faces.len()), |set| {
            for face in faces {
                set.add_face(face);
            }
        })
    }

    /// A card that has just been written may be one that was missing.
    fn found(&mut self, app: &App, photo: &Photo) {
        if self.lost.remove(&photo.card) {
            pictures::retry(&app.ctx);
        }
    }

    pub fn recrop(&mut self, app: &App, id: FaceId, whole: &WholePhoto, crop: Crop) {
        self.cutting.insert(id, crop);
        self.run(app, whole.cutter(&self.folder, vec![crop]), move |editing, app, cut| {
            // A later crop, or an undo, may have overtaken this one.
            if editing.cutting.get(&id) == Some(&crop) {
                editing.cutting.remove(&id);
                let photo = cut.map(|mut photos| photos.remove(0));
                editing.use_photo(app, id, say!(editor_step_crop), photo);
            }
        });
    }

    pub fn replace_photo(&mut self, app: &App, id: FaceId, file: PathBuf) {
        let folder = self.folder.clone();
        let read = move || importing::one_photo(&folder, file);
        self.run(app, read, move |editing, app, photo| {
            editing.cutting.remove(&id);
            editing.use_photo(app, id, say!(editor_step_photo), photo);
        });
    }

    fn use_photo(&mut self, app: &mut App, id: FaceId, step: &str, photo: Result<Photo, String>) {
        match photo {
            Ok(photo) => {
                self.found(app, &photo);
                self.edit(app, step, |set| set.set_picture(id, Picture::Photo(photo)));
            }
            Err(cause) => app.notices.warn(say!(editor_card_unchanged, cause)),
        }
    }

    /// Does `job` off the UI thread. The editor stays open until `then` has had its result.
    pub fn run<T: Send + 'static>(
        &mut self,
        app: &App,
        job: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, &mut App, T) + Send + 'static,
    ) {
        self.jobs.add(&app.ctx, move || {
            let result = job();
            Box::new(move |editing: &mut Self, app: &mut App| then(editing, app, result)) as Then
        });
    }

    pub fn receive(&mut self, app: &mut App) {
        while let Some(then) = self.jobs.take() {
            then(self, app);
        }
    }

    pub fn is_idle(&self) -> bool {
        !self.jobs.is_running()
    }

    /// For a row that is laid out from the right.
    pub fn undo_buttons(&mut self, ui: &mut Ui, app: &mut App) {
        let keys = |modifiers, key| {
            access::takes_keys(ui) && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        // The longer shortcut first, since egui lets the shorter one match it too.
        let redo_keys =
            keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || keys(Modifiers::COMMAND, Key::Y);
        let undo_keys = keys(Modifiers::COMMAND, Key::Z);
        let redo = ui.add(Button::quiet(say!(editor_redo)).enabled(self.draft.to_redo().is_some()));
        let undo = ui.add(Button::quiet(say!(undo)).enabled(self.draft.to_undo().is_some()));
        if let Some(step) = self.draft.to_undo()
            && (undo.on_hover_text(say!(editor_undo_hint, step)).clicked() || undo_keys)
        {
            app.notices.say(say!(editor_undone, step));
            self.draft.undo();
        } else if let Some(step) = self.draft.to_redo()
            && (redo.on_hover_text(say!(editor_redo_hint, step)).clicked() || redo_keys)
        {
            app.notices.say(say!(editor_redone, step));
            self.draft.redo();
        } else {
            return;
        }
        presses::count_each(ui.ctx());
        self.cutting.clear();
        self.save(app);
    }
}

/// With the undo history gone, the pictures that only it needed can go to the trash.
impl Drop for Editing {
    fn drop(&mut self) {
        let (folder, set, now) = (self.folder.clone(), Arc::clone(self.set()), SystemTime::now());
        if let Some((writer, data)) = self.writer.take() {
            writer.run(folder.cards(), move || {
                folder.tidy(&data, &set, now);
                Ok(())
            });
        }
    }
}
