//! Turning many photos into cards, on every core.

mod budget;
mod filter;
pub mod reader;
mod sources;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::art::photo::card::{self, Jpeg};
use crate::art::photo::find::Search;
use crate::art::photo::{self, Studied};
use crate::faces::crop::Crop;
use crate::faces::photo::PhotoId;
use crate::faces::set::{Doubt, Face, FaceId, MAX_FACES, Picture};
use crate::store::disk;
use crate::store::error::FileError;
use crate::store::sets::PictureBatch;
use crate::words::say;
use budget::Budget;
pub use reader::Reader;
pub use sources::{Skipped, Sources, set_name_for};

const MEMORY: u64 = 380 << 20;

/// One import: what to look for, and the line to whoever is watching.
pub struct Import<'a> {
    pub reader: &'a Reader,
    /// [`Search::Everyone`] makes a card for each person, not one for each file.
    pub search: Search,
    /// How many more faces the set can hold.
    pub room: usize,
    pub cancel: &'a AtomicBool,
    /// Called on a worker thread after each file, with the faces that it gave.
    pub on_file: &'a (dyn Fn(&[Face]) + Sync),
}

#[derive(Debug, Default)]
pub struct Imported {
    /// In order of name, whichever was ready first.
    pub faces: Vec<Face>,
    /// The faces that were picked from among several in their photo.
    pub in_company: Vec<FaceId>,
    pub skipped: Vec<Skipped>,
    pub notes: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Stopped {
    #[error("{}", say!(import_cancelled))]
    Cancelled,
    #[error("{}", say!(import_too_many, found, room, most = MAX_FACES))]
    NoRoom { found: usize, room: usize },
    #[error("{}", nothing_read(.0))]
    NothingRead(Vec<Skipped>),
    #[error(transparent)]
    Disk(#[from] FileError),
}

fn nothing_read(skipped: &[Skipped]) -> String {
    const SHOWN: usize = 3;
    let mut reasons: Vec<_> =
        skipped.iter().take(SHOWN).map(|it| format!("{}: {}", it.file, it.reason)).collect();
    if skipped.len() > SHOWN {
        reasons.push(say!(file_and_more, count = skipped.len() - SHOWN));
    }
    match skipped {
        [] => say!(import_no_pictures).into(),
        _ => say!(import_nothing_read, reasons = reasons.join("; ")),
    }
}

/// What the threads share.
struct Work<'a> {
    import: &'a Import<'a>,
    batch: &'a PictureBatch,
    budget: Budget,
    sources: Mutex<Sources>,
    /// By each file's place in the order.
    done: Mutex<BTreeMap<usize, Imported>>,
}

impl Import<'_> {
    /// A file that cannot be read is skipped, and the rest go on.
    pub fn run(&self, sources: Sources, batch: &PictureBatch) -> Result<Imported, Stopped> {
        let (total, room) = (sources.pictures.len(), self.room);
        if total > room {
            return Err(Stopped::NoRoom { found: total, room });
        }
        let (budget, done) = (Budget::new(MEMORY), Mutex::default());
        let work = Work { import: self, batch, budget, sources: Mutex::new(sources), done };
        // One more than the cores, to use the time that the others spend waiting for the disk.
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get()) + 1;
        std::thread::scope(|scope| {
            let spawn = |_| scope.spawn(|| work.until_done(total));
            let workers: Vec<_> = (0..threads.min(total)).map(spawn).collect();
            workers.into_iter().try_for_each(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })?;
        let mut all = Imported::default();
        for one in std::mem::take(&mut *work.done.lock()).into_values() {
            all.faces.extend(one.faces);
            all.in_company.extend(one.in_company);
        }
        all.skipped = std::mem::take(&mut work.sources.lock().skipped);
        all.notes.extend(
            work.sources.lock().has_unreadable_names.then(|| say!(import_unreadable_names).into()),
        );
        all.skipped.sort_by(|a, b| a.file.cmp(&b.file));
        match all.faces.len() {
            _ if self.cancel.load(Relaxed) => Err(Stopped::Cancelled),
            0 => Err(Stopped::NothingRead(all.skipped)),
            found if found > room => Err(Stopped::NoRoom { found, room }),
            _ => Ok(all),
        }
    }
}

impl Work<'_> {
    fn until_done(&self, total: usize) -> Result<(), FileError> {
        while !self.import.cancel.load(Relaxed) {
            // Held until there is memory for this file, so that only one file waits in memory.
            let mut sources = self.sources.lock();
            let position = total - sources.pictures.len();
            let Some(source) = sources.pictures.pop_front() else { break };
            let bytes = sources.read(&source).map_err(|cause| cause.to_string());
            let Import { reader, search, .. } = *self.import;
            let opened = bytes.as_ref().map_err(String::clone).and_then(|it| reader.open(it));
            let share = self.budget.take(opened.as_ref().map_or(0, |opened| opened.memory));
            drop(sources);
            let studied = opened.and_then(|opened| opened.study(search));
            let stored = studied.map(|studied| cards(&source.name, &studied, search, self.batch));
            drop((bytes, share));
            match stored {
                Ok(Ok(one)) => {
                    (self.import.on_file)(&one.faces);
                    self.done.lock().insert(position, one);
                }
                Ok(Err(error)) => {
                    self.sources.lock().pictures.clear();
                    return Err(error);
                }
                Err(reason) => {
                    self.sources.lock().skip(source.label, reason);
                    (self.import.on_file)(&[]);
                }
            }
        }
        Ok(())
    }
}

/// Cuts the cards of one picture, which shows the person called `name`.
pub fn cards(
    name: &str,
    studied: &Studied,
    search: Search,
    batch: &PictureBatch,
) -> Result<Imported, FileError> {
    let Studied { picture, faces: found } = studied;
    let crops = match search {
        _ if found.is_empty() => &[studied.first_crop()],
        Search::Nearest => &found[..1],
        Search::Everyone => &found[..],
    };
    // A group photo's file is named after none of the people in it.
    let name = if crops.len() == 1 { name } else { "" };
    let face = |(photo, &crop): (_, &Crop)| {
        // A face that the card's edge cuts through counts too.
        let wider = |other: &Crop| Crop { size: crop.size + 0.35 * other.size, ..crop };
        let shown = found.iter().filter(|it| wider(it).holds(**it, photo::extent(picture)));
        let doubt = match shown.count() {
            0 => Some(Doubt::NoFace),
            1 => None,
            _ => Some(Doubt::TwoFaces),
        };
        Face { doubt, ..Face::new(name.into(), Picture::Photo(photo), &mut rand::rng()) }
    };
    let photos = batch.cut(picture, None, crops)?;
    let faces: Vec<_> = photos.into_iter().zip(crops).map(face).collect();
    let in_company = Vec::from_iter((found.len() > crops.len()).then(|| faces[0].id));
    Ok(Imported { faces, in_company, ..Imported::default() })
}

/// Stores a card of the nearest face among the games' `photos`, for a player.
pub fn portrait(studied: &Studied, photos: &Path) -> Result<PhotoId, FileError> {
    let Jpeg { id, bytes } = card::cut(&studied.picture, studied.first_crop());
    disk::write(&photos.join(id.file_name()), &bytes)?;
    Ok(id)
}
