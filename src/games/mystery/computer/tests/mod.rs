mod coach;
mod levels;
mod odds;
pub mod robot;
mod secrets;

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::faces::cast::Cast;
use crate::faces::mask::{Faces, Place};
use crate::faces::set::FaceSet;
use crate::faces::traits::Scope;
use crate::faces::{random, standard};
use crate::games::Edition;
use crate::games::mystery::*;

pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

pub fn cast() -> Arc<Cast> {
    Arc::new(Cast::of(standard::set(), |_| true).unwrap())
}

/// Drawn faces, with only the first few of the standard traits.
pub fn cast_of(size: usize, traits: usize) -> Arc<Cast> {
    let mut set: FaceSet = standard::set().clone();
    let more = random::more(&set, size.saturating_sub(set.faces.len()), &mut rng(0));
    set.faces.extend(more);
    set.faces.truncate(size);
    set.traits.truncate(traits);
    Arc::new(Cast::of(&set, |_| true).unwrap())
}

pub fn faces(places: impl IntoIterator<Item = u8>) -> Faces {
    places.into_iter().map(|place| Place::try_from(place).unwrap()).collect()
}

pub fn two_decks(variant: Variant) -> Rules {
    Rules { variant, two_decks: true, ..Rules::default() }
}

/// A game played by hand, which keeps every view.
#[derive(Debug)]
pub struct Script {
    pub game: Game,
    pub views: Vec<View>,
}

impl Script {
    pub fn new(cast: Arc<Cast>, rules: Rules, hands: BySide<Hand>) -> Self {
        let game = Game::new(Edition::LATEST, cast, rules, hands).unwrap();
        let mut script = Self { views: vec![game.view().clone()], game };
        Side::BOTH.into_iter().for_each(|side| script.play(side, Move::Ready));
        script
    }

    /// A classic game on the standard cast, with the cards at these places.
    pub fn classic(rules: Rules, first: u8, second: u8) -> Self {
        let hands = BySide { first: faces([first]).into(), second: faces([second]).into() };
        Self::new(cast(), rules, hands)
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn play(&mut self, side: Side, action: Move) {
        self.game.apply(side, &action).unwrap();
        self.views.push(self.game.view().clone());
    }

    /// A whole turn of the mover's, who points at these places.
    pub fn point(&mut self, places: impl IntoIterator<Item = u8>) {
        let side = self.view().mover;
        let topic = Topic::Among(faces(places));
        self.play(side, Move::Ask(Question { topic, scope: Scope::One }));
        self.play(side.other(), Move::Answer(self.game.truth().unwrap()));
        self.play(side, Move::FlipForMe);
        self.play(side, Move::Done);
    }

    /// What the computer would do in the place of whoever the game is waiting for.
    pub fn choice(&self, level: Level, seed: u64) -> Option<(Side, Move)> {
        let side = self.view().waiting_for()?;
        let hand = self.game.hand(side);
        Some((side, super::next_move(level, self.view(), side, hand, &mut rng(seed)).unwrap()))
    }

    pub fn play_out(&mut self, level: Level) {
        while let Some((side, action)) = self.choice(level, self.views.len() as u64) {
            self.play(side, action);
        }
    }
}
