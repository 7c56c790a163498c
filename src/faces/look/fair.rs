//! What makes a cast of drawn faces fair.

use std::collections::HashSet;

use super::{DrawnTrait, Eyes, HairColour, Look};

/// Any two faces of a fair cast answer at least this many questions differently.
pub const LEAST_DIFFERENCE: u32 = 3;

/// Random faces are never grey, so a cast that needed some to be would never be found.
const HAIR_COLOURS: &[HairColour] =
    &[HairColour::Black, HairColour::Brown, HairColour::Red, HairColour::Yellow, HairColour::White];

/// A face's answer to every single-trait question of a random cast, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers(u32);

impl Answers {
    /// Hair and eyes have a question for each colour.
    const QUESTIONS: usize = DrawnTrait::ALL.len() - 2 + HAIR_COLOURS.len() + Eyes::ALL.len();

    pub fn of(look: &Look) -> Self {
        let is_yes_no = |of: &&DrawnTrait| !matches!(of, DrawnTrait::Hair | DrawnTrait::Eyes);
        let hair = (!look.hat.covers_hair()).then_some(look.hair_colour);
        let answers = (DrawnTrait::ALL.iter().filter(is_yes_no).map(|of| of.tag(look).is_some()))
            .chain(HAIR_COLOURS.iter().map(|&colour| Some(colour) == hair))
            .chain(Eyes::ALL.iter().map(|&colour| colour == look.eyes));
        Self(answers.fold(0, |bits, yes| bits << 1 | u32::from(yes)))
    }

    pub fn difference(self, other: Self) -> u32 {
        (self.0 ^ other.0).count_ones()
    }

    /// The answers to every "both" question, and to every "either" question.
    fn paired(self, other: Self) -> (u32, u32) {
        (self.0 & other.0, self.0 | other.0)
    }
}

/// A cast that stays fair as it grows: its faces differ enough, and "both" and "either" questions
/// tell all of its pairs apart.
#[derive(Default)]
pub struct FairCast {
    faces: Vec<Answers>,
    pairs: HashSet<(u32, u32)>,
}

impl FairCast {
    /// Adds the face, unless it would spoil the cast.
    pub fn admit(&mut self, look: &Look) -> bool {
        let new = Answers::of(look);
        let fits = |old: &Answers| {
            old.difference(new) >= LEAST_DIFFERENCE && !self.pairs.contains(&old.paired(new))
        };
        let admitted = self.faces.iter().all(fits);
        if admitted {
            self.pairs.extend(self.faces.iter().map(|old| old.paired(new)));
            self.faces.push(new);
        }
        admitted
    }

    /// How many faces say yes, for each question.
    pub fn yeses(&self) -> impl Iterator<Item = usize> {
        let count = |bit| self.faces.iter().filter(|face| face.0 >> bit & 1 == 1).count();
        (0..Answers::QUESTIONS).map(count)
    }
}
