//! How a series went, game by game.

use crate::series::Series;
use crate::series::player::Player;

#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    pub player: Player,
    /// Their wins before the first game, and after each that counts.
    pub wins: Vec<usize>,
}

impl Lane {
    pub fn total(&self) -> usize {
        self.wins.last().copied().unwrap_or(0)
    }
}

impl Series {
    /// Most wins first.
    pub fn race(&self) -> Vec<Lane> {
        let lane = |player: &Player| {
            let after_each = self.finished().scan(0, |wins, (_, outcome)| {
                *wins += usize::from(outcome.winners.contains(&player.id));
                Some(*wins)
            });
            Lane { player: player.clone(), wins: std::iter::once(0).chain(after_each).collect() }
        };
        let mut lanes: Vec<_> = self.players().map(lane).collect();
        lanes.sort_by_key(|lane| std::cmp::Reverse(lane.total()));
        lanes
    }
}
