//! Drawing faces and trait pictures from vector parts.

mod layers;
mod palette;
mod parts;
#[cfg(test)]
mod tests;

use image::RgbaImage;
use resvg::{tiny_skia, usvg};

use crate::faces::look::{DrawnTrait, Eyes, HairColour, Look, colour_tag};
use crate::faces::traits::Tag;
use palette::{INK, Palette};
use parts::Piece;

/// A square, opaque picture of the face, `size` pixels wide.
pub fn face(look: &Look, size: u32) -> RgbaImage {
    render(&face_svg(look), size)
}

pub fn face_svg(look: &Look) -> String {
    document(200, 3, &Palette::of(look).paint(&layers::stack(look)))
}

/// A small picture of a trait on a rounded tile, with straight alpha.
pub fn trait_icon(of: DrawnTrait, tag: &Tag, size: u32) -> RgbaImage {
    render(&trait_icon_svg(of, tag), size)
}

pub fn trait_icon_svg(of: DrawnTrait, tag: &Tag) -> String {
    let hair = HairColour::ALL.iter().copied().find(|colour| colour_tag(colour) == *tag);
    let eyes = Eyes::ALL.iter().copied().find(|colour| colour_tag(colour) == *tag);
    let look = Look {
        hair_colour: hair.unwrap_or(HairColour::Brown),
        eyes: eyes.unwrap_or(Eyes::Blue),
        ..Look::default()
    };
    document(48, 2, &Palette::of(&look).paint(Piece::of("trait", of).svg()))
}

/// The program's icon, with straight alpha.
pub fn app_icon(size: u32) -> RgbaImage {
    render(include_str!("../../../assets/icon.svg"), size)
}

/// Parts inherit their outline from here.
fn document(side: u32, line: u32, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {side} {side}\" fill=\"none\" \
         stroke=\"{INK}\" stroke-width=\"{line}\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">{body}</svg>"
    )
}

fn render(svg: &str, size: u32) -> RgbaImage {
    const LARGEST: u32 = 4096;
    let size = size.clamp(1, LARGEST);
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .expect("parts are tested");
    let mut pixmap = tiny_skia::Pixmap::new(size, size).expect("the size was clamped");
    let scale = size as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(size, size, pixmap.take_demultiplied()).expect("four bytes a pixel")
}
