//! Faces, photos and trait pictures as textures, made off the UI thread at the size shown.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions, Ui};
use image::RgbaImage;
use image::imageops::FilterType;

use super::task::Busy;
use crate::art::drawn;
use crate::faces::cast::Portrait;
use crate::faces::look::{DrawnTrait, Look};
use crate::faces::photo::PhotoId;
use crate::faces::traits::Tag;
use crate::store::disk;

/// Past this, textures that are not on screen are let go.
const BUDGET_BYTES: usize = 12 << 20;
const LARGEST: u32 = 1536;
const MOST_PHOTO_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Face(Look),
    Photo(PhotoId),
    Trait(DrawnTrait, Tag),
}

impl From<&Portrait> for Subject {
    fn from(portrait: &Portrait) -> Self {
        match portrait {
            Portrait::Drawn(look) => Self::Face(*look),
            Portrait::Photo(id) => Self::Photo(*id),
        }
    }
}

struct Rendering {
    pixels: u32,
    made: Made,
    last_used: u64,
}

enum Made {
    Pending,
    Ready(TextureHandle),
    Missing,
}

#[derive(Default)]
struct Cache {
    pictures: HashMap<Subject, Vec<Rendering>>,
    folders: Vec<PathBuf>,
    jobs: Option<Sender<Job>>,
}

struct Job {
    ctx: Context,
    subject: Subject,
    pixels: u32,
    _busy: Busy,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Cache>>);

impl Shared {
    fn of(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Self>(Id::unique("pictures")).clone())
    }

    fn lock(&self) -> MutexGuard<'_, Cache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A square texture for `points`. Until that is ready, one of another size, or none.
pub fn get(ui: &Ui, subject: Subject, points: f32) -> Option<TextureId> {
    let (ctx, frame) = (ui.ctx(), ui.ctx().cumulative_frame_nr());
    let wanted = (points * ui.pixels_per_point()).round() as u32;
    let pixels = wanted.clamp(8, LARGEST);
    let shared = Shared::of(ctx);
    let mut cache = shared.lock();
    let Cache { pictures, jobs, .. } = &mut *cache;
    let sizes = pictures.entry(subject.clone()).or_default();
    match sizes.iter_mut().find(|size| size.pixels == pixels) {
        Some(size) => size.last_used = frame,
        None => {
            sizes.push(Rendering { pixels, made: Made::Pending, last_used: frame });
            let job = Job { ctx: ctx.clone(), subject, pixels, _busy: Busy::new(ctx) };
            let _ = jobs.get_or_insert_with(start_worker).send(job);
        }
    }
    let ready = sizes.iter_mut().filter(|size| matches!(size.made, Made::Ready(_)));
    let nearest = ready.min_by_key(|size| size.pixels.abs_diff(pixels))?;
    nearest.last_used = frame;
    if let Made::Ready(texture) = &nearest.made { Some(texture.id()) } else { None }
}

pub fn is_missing(ctx: &Context, subject: &Subject) -> bool {
    let missing =
        |sizes: &Vec<Rendering>| sizes.iter().all(|size| matches!(size.made, Made::Missing));
    matches!(subject, Subject::Photo(_))
        && Shared::of(ctx).lock().pictures.get(subject).is_some_and(missing)
}

/// Adds a folder to look for `<id>.jpg` in.
pub fn look_in(ctx: &Context, folder: PathBuf) {
    let shared = Shared::of(ctx);
    if !shared.lock().folders.contains(&folder) {
        shared.lock().folders.push(folder);
        retry(ctx);
    }
}

/// Looks again for the photos that were missing.
pub fn retry(ctx: &Context) {
    for sizes in Shared::of(ctx).lock().pictures.values_mut() {
        sizes.retain(|size| !matches!(size.made, Made::Missing));
    }
}

/// Waits briefly for the pictures that have been asked for, and says whether there were any.
pub fn wait(ctx: &Context) -> bool {
    const PATIENCE: Duration = Duration::from_millis(100);
    let (shared, began) = (Shared::of(ctx), Instant::now());
    let pending =
        || shared.lock().pictures.values().flatten().any(|it| matches!(it.made, Made::Pending));
    let any = !shared.lock().pictures.is_empty();
    while pending() && began.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_micros(300));
    }
    any
}

/// Called at the end of each frame.
pub fn trim(ctx: &Context) {
    let (shared, frame) = (Shared::of(ctx), ctx.cumulative_frame_nr());
    let pictures = &mut shared.lock().pictures;
    let bytes = pictures.values().flatten().map(|size| (size.pixels as usize).pow(2) * 4);
    let over = bytes.sum::<usize>() > BUDGET_BYTES;
    pictures.retain(|_, sizes| {
        // What is no longer wanted by the time its turn comes is not made at all.
        sizes.retain(|size| {
            size.last_used == frame || !(over || matches!(size.made, Made::Pending))
        });
        !sizes.is_empty()
    });
}

fn start_worker() -> Sender<Job> {
    let (send, receive) = channel::<Job>();
    std::thread::spawn(move || receive.iter().for_each(|job| job.run()));
    send
}

impl Job {
    fn run(&self) {
        let shared = Shared::of(&self.ctx);
        let wanted = self.slot(&mut shared.lock()).is_some();
        if !wanted {
            return;
        }
        let folders = shared.lock().folders.clone();
        let made =
            match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.draw(&folders))) {
                Ok(Some(image)) => {
                    let size = [image.width() as usize, image.height() as usize];
                    let image = ColorImage::from_rgba_unmultiplied(size, &image);
                    Made::Ready(self.ctx.load_texture("picture", image, TextureOptions::LINEAR))
                }
                _ => Made::Missing,
            };
        if let Some(slot) = self.slot(&mut shared.lock()) {
            slot.made = made;
        }
    }

    fn slot<'a>(&self, cache: &'a mut Cache) -> Option<&'a mut Rendering> {
        let mut sizes = cache.pictures.get_mut(&self.subject)?.iter_mut();
        sizes.find(|size| size.pixels == self.pixels && matches!(size.made, Made::Pending))
    }

    fn draw(&self, folders: &[PathBuf]) -> Option<RgbaImage> {
        match &self.subject {
            Subject::Face(look) => Some(drawn::face(look, self.pixels)),
            Subject::Trait(of, tag) => Some(drawn::trait_icon(*of, tag, self.pixels)),
            Subject::Photo(id) => folders.iter().find_map(|folder| {
                let bytes = disk::read(&folder.join(format!("{id}.jpg")), MOST_PHOTO_BYTES).ok()?;
                let photo = image::load_from_memory(&bytes).ok()?;
                let side = self.pixels.min(photo.width());
                Some(photo.resize_to_fill(side, side, FilterType::CatmullRom).into_rgba8())
            }),
        }
    }
}
