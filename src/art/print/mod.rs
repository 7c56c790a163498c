//! Boards and cards to cut out, as a PDF. Lengths are in millimetres.

mod canvas;
mod cards;
mod grid;
pub mod layout;
mod lettering;
mod title;

use krilla::Document;
use krilla::image::Image;
use krilla::metadata::Metadata;

use crate::base::text;
use crate::faces::photo::PhotoId;
use crate::faces::set::{Face, FaceSet, Picture};
use canvas::{Area, Canvas, Colour};
use cards::Card;
use grid::Grid;
use layout::{Layout, Plan};
use lettering::Lettering;

pub struct Printout {
    pub pdf: Vec<u8>,
    pub plan: Plan,
    pub warnings: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    #[error("the set has no faces to print")]
    NoFaces,
    #[error("the PDF could not be made ({0})")]
    Pdf(String),
}

/// `photo` gives a card's picture as a JPEG. Where it gives none, a name card stands in.
pub fn pdf(
    set: &FaceSet,
    layout: Layout,
    photo: impl Fn(PhotoId) -> Option<Vec<u8>>,
) -> Result<Printout, PrintError> {
    if set.faces.is_empty() {
        return Err(PrintError::NoFaces);
    }
    let mut cards: Vec<_> = set.faces.iter().map(|face| card(set, face, layout, &photo)).collect();
    cards.sort_by_cached_key(|card| text::alphabet_key(&card.name));
    let name = text::tidy(&set.name);
    let plan = layout.plan(cards.len());

    let mut book = Book { document: Document::new(), lettering: Lettering::new(), layout };
    book.document.set_metadata(Metadata::new().title(name.clone()).creator("Parlour".into()));
    book.page(|canvas| title::draw(canvas, &name, &cards, layout, &plan));
    book.board("Red board", Colour::RED, &cards);
    book.board("Blue board", Colour::BLUE, &cards);
    book.deck(&cards);

    let bare = cards.iter().filter(|card| card.picture.is_none());
    let bare = bare.map(|card| format!("The picture of “{}” is missing.", card.name));
    let lacking = book.lettering.lacking();
    let lacking = lacking.map(|letter| format!("No font on this computer has “{letter}”."));
    let warnings = bare.chain(lacking).collect();
    let pdf = book.document.finish().map_err(|error| PrintError::Pdf(error.to_string()))?;
    Ok(Printout { pdf, plan, warnings })
}

fn card(
    set: &FaceSet,
    face: &Face,
    layout: Layout,
    photo: impl Fn(PhotoId) -> Option<Vec<u8>>,
) -> Card {
    const PIXELS_PER_MM: f32 = 400.0 / 25.4;
    const MOST_PIXELS: f32 = 1200.0;
    let picture = match &face.picture {
        Picture::Drawn(look) => {
            let widest = layout.board.width().max(layout.mystery.width());
            let side = (widest * PIXELS_PER_MM).min(MOST_PIXELS) as u32;
            Some(Image::from_rgba8(super::drawn::face(look, side).into_raw(), side, side))
        }
        Picture::Photo(of) => {
            photo(of.card).and_then(|jpeg| Image::from_jpeg(jpeg.into(), true).ok())
        }
    };
    let finished = set.traits.iter().filter(|of| of.finished);
    let traits = finished.filter_map(|of| {
        let tag = face.tag(of)?;
        Some(match (tag.value(), of.drawn) {
            (Some(value), Some(_)) => format!("{value} {}", of.name),
            _ => tag.describe(&of.name),
        })
    });
    let traits = traits.map(|words| text::tidy(&words)).collect();
    Card { name: text::tidy(&face.name), traits, picture }
}

struct Book {
    document: Document,
    lettering: Lettering,
    layout: Layout,
}

impl Book {
    fn page(&mut self, draw: impl FnOnce(&mut Canvas)) {
        Canvas::page(&mut self.document, &mut self.lettering, self.layout.paper, draw);
    }

    fn board(&mut self, heading: &str, colour: Colour, cards: &[Card]) {
        let grid = Grid::new(self.layout.paper, self.layout.board);
        for cards in cards.chunks(grid.per_page()) {
            self.page(|canvas| {
                grid.mark(canvas, heading, cards.len());
                for (card, area) in cards.iter().zip(grid.places()) {
                    card.draw_for_board(canvas, area, colour);
                }
            });
        }
    }

    /// Each page of cards is followed by its backs, for printing on both sides.
    fn deck(&mut self, cards: &[Card]) {
        let grid = Grid::new(self.layout.paper, self.layout.mystery);
        let paper = Area::of(self.layout.paper);
        for cards in cards.chunks(grid.per_page()) {
            self.page(|canvas| {
                grid.mark(canvas, "Mystery cards", cards.len());
                for (card, area) in cards.iter().zip(grid.places()) {
                    card.draw_for_deck(canvas, area);
                }
            });
            self.page(|canvas| {
                grid.heading(canvas, "Backs of the mystery cards");
                let behind = |area: Area| Area { x: paper.width - area.right(), ..area };
                let backs: Vec<_> = grid.places().take(cards.len()).map(behind).collect();
                cards::draw_backs(canvas, &backs);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::faces::photo::Photo;
    use crate::faces::standard;

    fn photo_set() -> FaceSet {
        let mut set = standard::set().clone();
        set.faces.truncate(3);
        for (face, id) in set.faces.iter_mut().zip(1..) {
            face.picture = Picture::Photo(Photo::from(PhotoId(id)));
        }
        set
    }

    #[test]
    fn a_missing_or_damaged_picture_gets_a_warning_and_the_rest_still_print() {
        let mut jpeg = std::io::Cursor::new(Vec::new());
        image::RgbImage::new(32, 32).write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
        let jpeg = jpeg.into_inner();
        let photo = |PhotoId(id)| match id {
            1 => Some(jpeg.clone()),
            2 => Some(b"not a picture".to_vec()),
            _ => None,
        };
        let printout = pdf(&photo_set(), Layout::default(), photo).unwrap();
        assert_eq!(
            printout.warnings,
            ["The picture of “Bruno” is missing.", "The picture of “Cleo” is missing."]
        );
        assert!(printout.pdf.windows(jpeg.len()).any(|bytes| bytes == jpeg));
    }

    #[test]
    fn the_oddest_sizes_and_names_still_print() {
        let mut set = photo_set();
        set.name = "\u{202e}\n".repeat(50);
        for (face, name) in set.faces.iter_mut().zip(["", &"long ".repeat(400), "\u{301}\u{200f}"])
        {
            face.name = name.into();
        }
        let (board, mystery) = ("180x20".parse().unwrap(), "20x180".parse().unwrap());
        let printout = pdf(&set, Layout { board, mystery, ..Layout::default() }, |_| None).unwrap();
        assert_eq!(printout.plan.pages(), 5);
    }

    #[test]
    fn an_empty_set_is_refused() {
        let set = FaceSet { faces: Vec::new(), ..photo_set() };
        assert!(matches!(pdf(&set, Layout::default(), |_| None), Err(PrintError::NoFaces)));
    }
}
