//! Who should play Mystery Faces next, with whom, and who starts.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::house::{HouseRules, Starter};
use super::player::Player;
use super::record::Setup;
use super::{Seats, Series};
use crate::base::id::PlayerId;
use crate::games::mystery::Side;

/// A finished game of Mystery Faces.
#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    seats: Seats,
    first_won: bool,
}

impl Meeting {
    fn has(&self, player: &Player) -> bool {
        self.seats.side_of(player.id).is_some()
    }

    /// `seats` in the order of this game, if the same sides met in it.
    fn order_of(&self, seats: &Seats) -> Option<Seats> {
        let is_same = |seats: &Seats| {
            let everybody = seats.everybody();
            everybody.len() == self.seats.everybody().len()
                && everybody.into_iter().all(|id| seats.side_of(id) == self.seats.side_of(id))
        };
        [seats.clone(), seats.swapped()].into_iter().find(is_same)
    }
}

impl Series {
    /// Oldest first.
    pub fn meetings(&self) -> Vec<Meeting> {
        let meetings = self.finished().filter_map(|(game, outcome)| match &game.setup {
            Setup::Mystery { seats, .. } => Some(Meeting {
                seats: seats.clone(),
                first_won: outcome.winners.contains(&seats.first),
            }),
            Setup::Split { .. } | Setup::Hunt { .. } | Setup::Away => None,
        });
        meetings.collect()
    }
}

/// The two who have played least, then met least, then waited longest.
pub fn fairest_pair<'a>(players: &[&'a Player], past: &[Meeting]) -> Option<[&'a Player; 2]> {
    let games = |player| past.iter().filter(|meeting| meeting.has(player)).count();
    let latest = |player| past.iter().rposition(|meeting| meeting.has(player));
    let with_later =
        |(at, &a): (usize, &&'a Player)| players[at + 1..].iter().map(move |&b| [a, b]);
    let pairs = players.iter().enumerate().flat_map(with_later);
    pairs.filter(|[a, b]| a.is_human() || b.is_human()).min_by_key(|&[a, b]| {
        let met = past.iter().filter(|meeting| meeting.has(a) && meeting.has(b)).count();
        (games(a) + games(b), met, latest(a).max(latest(b)))
    })
}

/// Two teams of even size that part the `leaders`, leave no little ones by themselves, and put
/// together those who have been least.
pub fn fairest_teams(
    players: &[&Player],
    leaders: &[PlayerId],
    past: &[Meeting],
    seed: u64,
) -> Option<Seats> {
    const TRIES: usize = 200;
    let pairs = |seats: &Seats| {
        let teams = Side::BOTH.map(|side| Vec::from_iter(seats.team(side)));
        let within = |team: &[PlayerId]| {
            Vec::from_iter(
                team.iter()
                    .flat_map(|&a| team.iter().filter(move |&&b| a < b).map(move |&b| (a, b))),
            )
        };
        [within(&teams[0]), within(&teams[1])].concat()
    };
    // A recent game weighs more than an old one.
    let mut together = BTreeMap::<_, usize>::new();
    for (meeting, weight) in past.iter().zip(past.len()..) {
        for pair in pairs(&meeting.seats) {
            *together.entry(pair).or_default() += weight;
        }
    }
    let people = Vec::from_iter(players.iter().map(|player| player.id));
    let is_little = |id| players.iter().any(|player| player.id == id && player.little);
    let (mut order, rng) = (people.clone(), &mut StdRng::seed_from_u64(seed));
    let candidates = (0..TRIES).filter_map(|_| {
        order.shuffle(rng);
        // Back in seat order, which says whom a team is named after.
        let is_first = |id: &PlayerId| order[..order.len() / 2].contains(id);
        let (first, second): (Vec<_>, Vec<_>) = people.iter().copied().partition(is_first);
        Seats::teams(&first, &second)
    });
    candidates.min_by_key(|seats| {
        let [a, b] =
            Side::BOTH.map(|side| seats.team(side).filter(|id| leaders.contains(id)).count());
        let unhelped =
            Side::BOTH.into_iter().filter(|&side| seats.team(side).all(is_little)).count();
        let is_repeat = past.last().is_some_and(|last| last.order_of(seats).is_some());
        (
            a.abs_diff(b),
            unhelped,
            is_repeat,
            pairs(seats).iter().filter_map(|it| together.get(it)).sum::<usize>(),
        )
    })
}

/// The seats in the order of play. `None` where the rules name nobody to start.
pub fn starting<'a>(
    seats: &Seats,
    find: impl Fn(PlayerId) -> Option<&'a Player>,
    house: &HouseRules,
    past: &[Meeting],
) -> Option<Seats> {
    let captains = [find(seats.first)?, find(seats.second)?];
    let has_little_one = |side| seats.team(side).filter_map(&find).any(|player| player.little);
    let by_age = match captains.map(Player::is_human) {
        [true, false] => Some(seats.clone()),
        [false, true] => Some(seats.swapped()),
        _ if seats.are_teams() => match Side::BOTH.map(has_little_one) {
            [true, false] => Some(seats.clone()),
            [false, true] => Some(seats.swapped()),
            _ => None,
        },
        _ => house.by_age(captains),
    };
    let last = past.iter().rev().find_map(|it| Some((it.order_of(seats)?, it.first_won)));
    match (house.starter, last) {
        (_, None) => by_age,
        (Starter::Younger, _) if by_age.is_some() => by_age,
        (Starter::Loser, Some((order, false))) => Some(order),
        (_, Some((order, _))) => Some(order.swapped()),
    }
}
