//! Finding faces, and the crop that makes a good card of each.

use std::cell::RefCell;
use std::cmp::Reverse;

use fast_image_resize::FilterType;
use image::{GrayImage, Luma, Rgb, RgbImage, imageops};
use rustface::{Detector, ImageData};
use serde::{Deserialize, Serialize};

use super::{extent, pixels};
use crate::faces::crop::{Crop, Extent};

/// The detector sees no face smaller than this many pixels.
const WINDOW: u32 = 40;
/// The detector takes a tilt of about 20 degrees in its stride.
const TILTS: [f32; 4] = [-46.0, -28.0, 28.0, 46.0];

const NOTHING: Luma<u8> = Luma([128]);

/// The detector's box runs from brow to chin. A card adds the hair and the shoulders.
const CARD_PER_FACE: f32 = 2.0;

thread_local! {
    static DETECTOR: RefCell<Box<dyn Detector>> = {
        let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/face-model.bin"));
        let model = rustface::read_model(bytes.as_slice()).expect("the tests read this model");
        RefCell::new(rustface::create_detector_with_model(model))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Search {
    /// Quick, for a portrait. The largest face comes first, and small ones may be missed.
    Nearest,
    /// Thorough, for a group. The faces come row by row.
    Everyone,
}

/// One look at the picture.
struct Pass {
    /// The picture's longer side during the look. The time goes with its square.
    side: u32,
    largest_face: u32,
    /// How much the picture shrinks from one size of face to the next.
    step: f32,
    /// The score below which a find is taken for a mistake.
    doubt: f64,
}

const CLOSE: Pass = Pass { side: 200, largest_face: 200, step: 0.8, doubt: 4.0 };
const FAR: Pass = Pass { side: 512, largest_face: 112, step: 0.75, doubt: 5.0 };
/// Stricter, since each further look is one more chance of a mistake.
const TILTED: Pass = Pass { doubt: 7.0, ..CLOSE };
/// Round a face that has been found, which is 48 pixels wide in it.
const NEAR: Pass = Pass { side: 68, largest_face: 56, step: 0.84, doubt: 2.0 };
const BESIDE: Pass = Pass { side: 160, largest_face: 64, step: 0.8, doubt: 4.0 };
const GROUP: Pass = Pass { side: 1800, largest_face: 1800, step: 0.8, doubt: 4.0 };

pub fn faces(picture: &RgbImage, search: Search) -> Vec<Crop> {
    let size = extent(picture);
    let small = pixels::scaled(picture, FAR.side, FilterType::Box);
    let mut found = match search {
        Search::Nearest => {
            let mut looks = [CLOSE, FAR].into_iter().map(|pass| upright(&small, &pass));
            looks.find(|found| !found.is_empty()).unwrap_or_else(|| Vec::from_iter(tilted(&small)))
        }
        Search::Everyone => upright(picture, &GROUP),
    };
    found.sort_by_key(|face| Reverse((face.size * 1000.0) as u32));
    if search == Search::Everyone && found.len() > 1 {
        found = in_rows(found, size);
    } else if let Some(nearest) = found.first_mut() {
        *nearest = straightened(&small, *nearest);
        if let [only] = found[..] {
            found.extend(beside(&small, only));
        }
    }
    found.iter().map(|face| card_for(*face, &found, size)).collect()
}

/// A card of the head at a place in the picture, if there is one.
pub fn at(picture: &RgbImage, (x, y): (f32, f32)) -> Option<Crop> {
    /// From near to far, in parts of the shorter side. Each look overlaps the last in face size.
    const SURROUNDINGS: [f32; 4] = [0.08, 0.2, 0.45, 1.0];
    let size = extent(picture);
    let pointed = Crop { x, y, ..Crop::CENTRED };
    let look_around = |share: f32| {
        let around = Crop { size: share, ..pointed }.within(size);
        let side = around.side(size);
        let (left, top) = (around.x * size.width - side / 2.0, around.y * size.height - side / 2.0);
        let part = imageops::crop_imm(picture, left as u32, top as u32, side as u32, side as u32);
        let part = Some(part.to_image()).filter(|it| it.width().min(it.height()) >= WINDOW)?;
        let mut found = upright(&part, &CLOSE);
        if found.is_empty() {
            found.extend(tilted(&part));
        }
        let in_picture = |face: Crop| Crop {
            x: (left + face.x * side) / size.width,
            y: (top + face.y * side) / size.height,
            size: face.size * share,
            ..face
        };
        let found =
            Vec::from_iter(found.into_iter().map(|face| in_picture(straightened(&part, face))));
        // The hair counts as the head.
        let is_hit = |face: &&Crop| Crop { size: face.size * 1.6, ..**face }.holds(pointed, size);
        Some(card_for(*found.iter().find(is_hit)?, &found, size))
    };
    SURROUNDINGS.into_iter().find_map(look_around)
}

fn upright(picture: &RgbImage, pass: &Pass) -> Vec<Crop> {
    let picture = pixels::scaled(picture, pass.side, FilterType::Bilinear);
    let grey = GrayImage::from_fn(picture.width(), picture.height(), |x, y| luma(picture[(x, y)]));
    look(&grey, pass).into_iter().map(|(face, _)| face).collect()
}

/// A smaller face that would be on this one's card.
fn beside(picture: &RgbImage, face: Crop) -> Option<Crop> {
    let card = Crop { size: face.size * CARD_PER_FACE * 1.25, ..face };
    let mut grey = turned(picture, card, &BESIDE);
    // Most of the detector's time goes on faces, so the known one is hidden from it.
    let (side, corner) = (BESIDE.side / 4, i64::from(BESIDE.side * 3 / 8));
    imageops::replace(&mut grey, &GrayImage::from_pixel(side, side, NOTHING), corner, corner);
    let mut others = look(&grey, &BESIDE).into_iter().map(|(it, _)| placed(it, card, picture));
    others.find(|&other| !face.holds(other, extent(picture)))
}

/// The likeliest face at any tilt.
fn tilted(picture: &RgbImage) -> Option<Crop> {
    let size = extent(picture);
    let whole = Crop { size: size.long() / size.short(), ..Crop::CENTRED };
    let small = pixels::scaled(picture, TILTED.side, FilterType::Bilinear);
    let finds = TILTS.map(|turn| look_turned(&small, Crop { turn, ..whole }, &TILTED));
    finds.into_iter().flatten().max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(face, _)| face)
}

/// The detector scores a face well over a wide arc of turns, and the middle of the arc is upright.
fn straightened(picture: &RgbImage, face: Crop) -> Crop {
    const STEP: f32 = 18.0;
    /// A head that leans less than this looks better as it is.
    const SLIGHT: f32 = 16.0;
    let try_at = |turn: f32| {
        let around = Crop { size: face.size * NEAR.side as f32 / 48.0, turn, ..face };
        look_turned(picture, around, &NEAR).into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b))
    };
    // Most heads are upright, and two looks show that.
    let [left, right] = [-27.0, 27.0].map(|turn| try_at(turn).map_or(0.0, |(_, score)| score));
    if face.turn == 0.0 && left.min(right) > 0.45 * left.max(right) {
        return face;
    }
    let mut arc = Vec::new();
    for way in [-STEP, STEP] {
        let turns = (u8::from(way > 0.0)..5).map(|steps| face.turn + way * f32::from(steps));
        arc.extend(turns.take_while(|turn| turn.abs() < 80.0).map_while(try_at));
    }
    let total: f64 = arc.iter().map(|(_, score)| score).sum();
    let mean = |of: fn(&Crop) -> f32| {
        arc.iter().map(|(it, score)| of(it) * (score / total) as f32).sum::<f32>()
    };
    match mean(|it| it.turn) {
        _ if arc.is_empty() => face,
        turn if turn.abs() < SLIGHT => Crop { turn: 0.0, ..face },
        turn => Crop { x: mean(|it| it.x), y: mean(|it| it.y), turn: turn.round(), ..face },
    }
}

/// The faces in a square of the picture, each with that square's turn.
fn look_turned(picture: &RgbImage, square: Crop, pass: &Pass) -> Vec<(Crop, f64)> {
    let found = look(&turned(picture, square, pass), pass);
    found.into_iter().map(|(face, score)| (placed(face, square, picture), score)).collect()
}

fn turned(picture: &RgbImage, square: Crop, pass: &Pass) -> GrayImage {
    let (size, side) = (extent(picture), pass.side as f32);
    let place = |x: f32, y: f32| square.place(x - 0.5, y - 0.5, size);
    let (corner, right, down) = (place(0.0, 0.0), place(1.0, 0.0), place(0.0, 1.0));
    GrayImage::from_fn(pass.side, pass.side, |x, y| {
        let (x, y) = ((x as f32 + 0.5) / side, (y as f32 + 0.5) / side);
        let across = corner.0 + x * (right.0 - corner.0) + y * (down.0 - corner.0);
        let below = corner.1 + x * (right.1 - corner.1) + y * (down.1 - corner.1);
        imageops::sample_bilinear(picture, across, below).map_or(NOTHING, luma)
    })
}

/// Where a face that was found in a turned square lies in the whole picture.
fn placed(face: Crop, square: Crop, picture: &RgbImage) -> Crop {
    let (x, y) = square.place(face.x - 0.5, face.y - 0.5, extent(picture));
    Crop { x, y, size: face.size * square.size, ..square }
}

fn luma(Rgb([r, g, b]): Rgb<u8>) -> Luma<u8> {
    Luma([((77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b)) >> 8) as u8])
}

/// The detector's own boxes, each with its score.
fn look(picture: &GrayImage, pass: &Pass) -> Vec<(Crop, f64)> {
    let (width, height) = picture.dimensions();
    // The detector reads out of bounds if rounding makes its last level smaller than its window.
    let largest = width.min(height).saturating_sub(2).min(pass.largest_face);
    if largest < WINDOW {
        return Vec::new();
    }
    let found = DETECTOR.with_borrow_mut(|detector| {
        detector.set_max_face_size(largest);
        detector.set_pyramid_scale_factor(pass.step);
        detector.set_score_thresh(pass.doubt);
        detector.detect(&ImageData::new(picture, width, height))
    });
    let size = Extent { width: width as f32, height: height as f32 };
    let boxes = found.iter().map(|face| {
        let (corner, side) = (face.bbox(), face.bbox().width() as f32);
        let crop = Crop {
            x: (corner.x() as f32 + side / 2.0) / size.width,
            y: (corner.y() as f32 + side / 2.0) / size.height,
            size: side / size.short(),
            ..Crop::CENTRED
        };
        (crop, face.score())
    });
    boxes.collect()
}

/// Closer where a neighbour stands near, so that each card shows one person.
fn card_for(face: Crop, all: &[Crop], picture: Extent) -> Crop {
    let gap = |other: &Crop| {
        let across = (other.x - face.x).abs() * picture.width;
        across.max((other.y - face.y).abs() * picture.height) / picture.short()
    };
    let nearest = all.iter().filter(|other| **other != face).map(gap).fold(f32::MAX, f32::min);
    let size = (nearest * 1.3).clamp(face.size * 1.75, face.size * CARD_PER_FACE);
    // A turned card must be smaller to keep its corners in the picture.
    let fitting = 0.5 * picture.short() / Crop { size: 1.0, ..face }.reach(picture);
    let size = size.min(fitting.max(face.size * 1.5)).min(1.0);
    // There is more head above the box than below it.
    let (x, y) = face.place(0.0, -0.08, picture);
    Crop { x, y, size, ..face }.within(picture)
}

/// Back row first, each from the left, as a caption would name them.
fn in_rows(mut faces: Vec<Crop>, picture: Extent) -> Vec<Crop> {
    faces.sort_by(|a, b| a.y.total_cmp(&b.y));
    let level = |a: &Crop, b: &Crop| (b.y - a.y) * picture.height < 0.6 * a.side(picture);
    for row in faces.chunk_by_mut(level) {
        row.sort_by(|a, b| a.x.total_cmp(&b.x));
    }
    faces
}
