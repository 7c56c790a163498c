//! The race to name the other's card, solved for cards from two decks.
//!
//! With `n` candidates left for the player to move and `m` for the opponent, the mover wins with
//!
//! ```text
//! W(n, m) = max(1/n, max over 0 < b < n of 1 - (b/n) W(m, b) - ((n-b)/n) W(m, n-b))
//! ```
//!
//! Floats misjudge ties, so all is counted in deals won, which is the whole number `W * n * m`.

use std::sync::OnceLock;

use crate::faces::mask::{MAX_BOARD, USUAL_BOARD};

pub(super) const fn pairs(faces: usize) -> usize {
    faces * (faces - 1) / 2
}

/// The most candidates that a game can have.
pub const MOST: usize = pairs(MAX_BOARD);

/// A table is made only when a game needs one that large.
const TABLE_SIZES: [usize; 3] = [MAX_BOARD, pairs(USUAL_BOARD), MOST];

struct Table {
    width: usize,
    wins: Vec<u32>,
}

impl Table {
    fn covering(count: usize) -> &'static Self {
        static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];
        let at = TABLE_SIZES.partition_point(|&size| size < count);
        TABLES[at].get_or_init(|| Self::solve(TABLE_SIZES[at]))
    }

    /// One of the two most even splits is always among the best. The tests try all the others.
    fn solve(size: usize) -> Self {
        let mut table = Self { width: size + 1, wins: vec![0; (size + 1) * (size + 1)] };
        for sum in 2..=2 * size {
            for n in sum.saturating_sub(size).max(1)..=size.min(sum - 1) {
                let m = sum - n;
                let splits = (n / 2).saturating_sub(1).max(1)..=n / 2;
                let best = splits.map(|b| table.asking(n, m, b)).fold(m as u32, u32::max);
                table.wins[n * table.width + m] = best;
            }
        }
        table
    }

    fn wins(&self, n: usize, m: usize) -> u32 {
        self.wins[n * self.width + m]
    }

    fn asking(&self, n: usize, m: usize, b: usize) -> u32 {
        (n * m) as u32 - self.wins(m, b) - self.wins(m, n - b)
    }
}

/// How many candidates each player has left, from 1 to [`MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub mover: usize,
    pub other: usize,
}

impl Race {
    /// The mover's chance under best play.
    pub fn chance(self) -> f64 {
        self.share(self.wins())
    }

    /// The mover's chance once an answer has left them `left` candidates and the turn has passed.
    pub fn chance_after(self, left: usize) -> f64 {
        1.0 - Self { mover: self.other, other: left }.chance()
    }

    /// The mover's chance if they ask a question that fits `size` candidates, even none or all.
    pub fn chance_asking(self, size: usize) -> f64 {
        if (1..self.mover).contains(&size) {
            self.share(self.wins_asking(size))
        } else {
            self.chance_after(self.mover)
        }
    }

    /// The mover's chance if they guess. A `forgiven` miss costs only the turn.
    pub fn chance_guessing(self, forgiven: bool) -> f64 {
        let hit = 1.0 / self.mover as f64;
        match self.mover - 1 {
            left @ 1.. if forgiven => hit + (1.0 - hit) * self.chance_after(left),
            _ => hit,
        }
    }

    pub fn guessing_is_best(self) -> bool {
        self.wins() as usize == self.other
    }

    /// Every question size up to a half that is as good as any move.
    pub fn best_sizes(self) -> Vec<usize> {
        (1..=self.mover / 2).filter(|&size| self.wins_asking(size) == self.wins()).collect()
    }

    /// Of all the deals that are still possible, how many the mover wins.
    pub fn wins(self) -> u32 {
        self.table().wins(self.mover, self.other)
    }

    pub fn deals(self) -> usize {
        self.mover * self.other
    }

    pub(super) fn wins_asking(self, size: usize) -> u32 {
        self.table().asking(self.mover, self.other, size)
    }

    fn table(self) -> &'static Table {
        Table::covering(self.mover.max(self.other))
    }

    fn share(self, wins: u32) -> f64 {
        f64::from(wins) / self.deals() as f64
    }
}
