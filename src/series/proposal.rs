//! What to play next: whatever suits the room, and has been played least lately.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::house::HouseRules;
use super::record::{GameKind, Record, Setup};
use super::standings::Standings;
use super::{Environment, Lineup, Seats, Series, pairing};
use crate::base::hash::rng_for;
use crate::base::id::PlayerId;
use crate::faces::cast::{Card, Cast, Portrait};
use crate::faces::mask::USUAL_BOARD;
use crate::faces::set::{FaceSet, SetId};
use crate::games::mystery::Variant;
use crate::games::split::SHORT_ROUND;
use crate::games::split::pack::{self, Pack, PackId};
use crate::games::split::score::MIN_VOTES;

/// A smaller set is over in two questions, or is still being made.
const LEAST_FACES: usize = 12;
/// Enough to tell that many faces apart.
const LEAST_FEATURES: usize = 4;
const FACES_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub lineup: Lineup,
    pub kind: GameKind,
    pub material: Material,
    /// The set's or the pack's.
    pub name: String,
    /// Whether only some of a party ask.
    pub is_short: bool,
    /// Whether the set lacks the traits for anything but hunches, and those can be played.
    wants_hunches: bool,
    /// Whoever is last.
    pub chooser: Option<PlayerId>,
}

/// What a game is played with.
#[derive(Clone, Debug, PartialEq)]
pub enum Material {
    /// With a few of its faces, to show.
    Set(Option<SetId>, Vec<Card>),
    Pack(PackId),
}

/// What tells one game from another, whoever plays it.
#[derive(Clone, Debug, PartialEq)]
pub enum Played {
    /// A game knows its set only by name.
    Mystery(Variant, String),
    Split(Vec<PackId>),
}

/// How well a way of playing suits the moment, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    HunchesDue,
    ChallengeDue,
    Usual,
    NotDue,
    ByNamesAlone,
}

impl Record {
    pub fn played(&self) -> Option<Played> {
        match &self.setup {
            Setup::Mystery { rules, cast, .. } => {
                Some(Played::Mystery(rules.variant, cast.name().into()))
            }
            Setup::Split { rules, .. } => Some(Played::Split(rules.packs.clone())),
            Setup::Hunt { .. } | Setup::Away => None,
        }
    }
}

impl Proposal {
    /// Its choices become the house's, so that a rematch and set-up begin from them.
    pub(super) fn apply_to(&self, house: &mut HouseRules) {
        if let GameKind::Mystery(variant) = self.kind {
            house.variant = variant;
        }
        match self.material {
            Material::Set(set, _) if set == house.board.set => {}
            Material::Set(set, _) => (house.board.set, house.board.picked) = (set, [].into()),
            Material::Pack(pack) => {
                (house.split.packs, house.split.short) = (vec![pack], self.is_short)
            }
        }
    }

    /// Lowest for what would be the greatest change from `past`, which is oldest first.
    fn staleness(&self, past: &[Played]) -> impl Ord + use<> {
        let latest = |is_it: &dyn Fn(&Played) -> bool| past.iter().rposition(is_it);
        let with_material = latest(&|played| match (played, &self.material) {
            (Played::Mystery(_, name), Material::Set(..)) => *name == self.name,
            (Played::Split(packs), Material::Pack(pack)) => packs.contains(pack),
            _ => false,
        });
        let variants = past.iter().rev().filter_map(|played| match played {
            Played::Mystery(variant, _) => Some(*variant),
            Played::Split(_) => None,
        });
        // Hunches are a change that comes after two usual games, and then the Challenge is.
        let mut latest = Vec::from_iter(variants);
        let were_usual = |latest: &[Variant]| latest.starts_with(&[Variant::Classic; 2]);
        let (are_hunches_due, were_hunches) =
            (were_usual(&latest), latest.first() == Some(&Variant::Hunches));
        latest.retain(|&variant| variant != Variant::Hunches);
        let fit = match self.kind {
            GameKind::Mystery(Variant::Hunches) if are_hunches_due => Fit::HunchesDue,
            GameKind::Mystery(Variant::Hunches) if self.wants_hunches && !were_hunches => {
                Fit::Usual
            }
            GameKind::Mystery(Variant::Challenge) if were_usual(&latest) => Fit::ChallengeDue,
            GameKind::Mystery(Variant::Hunches | Variant::Challenge) => Fit::NotDue,
            _ if self.wants_hunches => Fit::ByNamesAlone,
            _ => Fit::Usual,
        };
        (fit, with_material)
    }
}

impl Series {
    /// Best first, with the two games in turn. Empty with nobody to play against.
    pub fn proposals(&self, env: &Environment) -> Vec<Proposal> {
        let standings = self.standings();
        let mut rng = rng_for((self.id, self.games.len()));
        let own = Vec::from_iter(self.finished().filter_map(|(game, _)| game.played()));
        let past = if own.is_empty() { &env.household.openings } else { &own };
        let mut games = [self.mysteries(&standings, env, &mut rng), self.polls(&standings, env)];
        for proposals in &mut games {
            // A household's first game is the usual one.
            if !past.is_empty() {
                proposals.shuffle(&mut rng);
            }
            // "Little ones" is on offer only with one of them, and suits her best.
            proposals.sort_by_key(|it| it.material != Material::Pack(pack::little_ones().id));
            proposals.sort_by_cached_key(|proposal| proposal.staleness(past));
        }
        let can_decide = games[0].first().is_some_and(|it| standings.is_decided_by(&it.lineup));
        if matches!(past.last(), Some(Played::Mystery(..))) && !can_decide {
            games.reverse();
        }
        let places = games.into_iter().flat_map(|proposals| proposals.into_iter().enumerate());
        let mut places = Vec::from_iter(places);
        places.sort_by_key(|&(place, _)| place);
        places.into_iter().map(|(_, proposal)| proposal).collect()
    }

    fn mysteries(
        &self,
        standings: &Standings,
        env: &Environment,
        rng: &mut StdRng,
    ) -> Vec<Proposal> {
        let Some(seats) = self.fairest_seats(standings, rng) else { return Vec::new() };
        let are_people = seats.everybody().into_iter().all(|id| self.is_person(id));
        let mut proposals = Vec::new();
        for (id, set) in env.sets.all() {
            let variants = self.variants_for(&set, are_people);
            proposals.extend(variants.iter().map(|&variant| Proposal {
                lineup: Lineup::Mystery { seats: seats.clone() },
                kind: GameKind::Mystery(variant),
                material: Material::Set(id, sample(&set)),
                name: set.name.clone(),
                is_short: false,
                wants_hunches: variants[0] == Variant::Hunches,
                chooser: standings.last_place(),
            }));
        }
        proposals
    }

    /// The one that suits the set best comes first. A little one asks by picture, and about one card.
    fn variants_for(&self, set: &FaceSet, are_people: bool) -> Vec<Variant> {
        use Variant::*;
        let has_little_one = self.has_little_one();
        let cast = Cast::deal(set, USUAL_BOARD, &mut StdRng::seed_from_u64(0));
        let features = cast.iter().flat_map(|cast| cast.features());
        let usable = features.filter(|(_, it)| !has_little_one || it.picture().is_some()).count();
        let mut variants = match (usable >= LEAST_FEATURES, has_little_one) {
            _ if set.faces.len() < LEAST_FACES => vec![],
            (false, true) => vec![Hunches],
            (false, false) => vec![Hunches, Classic],
            (true, true) => vec![Classic, Hunches],
            (true, false) => vec![Classic, Challenge, Hunches],
        };
        variants.retain(|&variant| are_people || variant != Hunches);
        variants
    }

    fn fairest_seats(&self, standings: &Standings, rng: &mut StdRng) -> Option<Seats> {
        let people = Vec::from_iter(self.active().filter(|player| player.is_human()));
        let meetings = self.meetings();
        if people.len() < MIN_VOTES {
            let mut pair = pairing::fairest_pair(&Vec::from_iter(self.active()), &meetings)?;
            pair.sort_by_key(|player| !player.is_human());
            return Some(Seats::pair(pair[0].id, pair[1].id));
        }
        let leaders = Vec::from_iter(standings.leaders().iter().map(|row| row.player.id));
        pairing::fairest_teams(&people, &leaders, &meetings, rng.next_u64())
    }

    fn polls(&self, standings: &Standings, env: &Environment) -> Vec<Proposal> {
        let people = Vec::from_iter(self.people());
        let named = |pack: &Pack| (pack.id, pack.name.clone());
        let usual = pack::usual().iter().map(named);
        // Her questions must be pictured, which the household's own may not be.
        let packs = match self.has_little_one() {
            true => Vec::from_iter(std::iter::once(named(pack::little_ones())).chain(usual)),
            false => Vec::from_iter(usual.chain(env.household.packs.iter().cloned())),
        };
        let proposals =
            packs.into_iter().filter(|_| people.len() >= MIN_VOTES).map(|(id, name)| Proposal {
                lineup: Lineup::Split(people.clone()),
                kind: GameKind::Split,
                material: Material::Pack(id),
                name,
                is_short: people.len() > SHORT_ROUND,
                wants_hunches: false,
                chooser: standings.last_place(),
            });
        proposals.collect()
    }
}

/// From all through the set, since neighbours may look alike.
fn sample(set: &FaceSet) -> Vec<Card> {
    let faces = set.faces.iter().step_by(set.faces.len().div_ceil(FACES_SHOWN).max(1));
    faces
        .map(|face| Card { name: face.name.clone(), portrait: Portrait::from(&face.picture) })
        .collect()
}
