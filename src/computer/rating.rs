//! How many questions the perfect player needs to be sure, with no opponent to race.

use rand::Rng;

use super::aim::{self, Aim};
use super::choice::Asker;
use super::suspects::Suspects;
use crate::faces::cast::Cast;
use crate::mystery::{Hand, Variant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub mean: f64,
    pub worst: u32,
    /// The mean that no way of asking can beat.
    pub limit: f64,
}

/// Follows both answers to every question, so that each card or pair counts once.
pub fn rate(cast: &Cast, variant: Variant, rng: &mut impl Rng) -> Rating {
    let all = Suspects::new(&Hand::all(variant, cast.all()));
    let count = all.count();
    let (mut total, mut worst) = (0, 0);
    let mut open = vec![(all, 0)];
    while let Some((suspects, asked)) = open.pop() {
        if suspects.count() == 1 {
            (total, worst) = (total + asked, worst.max(asked));
            continue;
        }
        let asker = Asker { cast, suspects: &suspects, trusts_traits: true };
        let question = asker.perfect(&Aim::be_sure(suspects.count()), rng);
        open.extend(suspects.parts(question.faces, question.scope).map(|part| (part, asked + 1)));
    }
    let mean = |total: u32| f64::from(total) / count as f64;
    Rating { mean: mean(total), worst, limit: mean(aim::fewest_questions(count)) }
}
