//! The score keeper and the Champion.

use jiff::{SignedDuration, Timestamp};

use super::Lineup;
use super::ladder::AgainstComputer;
use super::player::Player;
use super::proposal::Played;
use super::record::GameKind;
use super::save::{Series, Totals};
use super::streak::Go;
use crate::base::id::{PlayerId, SeriesId};

/// How a series stands, without its games.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub id: SeriesId,
    pub name: String,
    pub played: Timestamp,
    /// `None` for quick games.
    pub target: Option<u8>,
    pub finish_tonight: bool,
    /// In seat order.
    pub rows: Vec<Standing>,
    /// The finished ones.
    pub games: usize,
    pub under_way: Option<GameKind>,
    /// Whether its last game was played together, so that there is no race to come back to.
    pub is_together: bool,
    /// Whether a game from another copy of the series is waiting to be played on.
    pub has_waiting_game: bool,
    pub champion: Option<PlayerId>,
    /// Greatest for the latest title: its time, unless a clock would put it before an earlier one.
    pub title_rank: Option<Timestamp>,
    pub after_title: Option<Timestamp>,
    /// Its first game.
    pub opening: Option<Played>,
    pub against_computer: Vec<AgainstComputer>,
    /// At Today's faces.
    pub goes: Vec<Go>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub player: Player,
    pub wins: usize,
    pub left: bool,
}

impl Series {
    pub fn standings(&self) -> Standings {
        self.standings_after(self.missing_games())
    }

    /// By the games that can still be found.
    pub fn own_standings(&self) -> Standings {
        self.standings_after(Totals::default())
    }

    fn standings_after(&self, earlier: Totals) -> Standings {
        let Totals { games, wins, .. } = self.totals(earlier);
        let rows = self.members.iter().map(|member| Standing {
            player: member.player.clone(),
            wins: wins.get(&member.player.id).copied().unwrap_or(0),
            left: member.left,
        });
        let last = self.games.last().and_then(|game| game.outcome());
        let mut standings = Standings {
            id: self.id,
            name: self.name.clone(),
            played: self.played,
            target: self.target,
            finish_tonight: self.finish_tonight,
            rows: rows.collect(),
            games,
            under_way: self.under_way().map(|game| game.kind()),
            is_together: last.is_some_and(|outcome| outcome.marks.is_some()),
            has_waiting_game: self.waiting().is_some(),
            champion: None,
            title_rank: None,
            after_title: self.after_title,
            opening: self.games.iter().find_map(|game| game.played()),
            against_computer: self.results_against_computer(),
            goes: self.goes(),
        };
        standings.champion = standings.crowned();
        if standings.champion.is_some() {
            let won = self.finished().next_back().map(|(_, outcome)| outcome.at);
            let next = |rank: Timestamp| rank.checked_add(SignedDuration::from_nanos(1)).ok();
            standings.title_rank = won.max(self.after_title.and_then(next));
        }
        standings
    }
}

impl Standings {
    /// A save takes on a player's new name or face only when it is next played.
    pub fn as_remembered(&self, remembered: &[Player]) -> Self {
        let mut standings = self.clone();
        for row in &mut standings.rows {
            row.player = row.player.as_remembered(remembered);
        }
        standings
    }

    /// The wins that make a lone leader the Champion.
    pub fn needed(&self) -> Option<usize> {
        self.target.map(|target| if self.finish_tonight { 1 } else { target.into() })
    }

    /// How many holes a row of pegs has. Level leaders play on past the target, and each win shows.
    pub fn holes(&self) -> Option<usize> {
        Some(self.rows.iter().map(|row| row.wins).fold(self.target?.into(), usize::max))
    }

    /// Nobody is crowned during a game, whatever is taken back or changed: it may yet level them.
    fn crowned(&self) -> Option<PlayerId> {
        let [leader] = self.leaders()[..] else { return None };
        (self.under_way.is_none() && leader.wins >= self.needed()?).then_some(leader.player.id)
    }

    /// The Champion, if that is a person who had another to beat. Only such a title is the family's.
    pub fn family_champion(&self) -> Option<&Player> {
        let people = self.rows.iter().filter(|row| row.player.is_human()).count();
        self.player(self.champion?).filter(|champion| champion.is_human() && people > 1)
    }

    /// Whether a person is the Champion. The computer's win is no celebration.
    pub fn is_celebrating(&self) -> bool {
        self.champion.and_then(|id| self.player(id)).is_some_and(Player::is_human)
    }

    /// Whether there is a Champion, even one who has yet to be announced.
    pub fn is_decided(&self) -> bool {
        self.crowned().is_some()
    }

    /// Everybody level on top. Nobody, until a game has been won.
    pub fn leaders(&self) -> Vec<&Standing> {
        let most = self.rows.iter().map(|row| row.wins).max().unwrap_or(0).max(1);
        self.rows.iter().filter(|row| row.wins == most).collect()
    }

    /// Those whom one more win could crown.
    pub fn on_match_point(&self) -> Vec<&Standing> {
        let is_near =
            |row: &&Standing| !row.left && self.needed().is_some_and(|it| row.wins + 1 >= it);
        self.leaders().into_iter().filter(|_| !self.is_decided()).filter(is_near).collect()
    }

    /// Whether a game of these players would leave somebody out, or keep level leaders together.
    pub fn is_unfair(&self, lineup: &Lineup) -> bool {
        let Lineup::Mystery { seats } = lineup else { return false };
        let is_left_out = |player: &Player| player.is_human() && seats.side_of(player.id).is_none();
        let near =
            Vec::from_iter(self.on_match_point().iter().map(|row| seats.side_of(row.player.id)));
        self.active().any(is_left_out)
            || (near.len() > 1 && near.iter().all(|&side| side == near[0]))
    }

    /// Whether a game of these players must crown somebody, whoever wins it.
    pub fn is_decided_by(&self, lineup: &Lineup) -> bool {
        let (Lineup::Mystery { seats }, [one, other]) = (lineup, &self.on_match_point()[..]) else {
            return false;
        };
        let sides = seats.side_of(one.player.id).zip(seats.side_of(other.player.id));
        sides.is_some_and(|(one, other)| one != other)
    }

    /// The person with the fewest wins, unless all are level. Several take it in turn.
    pub fn last_place(&self) -> Option<PlayerId> {
        let people = self.rows.iter().filter(|row| !row.left && row.player.is_human());
        let fewest = people.clone().map(|row| row.wins).min()?;
        let (last, ahead): (Vec<_>, Vec<_>) = people.partition(|row| row.wins == fewest);
        (!ahead.is_empty()).then(|| last[self.games % last.len()].player.id)
    }

    /// Most wins first, then in seat order.
    pub fn ranked(&self) -> Vec<&Standing> {
        let mut rows: Vec<_> = self.rows.iter().collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.wins));
        rows
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.rows.iter().map(|row| &row.player).find(|player| player.id == id)
    }

    pub fn active(&self) -> impl Iterator<Item = &Player> {
        self.rows.iter().filter(|row| !row.left).map(|row| &row.player)
    }

    /// Whether it holds somebody's goes at Today's faces, which nobody else has a part in.
    pub fn is_solo(&self) -> bool {
        !self.goes.is_empty()
    }

    /// Whether there are wins to show, or to race for. Hunts give none.
    pub fn has_score(&self) -> bool {
        self.target.is_some() || self.rows.iter().any(|row| row.wins > 0)
    }

    /// Whether its people are all little ones.
    pub fn has_no_reader(&self) -> bool {
        self.active().filter(|player| player.is_human()).all(|player| player.little)
    }

    /// The one person in a run of quick games that has no other.
    pub fn lone_player(&self) -> Option<&Player> {
        let mut people = self.active().filter(|player| player.is_human());
        people.next().filter(|_| self.target.is_none() && people.next().is_none())
    }

    /// Whether it opens at its last game, and not at the scores.
    pub fn opens_at_game(&self) -> bool {
        self.under_way.is_some() || self.is_together
    }

    /// Whether there is something to come back to.
    pub fn is_open(&self) -> bool {
        let has_more = self.target.is_some() || self.has_waiting_game;
        self.under_way.is_some() || (has_more && self.champion.is_none())
    }
}
