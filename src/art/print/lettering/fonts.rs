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
    name: String,
    pub shaper: harfrust::Font,
    pub font: Font,
}

impl Typeface {
    fn new(FontFile { name, bytes, index }: FontFile, weight: f32) -> Option<Arc<Self>> {
        let font = Font::new_variable(bytes.clone().into(), index, &[(Tag::new(b"wght"), weight)])?;
        let plain = harfrust::Font::new(bytes, index)?;
        let shaper = plain.instance_builder().variations([("wght", weight)]).build();
        Some(Arc::new(Self { name, shaper, font }))
    }

    fn has(&self, letter: &str) -> bool {
        letter.chars().take(1).all(|first| self.shaper.charmap().map_unicode(first).is_some())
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
        if let Some(known) = self.found.iter().find(|known| known.name == offered.name) {
            return Some(known.clone());
        }
        let new = Typeface::new(offered, 600.0)?;
        self.found.push(new.clone());
        Some(new)
    }
}
