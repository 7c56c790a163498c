//! What the user chooses about a printout, and the pages that follow from it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::grid::Grid;
use crate::words::say;

/// The flap at each end of a card that folds up.
pub const FOOT: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Width and height.
    pub fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }
}

/// A size that fits on either paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardSize {
    width: f32,
    height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSize {
    #[error("{}", say!(printout_size_form))]
    Form,
    #[error("{}", say!(printout_size_range, least = CardSize::SHORTEST, most = CardSize::LONGEST))]
    Range,
}

impl CardSize {
    pub const SHORTEST: u8 = 20;
    pub const LONGEST: u8 = 180;
    pub const SIDES: RangeInclusive<f32> = Self::SHORTEST as f32..=Self::LONGEST as f32;
    pub const BOARD: Self = Self { width: 28.0, height: 50.0 };
    pub const MYSTERY: Self = Self { width: 36.0, height: 73.0 };

    pub fn new(width: f32, height: f32) -> Result<Self, BadSize> {
        let fits = Self::SIDES.contains(&width) && Self::SIDES.contains(&height);
        if fits { Ok(Self { width, height }) } else { Err(BadSize::Range) }
    }

    pub fn width(self) -> f32 {
        self.width
    }

    pub fn height(self) -> f32 {
        self.height
    }
}

impl FromStr for CardSize {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(BadSize::Form)?;
        let side = |text: &str| {
            let number = text.trim().trim_end_matches("mm").trim().replace(',', ".");
            number.parse().map_err(|_| BadSize::Form)
        };
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for CardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub paper: Paper,
    pub board: CardSize,
    pub mystery: CardSize,
    /// Whether each card folds into a tent that stands by itself.
    pub(super) folds: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self::flat(Paper::default(), CardSize::BOARD, CardSize::MYSTERY)
    }
}

/// Page numbers. The title is page 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub boards: RangeInclusive<usize>,
    pub deck: RangeInclusive<usize>,
    pub is_one_sided: bool,
}

impl Layout {
    /// For the frames of a boxed game.
    pub fn flat(paper: Paper, board: CardSize, mystery: CardSize) -> Self {
        Self { paper, board, mystery, folds: false }
    }

    /// Of sizes that put two rows on either paper.
    pub fn fold_up(paper: Paper) -> Self {
        let board = CardSize { width: 31.0, height: 43.0 };
        Self { paper, board, mystery: CardSize { width: 37.0, height: 54.0 }, folds: true }
    }

    pub(super) fn grid(self, card: CardSize) -> Grid {
        let height = if self.folds { 2.0 * (card.height + FOOT) } else { card.height };
        Grid::new(self.paper, CardSize { height, ..card })
    }

    pub fn plan(self, faces: usize) -> Plan {
        let pages = |size| faces.div_ceil(self.grid(size).per_page());
        let last_board = 1 + 2 * pages(self.board);
        let sides = if self.folds { 1 } else { 2 };
        let deck = last_board + 1..=last_board + sides * pages(self.mystery);
        Plan { boards: 2..=last_board, deck, is_one_sided: self.folds }
    }
}

impl Plan {
    pub fn pages(&self) -> usize {
        *self.deck.end()
    }

    /// How to send the pages to a printer.
    pub fn advice(&self) -> String {
        if self.is_one_sided {
            return say!(printout_advice_one_sided).into();
        }
        let (first_card, last_card) = (self.deck.start(), self.deck.end());
        say!(printout_advice, last_board = self.boards.end(), first_card, last_card)
    }
}
