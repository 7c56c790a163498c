//! Three-Way Split from one seat.

use serde::Serialize;

use super::{Person, top_and_mine};
use crate::base::id::PlayerId;
use crate::base::text;
use crate::games::split::question::{ByChoice, Choice, Question};
use crate::games::split::score::MIN_VOTES;
use crate::games::split::{self, Scored, Stage};
use crate::table::{Private, TableView};
use crate::words;

/// More names than this are counted, not listed.
const MOST_NAMES: usize = 3;

#[derive(Serialize)]
pub struct Poll {
    progress: String,
    points: String,
    present: bool,
    /// Whether this player's turn to ask is now or still to come.
    may_write: bool,
    prepared: Option<Question>,
    scores: Vec<Score>,
    step: Step,
}

#[derive(Serialize)]
struct Score {
    person: Person,
    rank: usize,
    points: u32,
    mine: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind")]
enum Step {
    /// It is this player's turn to ask.
    Write {
        /// The question that was taken back to be mended.
        again: Option<Question>,
    },
    Wait {
        asker: Person,
        headline: String,
    },
    Vote {
        caption: String,
        question: Question,
        mine: Option<Choice>,
        awaited: String,
    },
    Revealed {
        question: Question,
        counts: ByChoice<u32>,
        mine: Option<Choice>,
        points: u32,
        reason: String,
        verdict: (String, String),
    },
    Over {
        won: bool,
        headline: String,
    },
}

impl Poll {
    /// `None` for somebody who is not in the game.
    pub fn of(
        table: &TableView,
        view: &split::View,
        me: PlayerId,
        private: &Private,
    ) -> Option<Self> {
        let place = view.seats.iter().position(|seat| seat.player == me)?;
        let asking_now = view.asker == me && view.stage == Stage::Writing;
        let asking_later = place > view.askers_place() || view.round < view.rules.rounds;
        let scores = view.scoreboard();
        let mine = *scores.iter().find(|row| row.player == me)?;
        let score = |row: split::Row| Score {
            person: Person::from(table.player(row.player)),
            rank: row.rank,
            points: row.points,
            mine: row.player == me,
        };
        Some(Self {
            progress: progress(view),
            points: text::count(mine.points as usize, "point"),
            present: view.seats[place].present,
            may_write: view.stage != Stage::Over && (asking_now || asking_later),
            prepared: private.prepared.clone(),
            scores: top_and_mine(scores, |row| row.player == me).map(score).collect(),
            step: step(table, view, me, private)?,
        })
    }
}

fn progress(view: &split::View) -> String {
    let question = format!("Question {} of {}", view.askers_place() + 1, view.seats.len());
    match view.rules.rounds {
        _ if view.stage == Stage::Over => "Final scores".into(),
        1 => question,
        rounds => format!("Round {} of {rounds} · {question}", view.round),
    }
}

fn step(table: &TableView, view: &split::View, me: PlayerId, private: &Private) -> Option<Step> {
    let asker = table.player(view.asker);
    let wait = |headline| Step::Wait { asker: Person::from(asker), headline };
    let names = |ids: &[PlayerId]| match ids.len() {
        ..=MOST_NAMES => {
            let others = ids.iter().filter(|&&id| id != me).map(|&id| &*table.player(id).name);
            words::all_of(ids.contains(&me).then_some("you").into_iter().chain(others))
        }
        count => format!("{count} players"),
    };
    Some(match &view.stage {
        Stage::Writing if view.present().count() < MIN_VOTES => {
            wait("Waiting until three players are here".into())
        }
        Stage::Writing if view.asker == me => Step::Write { again: view.withdrawn.clone() },
        Stage::Writing => wait(format!("{} is writing a question", asker.name)),
        Stage::Voting(poll) if !poll.ballots.contains_key(&me) => {
            wait("You join at the next question".into())
        }
        Stage::Voting(poll) => Step::Vote {
            caption: match view.asker == me {
                true => "Your question".into(),
                false => format!("{} asks", asker.name),
            },
            question: poll.question.clone(),
            mine: private.vote,
            awaited: match view.awaited().as_slice() {
                [] => "Everybody has voted. Look at the big screen!".into(),
                awaited => format!("Waiting for {}.", names(awaited)),
            },
        },
        Stage::Revealed => revealed(table, view.scored.last()?, me),
        Stage::Over => {
            let leaders = view.leaders();
            let won = leaders.contains(&me);
            let headline = match (won, leaders.len()) {
                (true, 1) => "You win!".into(),
                (true, _) => "You share the win!".into(),
                (false, 1) => format!("{} wins", names(&leaders)),
                (false, _) => format!("{} share the win", names(&leaders)),
            };
            Step::Over { won, headline }
        }
    })
}

fn revealed(table: &TableView, scored: &Scored, me: PlayerId) -> Step {
    Step::Revealed {
        question: scored.question.clone(),
        counts: scored.tally.counts,
        mine: scored.votes.get(&me).copied(),
        points: scored.points(me),
        reason: scored.reason(me),
        verdict: scored.verdict_words(&table.player(scored.asker).name),
    }
}
