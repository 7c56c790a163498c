//! Where cards go on a page, and the marks to cut them by.

use super::canvas::{Area, Canvas, Colour, Style};
use super::layout::{CardSize, Paper};

/// Home printers leave the edges blank, and the marks and heading need room.
pub const SIDE_MARGIN: f32 = 10.0;
const END_MARGIN: f32 = 14.0;

/// Cards touch, so one cut parts two, and sit in the middle, so backs line up with fronts.
pub struct Grid {
    whole: Area,
    card: CardSize,
    columns: usize,
    rows: usize,
}

impl Grid {
    pub fn new(paper: Paper, card: CardSize) -> Self {
        let page = Area::of(paper);
        let columns = ((page.width - 2.0 * SIDE_MARGIN) / card.width()).floor();
        let rows = ((page.height - 2.0 * END_MARGIN) / card.height()).floor();
        let whole = page.centred(columns * card.width(), rows * card.height());
        Self { whole, card, columns: columns as usize, rows: rows as usize }
    }

    pub fn per_page(&self) -> usize {
        self.columns * self.rows
    }

    pub fn places(&self) -> impl Iterator<Item = Area> {
        let (width, height) = (self.card.width(), self.card.height());
        (0..self.per_page()).map(move |index| Area {
            x: self.whole.x + (index % self.columns) as f32 * width,
            y: self.whole.y + (index / self.columns) as f32 * height,
            width,
            height,
        })
    }

    pub fn heading(&self, canvas: &mut Canvas, heading: &str) {
        let area = Area { y: self.whole.y - 9.5, height: 4.0, ..self.whole };
        let area = area.centred(100.0, area.height);
        canvas.write(heading, area, Style::plain(3.0, Colour::GREY).centred());
    }

    /// Marks in the margins for a ruler or guillotine, and faint outlines for scissors.
    pub fn mark(&self, canvas: &mut Canvas, heading: &str, cards: usize) {
        const GAP: f32 = 1.5;
        const LENGTH: f32 = 3.5;
        const WIDTH: f32 = 0.15;
        self.heading(canvas, heading);
        for place in self.places().take(cards) {
            canvas.fill(place.inset(-WIDTH / 2.0), 0.0, Colour::FAINT);
            canvas.fill(place.inset(WIDTH / 2.0), 0.0, Colour::WHITE);
        }
        let rows = cards.div_ceil(self.columns);
        let used = Area { height: rows as f32 * self.card.height(), ..self.whole };
        for column in 0..=self.columns {
            let x = used.x + column as f32 * self.card.width() - WIDTH / 2.0;
            for y in [used.y - GAP - LENGTH, used.bottom() + GAP] {
                canvas.fill(Area { x, y, width: WIDTH, height: LENGTH }, 0.0, Colour::INK);
            }
        }
        for row in 0..=rows {
            let y = used.y + row as f32 * self.card.height() - WIDTH / 2.0;
            for x in [used.x - GAP - LENGTH, used.right() + GAP] {
                canvas.fill(Area { x, y, width: LENGTH, height: WIDTH }, 0.0, Colour::INK);
            }
        }
    }
}
