//! The hands that are still possible, in a form that counts a question's answers quickly.

use crate::faces::mask::{Faces, MAX_BOARD, Place};
use crate::faces::traits::Scope;
use crate::games::mystery::Hand;

/// In the Challenge this is a graph, with a corner for each face and an edge for each pair.
#[derive(Clone, Debug)]
pub struct Suspects {
    count: usize,
    faces: Faces,
    /// For each face, those that it may be held with. `None` where a hand is one card.
    partners: Option<[Faces; MAX_BOARD]>,
}

impl Suspects {
    pub fn new(hands: &[Hand]) -> Self {
        let faces = hands.iter().fold(Faces::NONE, |all, hand| all | hand.faces());
        let partners = hands.first().is_some_and(|hand| hand.faces().len() > 1).then(|| {
            let mut partners = [Faces::NONE; MAX_BOARD];
            for hand in hands.iter().map(|hand| hand.faces()) {
                for place in hand.iter() {
                    partners[place.index()] = partners[place.index()] | hand.toggled(place);
                }
            }
            partners
        });
        Self { count: hands.len(), faces, partners }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The faces that some hand holds.
    pub fn faces(&self) -> Faces {
        self.faces
    }

    pub fn are_pairs(&self) -> bool {
        self.partners.is_some()
    }

    /// How many hands answer yes to a question that is true of `faces`.
    pub fn yeses(&self, faces: Faces, scope: Scope) -> usize {
        match scope {
            Scope::One | Scope::Both => self.within(faces),
            Scope::Either => self.count - self.within(self.faces - faces),
        }
    }

    /// How many hands with this face have all their other cards among `faces`.
    pub fn joining(&self, place: Place, faces: Faces) -> usize {
        self.partners.as_ref().map_or(1, |partners| (partners[place.index()] & faces).len())
    }

    /// The hands that answer yes, and those that answer no.
    pub fn parts(&self, faces: Faces, scope: Scope) -> [Self; 2] {
        let inside = if scope == Scope::Either { self.faces - faces } else { self.faces & faces };
        let within = self.within(inside);
        let part = |is_inside: bool| {
            let count = if is_inside { within } else { self.count - within };
            let Some(mut partners) = self.partners else {
                let faces = if is_inside { inside } else { self.faces - inside };
                return Self { count, faces, partners: None };
            };
            for place in self.faces.iter() {
                let all = partners[place.index()];
                let near = if inside.contains(place) { all & inside } else { Faces::NONE };
                partners[place.index()] = if is_inside { near } else { all - near };
            }
            let faces = partners.iter().fold(Faces::NONE, |all, &some| all | some);
            Self { count, faces, partners: Some(partners) }
        };
        [part(scope != Scope::Either), part(scope == Scope::Either)]
    }

    fn within(&self, faces: Faces) -> usize {
        let faces = faces & self.faces;
        match self.partners {
            None => faces.len(),
            Some(_) => faces.iter().map(|place| self.joining(place, faces)).sum::<usize>() / 2,
        }
    }
}
