//! Who is on which side of Mystery Faces.

use crate::base::id::PlayerId;
use crate::games::mystery::{BySide, Side};
use crate::series::Seats;
use crate::series::pairing::{self, Meeting};
use crate::series::player::Player;
use crate::table::TableView;

#[derive(Default)]
pub struct Sides {
    /// The series' games so far, which decide the teams and who starts.
    pub past: Vec<Meeting>,
    /// Those who are level on top, whom the teams should part.
    leaders: Vec<PlayerId>,
    /// Whom `teams` was made from.
    chosen: Vec<PlayerId>,
    teams: BySide<Vec<PlayerId>>,
}

impl Sides {
    pub fn in_series(table: &TableView) -> Self {
        let leaders = table.standings.leaders().iter().map(|row| row.player.id).collect();
        Self { past: table.meetings.clone(), leaders, ..Self::default() }
    }

    /// Proposes sides afresh whenever the players have changed. All people play the computer.
    pub fn follow(&mut self, players: &[Player]) {
        let ids = Vec::from_iter(players.iter().map(|player| player.id));
        if ids == self.chosen {
            return;
        }
        let is_person = |id: &PlayerId| players.iter().any(|it| it.id == *id && it.is_human());
        let (first, second): (Vec<_>, Vec<_>) = ids.iter().copied().partition(is_person);
        let (players, seed) = (Vec::from_iter(players), self.past.len() as u64);
        self.teams = match pairing::fairest_teams(&players, &self.leaders, &self.past, seed) {
            Some(seats) if second.is_empty() => BySide::from_fn(|side| seats.team(side).collect()),
            _ => BySide { first, second },
        };
        self.chosen = ids;
    }

    /// `None` for any other game, and with too few players.
    pub fn seats(&self) -> Option<Seats> {
        Seats::teams(&self.teams.first, &self.teams.second)
    }

    /// The last of a team changes places with the latest of the other.
    pub fn move_across(&mut self, player: PlayerId, from: Side) {
        self.teams[from].retain(|&other| other != player);
        if self.teams[from].is_empty() {
            let other = self.teams[from.other()].pop();
            self.teams[from].extend(other);
        }
        self.teams[from.other()].push(player);
    }
}
