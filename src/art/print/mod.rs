//! Boards and cards to cut out, as a PDF. Lengths are in millimetres.

pub mod canvas;
mod cards;
mod grid;
pub mod layout;
mod lettering;
mod pdf;
#[cfg(test)]
mod tests;
mod title;

use crate::base::text;
use crate::faces::cover::Cover;
use crate::faces::photo::PhotoId;
use crate::faces::set::{Face, FaceSet};
use crate::words::{self, say};
use canvas::{Area, Canvas, Colour, Mark};
use cards::PaperCard;
use layout::{Layout, Plan};
use lettering::Lettering;
pub use lettering::{FontFile, FontSearch, Weight};

pub struct Printout {
    pub pdf: Vec<u8>,
    pub plan: Plan,
    pub warnings: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    #[error("{}", say!(printout_no_faces))]
    NoFaces,
    #[error("{}", say!(printout_failed, cause = .0))]
    Pdf(String),
}

/// `photo` gives a card's picture as a JPEG. Where it gives none, a name card stands in.
pub fn printout(
    set: &FaceSet,
    layout: Layout,
    photo: impl Fn(PhotoId) -> Option<Vec<u8>>,
    fonts: FontSearch,
) -> Result<Printout, PrintError> {
    let (mut cards, mut images, mut warnings) = (cards(set)?, pdf::Images::new(), Vec::new());
    for card in &mut cards {
        let Some(portrait) = card.picture.take() else { continue };
        match pdf::image(&portrait, layout, &photo) {
            Some(image) => _ = images.insert(card.picture.insert(portrait).clone(), image),
            None => warnings.push(say!(printout_no_picture, name = card.name)),
        }
    }
    let cover = set.cover.printed(&set.name);
    let mut book = Book::of(&cards, layout, &cover, fonts);
    warnings.extend(book.lettering.lacking().map(|letter| say!(printout_no_font, letter)));
    let pdf = pdf::write(&mut book, &cover.title, &images)?;
    Ok(Printout { pdf, plan: layout.plan(cards.len()), warnings })
}

/// The marks of each page, for a preview.
pub fn pages(
    set: &FaceSet,
    layout: Layout,
    fonts: FontSearch,
) -> Result<Vec<Vec<Mark>>, PrintError> {
    Ok(Book::of(&cards(set)?, layout, &set.cover.printed(&set.name), fonts).pages)
}

fn cards(set: &FaceSet) -> Result<Vec<PaperCard>, PrintError> {
    let card = |face: &Face| {
        let finished = set.traits.iter().filter(|of| of.finished);
        let traits = finished.filter_map(|of| Some(text::tidy(&of.label(&face.tag(of)?))));
        let picture = Some((&face.picture).into());
        PaperCard { name: text::tidy(&face.name), traits: traits.collect(), picture }
    };
    let mut cards = Vec::from_iter(set.faces.iter().map(card));
    cards.sort_by_cached_key(|card| words::board_key(&card.name));
    if cards.is_empty() { Err(PrintError::NoFaces) } else { Ok(cards) }
}

struct Book {
    pages: Vec<Vec<Mark>>,
    lettering: Lettering,
    layout: Layout,
}

impl Book {
    fn of(cards: &[PaperCard], layout: Layout, cover: &Cover, fonts: FontSearch) -> Self {
        let mut book = Self { pages: Vec::new(), lettering: Lettering::new(fonts), layout };
        book.page(|canvas| title::draw(canvas, cover, cards, layout));
        book.board(say!(printout_red_board), Colour::RED, cards, &cover.title);
        book.board(say!(printout_blue_board), Colour::BLUE, cards, &cover.title);
        book.deck(cards, &cover.title);
        book
    }

    fn page(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.pages.push(Canvas::page(&mut self.lettering, draw));
    }

    fn board(&mut self, heading: &str, colour: Colour, cards: &[PaperCard], family: &str) {
        let (grid, folds) = (self.layout.grid(self.layout.board), self.layout.folds);
        for cards in cards.chunks(grid.per_page()) {
            self.page(|canvas| {
                grid.mark(canvas, heading, cards.len());
                for (card, area) in cards.iter().zip(grid.places()) {
                    let front =
                        if folds { cards::draw_stand(canvas, area, colour, family) } else { area };
                    card.draw_for_board(canvas, front, colour, family);
                }
            });
        }
    }

    /// Each page of flat cards is followed by its backs, for printing on both sides.
    fn deck(&mut self, cards: &[PaperCard], family: &str) {
        let (grid, folds) = (self.layout.grid(self.layout.mystery), self.layout.folds);
        let paper = Area::of(self.layout.paper);
        for cards in cards.chunks(grid.per_page()) {
            self.page(|canvas| {
                grid.mark(canvas, say!(printout_deck), cards.len());
                for (card, area) in cards.iter().zip(grid.places()) {
                    let front = if folds {
                        cards::draw_stand(canvas, area, Colour::FELT, family)
                    } else {
                        area
                    };
                    card.draw_for_deck(canvas, front);
                }
            });
            if !folds {
                self.page(|canvas| {
                    grid.heading(canvas, say!(printout_backs));
                    let behind = |area: Area| Area { x: paper.width - area.right(), ..area };
                    let backs: Vec<_> = grid.places().take(cards.len()).map(behind).collect();
                    cards::draw_backs(canvas, &backs, family);
                });
            }
        }
    }
}
