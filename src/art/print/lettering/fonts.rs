//! The built-in font, and the system's fonts for the letters that it lacks.

use std::sync::Arc;

use damascene_fonts_inter::INTER_VARIABLE;
use egui::epaint::text::{FallbackRequest, FontFamily, FontProvider};
use egui_system_font_provider::SystemFontProvider;
use krilla::text::{Font, Tag};

use super::Weight;

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub struct Typeface {
    name: String,
    bytes: Bytes,
    index: u32,
    weight: f32,
    pub font: Font,
}

impl Typeface {
    fn new(name: String, bytes: Bytes, index: u32, weight: f32) -> Option<Arc<Self>> {
        let font = Font::new_variable(bytes.clone().into(), index, &[(Tag::new(b"wght"), weight)])?;
        let typeface = Self { name, bytes, index, weight, font };
        typeface.shaper()?;
        Some(Arc::new(typeface))
    }

    pub fn shaper(&self) -> Option<rustybuzz::Face<'_>> {
        let mut face = rustybuzz::Face::from_slice((*self.bytes).as_ref(), self.index)?;
        face.set_variation(rustybuzz::ttf_parser::Tag::from_bytes(b"wght"), self.weight);
        Some(face)
    }

    fn has(&self, letter: &str) -> bool {
        let face = rustybuzz::ttf_parser::Face::parse((*self.bytes).as_ref(), self.index);
        face.is_ok_and(|face| letter.chars().take(1).all(|c| face.glyph_index(c).is_some()))
    }
}

pub struct Fonts {
    plain: Arc<Typeface>,
    bold: Arc<Typeface>,
    found: Vec<Arc<Typeface>>,
    /// The same search as the window's, started only when a name needs it.
    system: Option<SystemFontProvider>,
}

impl Fonts {
    pub fn new() -> Self {
        let inter = |weight| {
            Typeface::new("Inter".into(), Arc::new(INTER_VARIABLE), 0, weight)
                .expect("the tests print with this font")
        };
        Self { plain: inter(400.0), bold: inter(700.0), found: Vec::new(), system: None }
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
        let request = FallbackRequest { cluster: letter, family: &FontFamily::Proportional };
        let offered = self.system.get_or_insert_default().font_for(&request)?;
        if let Some(known) = self.found.iter().find(|known| known.name == offered.name) {
            return Some(known.clone());
        }
        let new = Typeface::new(offered.name, offered.data.font, offered.data.index, 600.0)?;
        self.found.push(new.clone());
        Some(new)
    }
}
