//! Finding faces, and the crop that makes a good card of each.

use std::cmp::Reverse;
use std::sync::LazyLock;

use fast_image_resize::FilterType;
use image::{Rgb, RgbImage, imageops};
use rustface::{ImageData, Model};

use super::{extent, pixels};
use crate::faces::crop::{Crop, Extent};

/// The detector sees no face smaller than this many pixels.
const WINDOW: u32 = 40;
/// The detector takes a tilt of about 15 degrees in its stride.
const TILTS: [f32; 4] = [-42.0, -26.0, 26.0, 42.0];

/// The detector's box runs from brow to chin. A card adds the hair and the shoulders.
const CARD_PER_FACE: f32 = 2.0;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/face-model.bin"));
    rustface::read_model(bytes.as_slice()).expect("the tests read this model")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
const GROUP: Pass = Pass { side: 1800, largest_face: 1800, step: 0.8, doubt: 4.0 };

pub fn faces(picture: &RgbImage, search: Search) -> Vec<Crop> {
    let size = extent(picture);
    let mut found = match search {
        Search::Nearest => {
            let small = pixels::scaled(picture, FAR.side, FilterType::Box);
            let mut looks = [CLOSE, FAR].into_iter().map(|pass| upright(&small, &pass));
            looks.find(|found| !found.is_empty()).unwrap_or_else(|| Vec::from_iter(tilted(&small)))
        }
        Search::Everyone => upright(picture, &GROUP),
    };
    found.sort_by_key(|face| Reverse((face.size * 1000.0) as u32));
    if search == Search::Everyone {
        found = in_rows(found, size);
    }
    found.iter().map(|face| card_for(*face, &found, size)).collect()
}

fn upright(picture: &RgbImage, pass: &Pass) -> Vec<Crop> {
    let picture = pixels::scaled(picture, pass.side, FilterType::Bilinear);
    look(&picture, pass).into_iter().map(|(face, _)| face).collect()
}

/// The likeliest face at any tilt, with the turn that straightens it.
fn tilted(picture: &RgbImage) -> Option<Crop> {
    let picture = pixels::scaled(picture, TILTED.side, FilterType::Bilinear);
    let size = extent(&picture);
    let finds = TILTS.into_iter().flat_map(|turn| {
        let (sin, cos) = turn.to_radians().sin_cos();
        // From a place in the turned picture to its place in this one.
        let back = move |x: f32, y: f32| {
            let (across, down) = (x - size.width / 2.0, y - size.height / 2.0);
            (
                size.width / 2.0 + across * cos + down * sin,
                size.height / 2.0 + down * cos - across * sin,
            )
        };
        let turned = RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
            let (x, y) = back(x as f32, y as f32);
            imageops::interpolate_bilinear(&picture, x, y).unwrap_or(Rgb([128; 3]))
        });
        look(&turned, &TILTED).into_iter().map(move |(face, score)| {
            let (x, y) = back(face.x * size.width, face.y * size.height);
            (Crop { x: x / size.width, y: y / size.height, turn, ..face }, score)
        })
    });
    finds.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(face, _)| face)
}

/// The detector's own boxes, each with its score.
fn look(picture: &RgbImage, pass: &Pass) -> Vec<(Crop, f64)> {
    let (width, height) = picture.dimensions();
    // The detector reads out of bounds if rounding makes its last level smaller than its window.
    let largest = width.min(height).saturating_sub(2).min(pass.largest_face);
    if largest < WINDOW {
        return Vec::new();
    }
    let luma =
        |&[r, g, b]: &[u8; 3]| (77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b)) >> 8;
    let grey: Vec<u8> = picture.as_chunks().0.iter().map(|pixel| luma(pixel) as u8).collect();
    let mut detector = rustface::create_detector_with_model(MODEL.clone());
    detector.set_max_face_size(largest);
    detector.set_pyramid_scale_factor(pass.step);
    detector.set_score_thresh(pass.doubt);
    let size = extent(picture);
    let found = detector.detect(&ImageData::new(&grey, width, height));
    let boxes = found.iter().map(|face| {
        let (corner, side) = (face.bbox(), face.bbox().width() as f32);
        let crop = Crop {
            x: (corner.x() as f32 + side / 2.0) / size.width,
            y: (corner.y() as f32 + side / 2.0) / size.height,
            size: side / size.short(),
            turn: 0.0,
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
    let y = face.y - 0.08 * face.side(picture) / picture.height;
    Crop { y, size, ..face }.within(picture)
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
