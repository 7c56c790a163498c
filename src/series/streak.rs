//! A player's goes at Today's faces, and their days in a row.

use jiff::civil::Date;

use super::Series;
use super::record::{Setup, Status};
use crate::base::id::PlayerId;
use crate::games::hunt::{Day, Marks};

#[derive(Clone, Debug, PartialEq)]
pub struct Go {
    pub player: PlayerId,
    /// On which it began, however late it ended.
    pub day: Day,
    /// `None` while it is under way.
    pub marks: Option<Marks>,
}

impl Series {
    /// In the order of play.
    pub(super) fn goes(&self) -> Vec<Go> {
        let goes = self.games.iter().filter_map(|game| {
            let Setup::Hunt { seats, .. } = &game.setup else { return None };
            let marks = match &game.status {
                Status::UnderWay => None,
                Status::Finished(outcome) => Some(outcome.marks.clone()?),
                Status::Abandoned | Status::TakenBack(_) => return None,
            };
            Some(Go { player: *seats.first()?, day: game.day()?, marks })
        });
        goes.collect()
    }
}

/// One player's finished goes, the first of each date only, in the order of play.
#[derive(Debug, Default)]
pub struct Diary(Vec<(Day, Marks)>);

impl Diary {
    pub fn of<'a>(player: PlayerId, goes: impl IntoIterator<Item = &'a Go>) -> Self {
        let (mut dates, mut days) = (std::collections::BTreeSet::new(), Vec::new());
        for go in goes.into_iter().filter(|go| go.player == player) {
            if let Some(marks) = go.marks.as_ref().filter(|_| dates.insert(go.day.date)) {
                days.push((go.day, marks.clone()));
            }
        }
        Self(days)
    }

    pub fn on(&self, date: Date) -> Option<&Marks> {
        self.0.iter().find(|(day, _)| day.date == date).map(|(_, marks)| marks)
    }

    pub fn days_played(&self) -> usize {
        self.0.len()
    }

    /// The run that today has made longer, or still can.
    pub fn streak(&self, today: Day) -> usize {
        // Further west, the date that was played can be tomorrow's.
        let is_past = |run: &Run| days_between(run.first, today.date) >= -1;
        let latest = self.runs().into_iter().rfind(is_past);
        latest.filter(|run| run.reaches(self.0.len(), today)).map_or(0, Run::days)
    }

    pub fn best_streak(&self) -> usize {
        self.runs().into_iter().map(Run::days).max().unwrap_or(0)
    }

    /// Oldest first.
    fn runs(&self) -> Vec<Run> {
        let mut by_date = Vec::from_iter(self.0.iter().map(|&(day, _)| day).enumerate());
        by_date.sort_by_key(|(_, day)| day.date);
        let mut runs: Vec<Run> = Vec::new();
        for (at, day) in by_date {
            match runs.last_mut().filter(|run| run.reaches(at, day)) {
                Some(run) => (run.last, run.last_at) = (day, at),
                None => runs.push(Run { first: day.date, last: day, last_at: at }),
            }
        }
        runs
    }
}

#[derive(Clone, Copy)]
struct Run {
    first: Date,
    last: Day,
    /// The place of its last day in the order of play.
    last_at: usize,
}

impl Run {
    fn days(self) -> usize {
        days_between(self.first, self.last.date).unsigned_abs() as usize + 1
    }

    /// A missing date breaks no run if it was lost on a way east, or if a go was played in its
    /// place under a wrong clock.
    fn reaches(self, at: usize, day: Day) -> bool {
        let excused =
            at.saturating_sub(self.last_at + 1) + usize::from(day.offset > self.last.offset);
        days_between(self.last.date, day.date) <= 1 + excused as i64
    }
}

fn days_between(from: Date, to: Date) -> i64 {
    from.duration_until(to).as_hours() / 24
}

#[cfg(test)]
mod tests;
