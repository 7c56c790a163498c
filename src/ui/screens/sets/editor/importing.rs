//! The part of an import that runs in the background.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::group::GroupPage;
use super::prelude::*;
use crate::art::photo::Studied;
use crate::art::photo::find::Search;
use crate::import::{self, Import, Imported, Reader, Skipped, Sources, Stopped};
use crate::store::sets::PictureBatch;
use crate::ui::services::task::Reporter;

/// How an import is getting on, and at last how it ended.
pub enum ImportNews {
    /// What a set of these photos would be called.
    Named(String),
    Counted(usize),
    PhotoRead(Vec<Face>),
    Faces(Imported),
    Group(Box<GroupPage>),
    Stopped(Stopped),
}

pub struct Importer<'a> {
    pub ctx: egui::Context,
    pub reader: Reader,
    pub folder: SetFolder,
    /// How many more faces the set can take.
    pub room: usize,
    pub reporter: &'a Reporter<ImportNews>,
}

impl Importer<'_> {
    /// One photo on its own is searched for everyone, and is a group if it shows `least` or more.
    pub fn files(&self, files: &[PathBuf], least: usize) -> Result<ImportNews, Stopped> {
        let (mut sources, batch) = (Sources::gather(files)?, PictureBatch::new(&self.folder));
        let cancel = &self.reporter.cancelled;
        if let Some((name, bytes)) = sources.only_picture()
            && let Ok(Studied { picture, faces }) =
                self.reader.open(&bytes).and_then(|opened| opened.study(Search::Everyone))
        {
            if faces.len() >= least {
                let whole = WholePhoto::new(&self.ctx, &self.reader, picture, None);
                return Ok(ImportNews::Group(GroupPage::new(whole, faces, name)));
            }
            // The quick search of an ordinary import might miss what this one found.
            if faces.len() == 1 && self.room > 0 && !cancel.load(Relaxed) {
                let photo = Picture::Photo(batch.cut(&picture, None, &faces)?.remove(0));
                batch.commit();
                let faces = vec![Face::new(name, photo, &mut rand::rng())];
                return Ok(ImportNews::Faces(Imported { faces, ..Imported::default() }));
            }
        }
        self.reporter.send(ImportNews::Named(import::set_name_for(files)));
        self.reporter.send(ImportNews::Counted(sources.pictures.len()));
        let on_file = &|faces: &[Face]| self.reporter.send(ImportNews::PhotoRead(faces.to_vec()));
        let import = Import {
            reader: &self.reader,
            search: Search::Nearest,
            room: self.room,
            cancel,
            on_file,
        };
        let imported = import.run(sources, &batch)?;
        batch.commit();
        Ok(ImportNews::Faces(imported))
    }

    /// Looks again at what `photo` was cut from, for those who have no card in `set` yet.
    pub fn others(&self, set: &FaceSet, photo: &Photo) -> Result<ImportNews, Stopped> {
        let whole = WholePhoto::read(&self.ctx, &self.reader, &self.folder, photo);
        let whole = whole.ok_or(Stopped::NothingRead(Vec::new()))?;
        let unread =
            |reason| Stopped::NothingRead(vec![Skipped { file: set.name.clone(), reason }]);
        let mut found = self.reader.everyone(&whole.pixels).map_err(unread)?;
        for taken in set.photos().filter_map(|photo| whole.crop_of(photo)) {
            found.retain(|&crop| !taken.is_about(crop, whole.extent()));
        }
        Ok(ImportNews::Group(GroupPage::new(whole, found, String::new())))
    }
}

/// A new photo for a face that is in the set already.
pub fn one_photo(reader: &Reader, folder: &SetFolder, file: PathBuf) -> Result<Photo, String> {
    let sources = Sources::gather(&[file]).map_err(|error| error.to_string())?;
    let (batch, cancel) = (PictureBatch::new(folder), &AtomicBool::new(false));
    let import = Import { reader, search: Search::Nearest, room: 1, cancel, on_file: &|_| () };
    let imported = import.run(sources, &batch).map_err(|stopped| match stopped {
        Stopped::NoRoom { .. } => say!(editor_several_pictures).into(),
        other => other.to_string(),
    })?;
    batch.commit();
    Ok(imported.faces.iter().find_map(Face::photo).ok_or(say!(editor_no_picture))?.clone())
}
