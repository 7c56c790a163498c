//! The hall of fame's figures. All are derived from the saves, so none can disagree with them.

pub mod awards;
mod career;
mod race;
pub mod replay;
mod splits;
#[cfg(test)]
pub mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::player::Player;
use super::record::{GameKind, Outcome};
use super::standings::Standings;
use super::{Live, Series};
use crate::base::id::{GameId, PlayerId};
pub use career::{Career, WonLost};
pub use race::Lane;
pub use splits::BestSplit;

/// Players go by [`Player::id_in_records`] here, except within a series' own standings.
#[derive(Debug, Default)]
pub struct Hall {
    /// The latest first.
    pub titles: Vec<Title>,
    /// Most titles first, then most wins. Only people who have played.
    pub careers: Vec<Career>,
    /// The most even first.
    pub splits: Vec<BestSplit>,
    /// Those with a finished game, the latest first.
    pub series: Vec<Standings>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Title {
    pub champion: Player,
    pub at: Timestamp,
    pub standings: Standings,
}

/// A series that was kept twice shares its early games with its twin, and they count once.
/// A game that was under way when the two parted may have ended twice, at different times.
type Played = (Timestamp, GameId);

/// Takes one series at a time, so that a household's saves are never all in memory.
#[derive(Default)]
pub struct Gathering {
    games: BTreeMap<Played, (GameKind, Outcome)>,
    /// As they were in their latest series.
    players: BTreeMap<PlayerId, (Timestamp, Player)>,
    crowned: BTreeSet<(Played, PlayerId)>,
    hall: Hall,
}

impl Gathering {
    pub fn add(&mut self, series: &Series) {
        let Some((last, last_outcome)) = series.finished().next_back() else { return };
        let known = |id| series.player(id).map_or(id, Player::id_in_records);
        let as_known = |player: &Player| Player { id: player.id_in_records(), ..player.clone() };
        for player in series.players().map(as_known) {
            if self.players.get(&player.id).is_none_or(|(seen, _)| *seen < series.played) {
                self.players.insert(player.id, (series.played, player));
            }
        }
        for (game, outcome) in series.finished() {
            // Nobody wins or loses a hunt.
            if outcome.marks.is_some() || self.games.contains_key(&(outcome.at, game.id)) {
                continue;
            }
            // A game that no longer replays has only its result to offer.
            let poll = Some(game).filter(|game| game.kind() == GameKind::Split).map(Live::replay);
            let mut players = took_part(series, outcome);
            if let Some(Ok(Live::Split(poll))) = poll {
                // An older save lists those who sat it out as well.
                let voters = poll.game.view().took_part();
                players.retain(|id| voters.contains(id) || outcome.winners.contains(id));
                splits::collect(poll.game.view(), outcome.at, known, &mut self.hall.splits);
            }
            let [players, winners] =
                [&players, &outcome.winners].map(|ids| ids.iter().copied().map(known).collect());
            let result = Outcome { at: outcome.at, players, winners, marks: None };
            self.games.insert((outcome.at, game.id), (game.kind(), result));
        }
        let standings = series.own_standings();
        if let Some(champion) = standings.family_champion().map(as_known)
            && self.crowned.insert(((last_outcome.at, last.id), champion.id))
        {
            let standings = standings.clone();
            self.hall.titles.push(Title { champion, at: last_outcome.at, standings });
        }
        self.hall.series.push(standings);
    }

    /// Players who are still `remembered` go by their names and faces of today.
    pub fn finish(self, remembered: &[Player]) -> Hall {
        let Self { games, players, mut hall, .. } = self;
        let (people, computers): (Vec<_>, Vec<_>) =
            players.into_values().map(|(_, player)| player).partition(Player::is_human);
        let careers = people.iter().map(|it| (it.id, Career::new(it.as_remembered(remembered))));
        let mut careers: BTreeMap<_, _> = careers.collect();
        for (kind, outcome) in games.values() {
            let has_computer = computers.iter().any(|it| outcome.players.contains(&it.id));
            for id in &outcome.players {
                careers.entry(*id).and_modify(|career| match has_computer {
                    true => career.against_computer.add(outcome.winners.contains(id)),
                    false => career.add(*kind, outcome),
                });
            }
        }
        for title in &mut hall.titles {
            if let Some(career) = careers.get_mut(&title.champion.id) {
                career.titles += 1;
                title.champion = career.player.clone();
            }
        }
        let today = Vec::from_iter(careers.values().map(|career| career.player.clone()));
        for series in &mut hall.series {
            *series = series.as_remembered(&today);
        }
        hall.careers = careers
            .into_values()
            .filter(|career| career.all.played() + career.against_computer.played() > 0)
            .collect();
        hall.careers.sort_by_cached_key(|career| {
            let name = crate::base::text::alphabet_key(&career.player.name);
            (Reverse((career.titles, career.all.won)), career.all.lost, name)
        });
        hall.titles.sort_by_key(|title| (Reverse(title.standings.title_rank), title.standings.id));
        hall.series.sort_by_key(|series| (Reverse(series.played), series.id));
        splits::keep_best(&mut hall.splits);
        hall
    }
}

/// A save may name only the winner of a game on a real board. Of two, the other lost.
fn took_part(series: &Series, outcome: &Outcome) -> Vec<PlayerId> {
    let people = series.players().filter(|player| player.is_human());
    match (&outcome.players[..], &people.collect::<Vec<_>>()[..]) {
        ([], [one, other]) => vec![one.id, other.id],
        ([], _) => outcome.winners.clone(),
        (players, _) => players.to_vec(),
    }
}

impl Hall {
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.careers.iter().map(|career| &career.player).find(|player| player.id == id)
    }

    /// The highest `figure` that anybody has, unless it is 0, and all who share it.
    pub fn best(&self, figure: impl Fn(&Career) -> usize) -> Option<(usize, Vec<&Player>)> {
        let most = self.careers.iter().map(&figure).max().filter(|&most| most > 0)?;
        let holders = self.careers.iter().filter(|career| figure(career) == most);
        Some((most, holders.map(|career| &career.player).collect()))
    }
}
