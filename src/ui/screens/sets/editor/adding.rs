//! The ways for faces to come into a set.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::super::{collection, dropped};
use super::group::GroupPage;
use super::importing::{Brought, Job, Progress};
use super::whole::Whole;
use super::work::Work;
use super::{Go, trait_sheet};
use crate::art::photo::find::{self, Search};
use crate::base::text;
use crate::faces::mask::{MIN_BOARD, USUAL_BOARD};
use crate::faces::set::{Face, FaceId, MAX_FACES};
use crate::faces::{naming, random, standard};
use crate::store::sets::import::Stopped;
use crate::store::sets::shared;
use crate::store::sets::sources::Skipped;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::files::{Chooser, Request};

/// How many people make a photo a group, unless its owner says that it is one.
const GROUP: usize = 2;

#[derive(Default)]
pub struct Adding {
    photos: Chooser,
    group: Chooser,
    task: Option<Task<Result<Brought, Stopped>>>,
    progress: Arc<Progress>,
    /// Dropped while an import was under way.
    waiting: Vec<PathBuf>,
    /// Dropped along with photos, whose faces must be there before they can be tagged.
    sheets: Vec<PathBuf>,
    skipped: Vec<Skipped>,
}

impl Adding {
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Says whether there was an import to cancel.
    pub fn cancel(&self) -> bool {
        self.progress.cancel.store(true, Relaxed);
        self.is_busy()
    }

    pub fn arrivals(&self) -> Vec<Face> {
        if self.is_busy() { self.progress.arrived() } else { Vec::new() }
    }

    /// Takes whatever was dropped or picked.
    pub fn take(&mut self, app: &mut App, work: &mut Work, files: Vec<PathBuf>) {
        for file in files {
            let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            if ending == shared::ENDING {
                let install = |library: &_| dropped::install_sets(library, vec![file]).0;
                collection::run(app, install, dropped::report);
            } else if ["csv", "tsv", "xlsx"].contains(&ending.as_str()) {
                self.sheets.push(file);
            } else {
                self.waiting.push(file);
            }
        }
        self.start_next(app, work);
    }

    fn start_next(&mut self, app: &App, work: &mut Work) {
        if !self.is_busy() && !self.waiting.is_empty() {
            let files = std::mem::take(&mut self.waiting);
            self.start(app, work, move |job| job.run(&files, GROUP));
        } else if !self.is_busy() {
            self.sheets.drain(..).for_each(|sheet| trait_sheet::import(app, work, sheet));
        }
    }

    fn start(
        &mut self,
        app: &App,
        work: &Work,
        run: impl FnOnce(&Job) -> Result<Brought, Stopped> + Send + 'static,
    ) {
        self.progress = Arc::default();
        let job = Job {
            ctx: app.ctx.clone(),
            folder: work.folder.clone(),
            room: MAX_FACES - work.set().faces.len(),
            progress: Arc::clone(&self.progress),
        };
        self.task = Some(Task::start(&app.ctx, move || run(&job)));
    }

    /// Looks again at the photo that a face was cut from, for those who have no card yet.
    pub fn find_others(&mut self, app: &mut App, work: &Work, id: FaceId) {
        if self.is_busy() {
            return app
                .notices
                .say("Photos are still coming in. Try again when they are all here.");
        }
        let set = Arc::clone(work.set());
        let Some(photo) = set.face(id).and_then(Face::photo).cloned() else { return };
        self.start(app, work, move |job| {
            let whole = Whole::read(&job.ctx, &job.folder, &photo)
                .ok_or(Stopped::NothingRead(Vec::new()))?;
            let cuts = set.photos().filter_map(|photo| photo.cut_from);
            let taken: Vec<_> = cuts.filter(|cut| Some(cut.whole) == whole.id).collect();
            let mut found = find::faces(whole.pixels(), Search::Everyone);
            found.retain(|crop| !taken.iter().any(|cut| cut.crop.is_about(*crop, whole.extent())));
            Ok(Brought::Group(Box::new(GroupPage::new(whole, found, String::new()))))
        });
    }

    pub fn receive(&mut self, app: &mut App, work: &mut Work) -> Option<Go> {
        let result = Task::finished(&mut self.task)?;
        let mut to = None;
        match result {
            _ if self.progress.cancel.load(Relaxed) => {
                self.waiting.clear();
                self.sheets.clear();
                app.notices.say("Stopped. No photos were added.");
            }
            Ok(Brought::Group(page)) => return Some(Go::Group(page)),
            Ok(Brought::Faces(imported)) => {
                let words = format!("Added {}.", text::count(imported.faces.len(), "face"));
                let unnamed = imported.faces.iter().find(|face| naming::is_missing(&face.name));
                to = unnamed.filter(|_| imported.skipped.is_empty()).map(|face| Go::Name(face.id));
                if work.add_faces(app, imported.faces) {
                    app.notices.say(words);
                }
                work.in_company.extend(imported.in_company);
                self.skipped.extend(imported.skipped);
            }
            Err(Stopped::NothingRead(skipped)) if !skipped.is_empty() => {
                self.skipped.extend(skipped)
            }
            Err(stopped) => app.notices.warn(format!("No photos were added: {stopped}.")),
        }
        to
    }

    pub fn dialogs(&mut self, ui: &Ui, app: &mut App, work: &mut Work) {
        if let Some(files) = self.photos.show(ui.ctx()) {
            self.take(app, work, files);
        }
        if let Some(files) = self.group.show(ui.ctx()).filter(|_| !self.is_busy()) {
            self.start(app, work, move |job| job.run(&files, 0));
        }
        self.start_next(app, work);
        if !self.skipped.is_empty() && !skipped_dialog(ui, &self.skipped) {
            self.skipped.clear();
        }
    }

    pub fn panel(&mut self, ui: &mut Ui, app: &mut App, work: &mut Work) -> Option<Go> {
        if self.is_busy() {
            self.progress.ui(ui);
            return None;
        }
        let count = work.set().faces.len();
        let main = if count < MIN_BOARD { Button::gold } else { Button::cream };
        if main("Add photos…").wide().pressed(ui) {
            let endings = [naming::PICTURE_ENDINGS, &["zip"]].concat();
            self.photos.open(Request::files("Choose photos").kind("Photos and zips", &endings));
        }
        let [folder, group] = layout::columns(layout::strip(ui, size::CHIP + 4.0), 8.0);
        if Button::plain("Add a folder…").put(ui, folder).clicked() {
            self.photos.open(Request::folder("Choose a folder of photos"));
        }
        if Button::plain("Group photo…").put(ui, group).clicked() {
            self.group.open(
                Request::file("Choose a group photo").kind("Photos", naming::PICTURE_ENDINGS),
            );
        }
        let mut to = None;
        if Button::plain("Draw a face").height(size::CHIP + 4.0).wide().pressed(ui) {
            let faces = random::more(work.set(), 1, &mut rand::rng());
            to = faces.first().map(|face| Go::Face(face.id)).filter(|_| work.add_faces(app, faces));
        }
        if count < USUAL_BOARD {
            ui.add(Text::caption("Fill up with drawn faces"));
            layout::wrap(ui, |ui| {
                for size in [MIN_BOARD, 12, USUAL_BOARD].into_iter().filter(|&size| size > count) {
                    let button = Button::plain(format!("To {size}")).small();
                    if button.named(format!("Fill up to {size} with drawn faces")).pressed(ui) {
                        fill(app, work, size - count);
                    }
                }
            });
        }
        to
    }
}

fn fill(app: &mut App, work: &mut Work, count: usize) {
    let was_blank = work.set().faces.is_empty() && work.set().traits.is_empty();
    // Drawings bring their traits along, at no cost in tagging.
    if work.add_faces(app, random::more(work.set(), count, &mut rand::rng())) && was_blank {
        work.amend(app, |set| set.traits = standard::set().traits.clone());
    }
}

fn skipped_dialog(ui: &Ui, skipped: &[Skipped]) -> bool {
    const SHOWN: usize = 50;
    let title = format!("{} could not be added", text::count(skipped.len(), "file"));
    dialog::show(ui, &title, 560.0, |ui| {
        for Skipped { file, reason } in skipped.iter().take(SHOWN) {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(Text::strong(text::tidy(file)).lines(2));
                ui.add(Text::small(text::sentence(reason)));
            });
        }
        if skipped.len() > SHOWN {
            ui.add(Text::soft(format!("And {} more.", skipped.len() - SHOWN)));
        }
        dialog::close_button(ui, "Close");
    })
}

impl Drop for Adding {
    fn drop(&mut self) {
        self.cancel();
    }
}
