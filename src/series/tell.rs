//! What to say about a series: its goal, its results and its Champion.

use super::Lineup;
use super::proposal::Proposal;
use super::record::{GameKind, Outcome};
use super::standings::{Standing, Standings};
use crate::base::id::PlayerId;
use crate::games::mystery::Variant;
use crate::games::split::SHORT_ROUND;
use crate::words::{self, say};

impl GameKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mystery(Variant::Classic) => say!(kind_mystery),
            Self::Mystery(Variant::Challenge) => say!(kind_challenge),
            Self::Mystery(Variant::Hunches) => say!(kind_hunches),
            Self::Split => say!(kind_split),
            Self::Hunt => say!(kind_hunt),
            Self::Today => say!(kind_today),
            Self::Away => say!(kind_away),
        }
    }
}

impl Proposal {
    /// "Next: Mystery Faces, in teams".
    pub fn title(&self) -> String {
        match &self.lineup {
            Lineup::Mystery { seats } if seats.are_teams() => {
                say!(lobby_next_in_teams, game = self.kind.name())
            }
            _ => say!(lobby_next, game = self.kind.name()),
        }
    }

    /// "Faces: The monsters".
    pub fn detail(&self) -> String {
        match self.kind {
            GameKind::Split if self.is_short => {
                say!(lobby_with_pack_short, name = self.name, count = SHORT_ROUND)
            }
            GameKind::Split => say!(lobby_with_pack, name = self.name),
            _ => say!(lobby_with_set, name = self.name),
        }
    }
}

impl Outcome {
    /// "Maya beat Tom", or among more players, "Maya won".
    pub fn words<'a>(&self, name: impl Fn(PlayerId) -> &'a str) -> String {
        if let Some(marks) = &self.marks {
            return marks.verdict();
        }
        let names = words::all_of(self.winners.iter().map(|&id| name(id)));
        match self.players.iter().find(|id| !self.winners.contains(id)) {
            Some(&loser) if self.players.len() == 2 => say!(race_beat, names, loser = name(loser)),
            _ => say!(race_won, names, count = self.winners.len()),
        }
    }
}

impl Standing {
    pub fn words(&self) -> String {
        say!(race_wins, name = self.player.name, count = self.wins)
    }
}

impl Standings {
    /// "first to five", to stand beside the score.
    pub fn goal(&self) -> String {
        match self.target {
            None => say!(race_goal_none).into(),
            Some(_) if self.finish_tonight => say!(race_goal_tonight).into(),
            Some(target) => say!(race_goal, target),
        }
    }

    /// "Maya, Tom and Lou", for where there is no score.
    pub fn names(&self) -> String {
        words::all_of(self.active().map(|player| &player.name))
    }

    pub fn match_point(&self) -> Option<String> {
        let names = Vec::from_iter(self.on_match_point().into_iter().map(|row| &row.player.name));
        match names.len() {
            0 => None,
            1..=3 => Some(say!(race_match_point_for, names = words::all_of(names))),
            count => Some(say!(race_match_point_many, count)),
        }
    }

    /// The goal, to stand over the score.
    pub fn goal_heading(&self) -> String {
        match (self.target, self.needed(), &self.leaders()[..]) {
            (_, Some(needed), [top, _, ..]) if top.wins >= needed => {
                say!(race_heading_level).into()
            }
            (None, ..) => say!(race_heading_none).into(),
            _ if self.finish_tonight => say!(race_heading_tonight).into(),
            (_, Some(needed), [top]) if top.wins >= needed && self.under_way.is_some() => {
                say!(race_heading_waits).into()
            }
            (Some(target), ..) => self.match_point().unwrap_or_else(|| say!(race_heading, target)),
        }
    }

    /// As one player is told it, or with `None`, the room.
    pub fn champion_words(&self, me: Option<PlayerId>) -> Option<String> {
        if me == Some(self.champion?) {
            return Some(say!(race_you_are_champion).into());
        }
        let name = &self.player(self.champion?)?.name;
        Some(if self.is_celebrating() {
            say!(race_champion, name)
        } else {
            say!(computer_wins, name)
        })
    }

    /// "5 wins in 8 games".
    pub fn champion_record(&self) -> String {
        let wins = self.leaders().first().map_or(0, |row| row.wins);
        say!(race_record, wins, games = self.games)
    }

    /// "5–3 over Tom", or with more players, the Champion's record.
    pub fn margin(&self) -> String {
        let [first, second] = self.ranked()[..] else { return self.champion_record() };
        say!(race_margin, wins = first.wins, losses = second.wins, loser = second.player.name)
    }

    /// Who is on top, and after how many games.
    pub fn story(&self) -> String {
        let (games, leaders) = (self.games, self.leaders());
        let names = words::all_of(leaders.iter().map(|row| &row.player.name));
        match leaders.len() {
            0 => say!(race_story_together, games),
            1 if self.champion.is_some() => say!(race_story_champion, name = names, games),
            1 => say!(race_story_leader, name = names, games),
            2 => say!(race_story_two_level, names, games),
            count => say!(race_story_level, count, games),
        }
    }

    /// "Maya 5, Tom 3, Lou 1 and 2 more".
    pub fn score(&self) -> String {
        const SHOWN: usize = 3;
        let top = self.ranked().into_iter().take(SHOWN);
        let top = top.map(|row| say!(race_score, name = row.player.name, wins = row.wins));
        let top = top.collect::<Vec<_>>().join(", ");
        match self.rows.len().saturating_sub(SHOWN) {
            0 => top,
            more => say!(race_score_and_more, top, more),
        }
    }
}
