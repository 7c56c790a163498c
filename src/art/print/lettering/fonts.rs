//! The built-in font, and others for the letters that it lacks.

use std::sync::Arc;

use damascene_fonts_inter::INTER_VARIABLE;
use krilla::text::{Font, Tag};

use super::Weight;

pub struct FontFile {
    pub name: String,
    pub bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which font of a collection.
    pub index: u32,
}

/// Finds a font for a letter that the built-in one lacks.
pub type FontSearch = Box<dyn Fn(&str) -> Option<FontFile>>;

pub struct Typeface {
    file: FontFile,
    weight: f32,
    pub font: Font,
}

impl Typeface {
    fn new(file: FontFile, weight: f32) -> Option<Arc<Self>> {
        let axes = [(Tag::new(b"wght"), weight)];
        let font = Font::new_variable(file.bytes.clone().into(), file.index, &axes)?;
        let typeface = Self { file, weight, font };
        typeface.shaper()?;
        Some(Arc::new(typeface))
    }

    pub fn shaper(&self) -> Option<rustybuzz::Face<'_>> {
        let mut face = rustybuzz::Face::from_slice((*self.file.bytes).as_ref(), self.file.index)?;
        face.set_variation(rustybuzz::ttf_parser::Tag::from_bytes(b"wght"), self.weight);
        Some(face)
    }

    fn has(&self, letter: &str) -> bool {
        let face = rustybuzz::ttf_parser::Face::parse((*self.file.bytes).as_ref(), self.file.index);
        face.is_ok_and(|face| letter.chars().take(1).all(|c| face.glyph_index(c).is_some()))
    }
}

pub struct Fonts {
    plain: Arc<Typeface>,
    bold: Arc<Typeface>,
    found: Vec<Arc<Typeface>>,
    search: FontSearch,
}

impl Fonts {
    pub fn new(search: FontSearch) -> Self {
        let inter = |weight| {
            let file = FontFile { name: "Inter".into(), bytes: Arc::new(INTER_VARIABLE), index: 0 };
            Typeface::new(file, weight).expect("the tests print with this font")
        };
        Self { plain: inter(400.0), bold: inter(700.0), found: Vec::new(), search }
    }

    pub fn built_in(&self, weight: Weight) -> Arc<Typeface> {
        match weight {
            Weight::Plain => self.plain.clone(),
            Weight::Bold => self.bold.clone(),
        }
    }

    pub fn having(&mut self, letter: &str, weight: Weight) -> Option<Arc<Typeface>> {
        let built_in = self.built_in(weight);
        if letter.is_ascii() || built_in.has(letter) {
            return Some(built_in);
        }
        let offered = (self.search)(letter)?;
        if let Some(known) = self.found.iter().find(|known| known.file.name == offered.name) {
            return Some(known.clone());
        }
        let new = Typeface::new(offered, 600.0)?;
        self.found.push(new.clone());
        Some(new)
    }
}
