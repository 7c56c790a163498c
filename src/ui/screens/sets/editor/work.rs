//! The set that is being edited: every change can be undone, and is saved as it is made.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use egui::Modifiers;

use super::super::collection::{self, Entry};
use super::super::jobs::Jobs;
use super::importing;
use super::whole::Whole;
use crate::base::text;
use crate::faces::crop::Crop;
use crate::faces::draft::Draft;
use crate::faces::health::{self, Finding};
use crate::faces::photo::{Photo, PhotoId};
use crate::faces::set::{Face, FaceId, FaceSet, Picture};
use crate::store::sets::SetFolder;
use crate::store::writer::Writer;
use crate::ui::screens::prelude::*;
use crate::ui::services::pictures;

type Then = Box<dyn FnOnce(&mut Work, &mut App) + Send>;

pub struct Work {
    pub folder: SetFolder,
    draft: Draft,
    pub findings: Vec<Finding>,
    pub lost: BTreeSet<PhotoId>,
    /// Faces whose photos hold more people, as far as this sitting's imports saw.
    pub in_company: Vec<FaceId>,
    /// The crops whose cards are still being cut.
    pub cutting: BTreeMap<FaceId, Crop>,
    jobs: Jobs<Then>,
    /// Set by the first save.
    writer: Option<Writer>,
}

impl Work {
    pub fn new(app: &App, folder: SetFolder, set: FaceSet) -> Self {
        pictures::look_in(&app.ctx, folder.cards());
        let mut work = Self {
            folder,
            findings: health::findings(&set, |_| false),
            draft: Draft::new(set),
            lost: BTreeSet::new(),
            in_company: Vec::new(),
            cutting: BTreeMap::new(),
            jobs: Jobs::default(),
            writer: None,
        };
        let entry = work.entry();
        work.run(
            app,
            move || entry.open().lost_cards(),
            |work, _, lost| {
                work.lost = lost;
                work.examine();
            },
        );
        work
    }

    pub fn set(&self) -> &Arc<FaceSet> {
        self.draft.set()
    }

    pub fn entry(&self) -> Entry {
        Entry { folder: Some(self.folder.clone()), set: Arc::clone(self.set()) }
    }

    /// `what` finishes "Undo: …". Says why, and returns false, if the change is refused.
    pub fn edit(&mut self, app: &mut App, what: &str, change: impl FnOnce(&mut FaceSet)) -> bool {
        let result = self.draft.edit(what, change);
        self.settle(app, result)
    }

    pub fn amend(&mut self, app: &mut App, change: impl FnOnce(&mut FaceSet)) -> bool {
        let result = self.draft.amend(change);
        self.settle(app, result)
    }

    fn settle(&mut self, app: &mut App, result: Result<(), String>) -> bool {
        match &result {
            Ok(()) => self.save(app),
            Err(cause) => app.notices.say(text::sentence(cause)),
        }
        result.is_ok()
    }

    pub fn save(&mut self, app: &mut App) {
        collection::save(app, &self.folder, self.set());
        self.writer = Some(app.table.writer().clone());
        self.examine();
        app.ctx.request_repaint();
    }

    fn examine(&mut self) {
        self.findings = health::findings(self.set(), |card| self.lost.contains(&card));
    }

    pub fn add_faces(&mut self, app: &mut App, faces: Vec<Face>) -> bool {
        faces.iter().filter_map(Face::photo).for_each(|photo| self.found(app, photo));
        let what = format!("add {}", text::count(faces.len(), "face"));
        self.edit(app, &what, |set| faces.into_iter().for_each(|face| set.add_face(face)))
    }

    /// A card that has just been written may be one that was missing.
    fn found(&mut self, app: &App, photo: &Photo) {
        if self.lost.remove(&photo.card) {
            pictures::retry(&app.ctx);
        }
    }

    pub fn recrop(&mut self, app: &App, id: FaceId, whole: &Whole, crop: Crop) {
        self.cutting.insert(id, crop);
        self.run(app, whole.cutter(&self.folder, vec![crop]), move |work, app, cut| {
            // A later crop, or an undo, may have overtaken this one.
            if work.cutting.get(&id) == Some(&crop) {
                work.cutting.remove(&id);
                let photo = cut.map(|mut photos| photos.remove(0));
                work.use_photo(app, id, "change a crop", photo.map_err(|error| error.to_string()));
            }
        });
    }

    pub fn replace_photo(&mut self, app: &App, id: FaceId, file: PathBuf) {
        let folder = self.folder.clone();
        self.run(
            app,
            move || importing::one_photo(&folder, file),
            move |work, app, photo| {
                work.cutting.remove(&id);
                work.use_photo(app, id, "change a photo", photo);
            },
        );
    }

    fn use_photo(&mut self, app: &mut App, id: FaceId, what: &str, photo: Result<Photo, String>) {
        match photo {
            Ok(photo) => {
                self.found(app, &photo);
                self.edit(app, what, |set| set.set_picture(id, Picture::Photo(photo)));
            }
            Err(cause) => app.notices.warn(format!("The card stays as it was: {cause}")),
        }
    }

    /// Does `job` off the UI thread. The editor stays open until `then` has had its result.
    pub fn run<T: Send + 'static>(
        &mut self,
        app: &App,
        job: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, &mut App, T) + Send + 'static,
    ) {
        self.jobs.start(&app.ctx, move || {
            let result = job();
            Box::new(move |work: &mut Self, app: &mut App| then(work, app, result)) as Then
        });
    }

    pub fn receive(&mut self, app: &mut App) {
        for then in self.jobs.finished() {
            then(self, app);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.jobs.is_idle()
    }

    pub fn undo_buttons(&mut self, ui: &mut Ui, rect: Rect, app: &mut App) {
        let keys = |modifiers, key| {
            access::takes_keys(ui) && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        // The longer shortcut first, since egui lets the shorter one match it too.
        let mut redo =
            keys(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || keys(Modifiers::COMMAND, Key::Y);
        let mut undo = keys(Modifiers::COMMAND, Key::Z);
        let [left, right] = layout::columns(rect, 4.0);
        let mut button = |word: &str, what: Option<&str>, rect| {
            let response = Button::quiet(word).enabled(what.is_some()).put(ui, rect);
            what.is_some_and(|what| response.on_hover_text(format!("{word}: {what}")).clicked())
        };
        undo |= button("Undo", self.draft.to_undo(), left);
        redo |= button("Redo", self.draft.to_redo(), right);
        let (step, what): (fn(&mut Draft), _) = match (undo, redo) {
            (true, _) => (Draft::undo, self.draft.to_undo().map(|what| format!("Undone: {what}."))),
            (_, true) => (Draft::redo, self.draft.to_redo().map(|what| format!("Redone: {what}."))),
            _ => return,
        };
        if let Some(what) = what {
            step(&mut self.draft);
            self.cutting.clear();
            self.save(app);
            app.notices.say(what);
        }
    }
}

/// With the undo history gone, so can the pictures that only it needed.
impl Drop for Work {
    fn drop(&mut self) {
        let (folder, set, now) = (self.folder.clone(), Arc::clone(self.set()), SystemTime::now());
        if let Some(writer) = &self.writer {
            writer.run(folder.file(), move || folder.save(&set).map(|()| folder.sweep(&set, now)));
        }
    }
}
