//! Searching for the faces to point at, so that the suspects split as wanted.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::aim::Aim;
use super::candidates::Candidate;
use super::suspects::Suspects;
use crate::faces::mask::Faces;
use crate::faces::traits::Scope;

/// Some splits cannot be had at all, so the search has to give up.
const MOST_STEPS: usize = 200;

/// The best split that a walk over sets of faces meets. There must be two suspects or more.
///
/// Each step looks at every set that differs by one face, then adds or drops a face at random,
/// whichever leads towards the wanted size.
pub fn search(suspects: &Suspects, aim: &Aim, rng: &mut impl Rng) -> Candidate {
    let (places, targets): (Vec<_>, _) = (suspects.faces().iter().collect(), aim.targets());
    let mut inside = suspects.faces() & Faces::from_bits(rng.next_u64());
    let mut size = suspects.yeses(inside, Scope::Both);
    let toggled = |inside: Faces, size: usize, place| match suspects.joining(place, inside) {
        joined if inside.contains(place) => size - joined,
        joined => size + joined,
    };
    // One hand alone is always a split, however poor.
    let one = places[0];
    let mate = places.iter().find(|&&other| suspects.joining(one, other.into()) > 0);
    let mut best = (aim.shortfall(1), [one, *mate.unwrap_or(&one)].into_iter().collect());
    let mut consider = |faces, size| {
        // The walk's own find wins a tie, for variety.
        if aim.shortfall(size) <= best.0 {
            best = (aim.shortfall(size), faces);
        }
        aim.shortfall(size) == 0
    };
    for _ in 0..MOST_STEPS {
        let start = rng.random_range(0..places.len());
        let mut around = places[start..].iter().chain(&places[..start]);
        if around.any(|&place| consider(inside.toggled(place), toggled(inside, size, place))) {
            break;
        }
        let grow = targets.choose(rng).is_some_and(|&target| size < target);
        let movable = if grow { suspects.faces() - inside } else { inside };
        if let Some(place) = movable.iter().nth(rng.random_range(0..movable.len().max(1))) {
            (inside, size) = (inside.toggled(place), toggled(inside, size, place));
        }
    }
    briefest(suspects, best.1)
}

/// "Both among these" and "either among the rest" split alike: asks the one with fewer faces.
fn briefest(suspects: &Suspects, inside: Faces) -> Candidate {
    let trimmed = |faces: Faces, scope| {
        let yeses = suspects.yeses(faces, scope);
        let needed = faces.iter().fold(faces, |kept, place| {
            let fewer = kept.toggled(place);
            if suspects.yeses(fewer, scope) == yeses { fewer } else { kept }
        });
        Candidate::pointing(needed, scope, suspects)
    };
    let [within, without] =
        if suspects.are_pairs() { [Scope::Both, Scope::Either] } else { [Scope::One; 2] };
    let (these, rest) = (trimmed(inside, within), trimmed(suspects.faces() - inside, without));
    if rest.faces.len() < these.faces.len() { rest } else { these }
}
