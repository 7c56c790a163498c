//! Who should play Mystery Faces next, and who starts.

use super::Series;
use super::house::{HouseRules, Starter};
use super::player::Player;
use super::record::Setup;
use crate::base::id::PlayerId;
use crate::games::mystery::BySide;

/// A finished game of Mystery Faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    seats: BySide<PlayerId>,
    winner: Option<PlayerId>,
}

impl Meeting {
    fn has(&self, player: &Player) -> bool {
        self.seats.side_of(&player.id).is_some()
    }
}

impl Series {
    /// Oldest first.
    pub fn meetings(&self) -> Vec<Meeting> {
        let meetings = self.finished().filter_map(|(game, outcome)| match game.setup {
            Setup::Mystery { seats, .. } => {
                Some(Meeting { seats, winner: outcome.winners.first().copied() })
            }
            Setup::Split { .. } | Setup::Away => None,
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

/// Seats a pair so that the right one starts.
pub fn seats(pair: [&Player; 2], house: &HouseRules, past: &[Meeting]) -> BySide<PlayerId> {
    let last = past.iter().rfind(|meeting| pair.iter().all(|player| meeting.has(player)));
    let swapped = |seats: BySide<_>| BySide::from_fn(|side| seats[side.other()]);
    match (house.starter, last) {
        (Starter::Younger, _) | (_, None) => house.by_age(pair),
        (Starter::Loser, Some(last)) if last.winner != Some(last.seats.first) => last.seats,
        (_, Some(last)) => swapped(last.seats),
    }
}
