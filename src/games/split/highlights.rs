//! What a finished game is remembered for.

use super::score::Verdict;
use super::{Scored, View};
use crate::base::id::PlayerId;

/// More than this who think alike are simply the room.
const MOST_ALIKE: usize = 4;

/// Those who picked the same most often.
#[derive(Debug, PartialEq)]
pub struct Alike {
    pub players: Vec<PlayerId>,
    pub times: usize,
    /// The questions on which all of them voted.
    pub chances: usize,
}

impl View {
    /// `None` unless some agreed at least twice.
    pub fn alike(&self) -> Option<Alike> {
        let picks =
            |player| Vec::from_iter(self.scored.iter().map(|scored| scored.votes.get(&player)));
        let picks = Vec::from_iter(self.seats.iter().map(|seat| picks(seat.player)));
        let agreements = |seats: &[usize]| {
            let first = &picks[seats[0]];
            let agree = |&at: &usize| {
                first[at].is_some() && seats.iter().all(|&seat| picks[seat][at] == first[at])
            };
            (0..first.len()).filter(agree).count()
        };
        let pairs = (0..picks.len()).flat_map(|one| (0..one).map(move |other| [other, one]));
        let mut seats = pairs.rev().max_by_key(|pair| agreements(pair))?.to_vec();
        let times = agreements(&seats);
        for seat in 0..picks.len() {
            if !seats.contains(&seat) && agreements(&[&seats[..], &[seat]].concat()) == times {
                seats.push(seat);
            }
        }
        let all_voted = |&at: &usize| seats.iter().all(|&seat| picks[seat][at].is_some());
        let chances = (0..self.scored.len()).filter(all_voted).count();
        let players = Vec::from_iter(seats.into_iter().map(|seat| self.seats[seat].player));
        (times >= 2 && players.len() <= MOST_ALIKE).then_some(Alike { players, times, chances })
    }

    /// The most even, of those on which anybody disagreed.
    pub fn best_split(&self) -> Option<&Scored> {
        let divided =
            self.scored.iter().filter(|scored| scored.tally.verdict() != Verdict::Unanimous);
        divided.min_by(|one, other| one.tally.by_evenness(&other.tally))
    }
}
