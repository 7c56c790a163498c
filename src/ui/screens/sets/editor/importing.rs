//! An import in the background, and its progress.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use egui::Context;

use super::group::GroupPage;
use super::whole::Whole;
use crate::art::photo::find::Search;
use crate::art::photo::{Original, Studied};
use crate::faces::naming;
use crate::faces::photo::Photo;
use crate::faces::set::{Face, Picture};
use crate::store::sets::SetFolder;
use crate::store::sets::delivery::Delivery;
use crate::store::sets::import::{Import, Imported, Stopped};
use crate::store::sets::sources::Sources;
use crate::ui::screens::prelude::*;

#[derive(Default)]
pub struct Progress {
    pub cancel: AtomicBool,
    total: AtomicUsize,
    done: AtomicUsize,
    arrived: Mutex<Vec<Face>>,
}

pub enum Brought {
    Faces(Imported),
    Group(Box<GroupPage>),
}

/// What an import needs on its own thread.
pub struct Job {
    pub ctx: Context,
    pub folder: SetFolder,
    pub room: usize,
    pub progress: Arc<Progress>,
}

impl Job {
    /// One photo on its own is searched for everyone, and is a group if it shows `least` or more.
    pub fn run(&self, files: &[PathBuf], least: usize) -> Result<Brought, Stopped> {
        let (mut sources, delivery) = (Sources::gather(files)?, Delivery::to(&self.folder));
        if let Some((file, bytes)) = sources.only_picture()
            && let Ok(Studied { picture, faces }) =
                Original::open(&bytes).and_then(|original| original.study(Search::Everyone))
        {
            let name = naming::from_file(&file);
            if faces.len() >= least {
                let whole = Whole::new(&self.ctx, picture, None);
                return Ok(Brought::Group(Box::new(GroupPage::new(whole, faces, name))));
            }
            // The quick search of an ordinary import might miss what this one found.
            if faces.len() == 1 && self.room > 0 && !self.progress.cancel.load(Relaxed) {
                let photo = Picture::Photo(delivery.cut(&picture, None, &faces)?.remove(0));
                delivery.keep();
                let faces = vec![Face::new(name, photo, &mut rand::rng())];
                return Ok(Brought::Faces(Imported { faces, ..Imported::default() }));
            }
        }
        let progress = &self.progress;
        progress.total.store(sources.pictures.len(), Relaxed);
        let on_file = &|faces: &[Face]| {
            progress
                .arrived
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .extend_from_slice(faces);
            progress.done.fetch_add(1, Relaxed);
            self.ctx.request_repaint();
        };

        let import =
            Import { search: Search::Nearest, room: self.room, cancel: &progress.cancel, on_file };
        let imported = import.run(sources, &delivery)?;
        delivery.keep();
        Ok(Brought::Faces(imported))
    }
}

/// A new photo for a face that is in the set already.
pub fn one_photo(folder: &SetFolder, file: PathBuf) -> Result<Photo, String> {
    let sources = Sources::gather(&[file]).map_err(|error| error.to_string())?;
    let (delivery, cancel) = (Delivery::to(folder), &AtomicBool::new(false));
    let import = Import { search: Search::Nearest, room: 1, cancel, on_file: &|_| () };
    let imported = import.run(sources, &delivery).map_err(|stopped| match stopped {
        Stopped::NoRoom { .. } => "a face takes one picture, and there are several".into(),
        other => other.to_string(),
    })?;
    delivery.keep();
    imported.faces.iter().find_map(Face::photo).cloned().ok_or_else(|| "there is no picture".into())
}

impl Progress {
    pub fn arrived(&self) -> Vec<Face> {
        self.arrived.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn ui(&self, ui: &mut Ui) {
        let (done, total) = (self.done.load(Relaxed), self.total.load(Relaxed));
        let stopping = self.cancel.load(Relaxed);
        let words = match total {
            _ if stopping => "Stopping…".into(),
            0 | 1 => "Looking for faces…".into(),
            _ => format!("{done} of {total} photos"),
        };
        ui.add(Text::lead(words));
        let mut bar = layout::strip(ui, 12.0);
        ui.painter().rect_filled(bar, 6.0, colour::CONTROL);
        let filled = (bar.width() * done as f32 / total.max(1) as f32).max(12.0);
        ui.painter().rect_filled(bar.cut_left(filled), 6.0, colour::GOOD);
        if Button::plain("Cancel").wide().enabled(!stopping).pressed(ui) {
            self.cancel.store(true, Relaxed);
        }
    }
}
