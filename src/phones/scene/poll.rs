//! Three-Way Split from one seat.

use serde::Serialize;

use super::{Person, top_and_mine};
use crate::base::id::PlayerId;
use crate::games::split::question::{
    ByChoice, Choice, MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH, Question,
};
use crate::games::split::score::MIN_VOTES;
use crate::games::split::tell::{self, VerdictWords};
use crate::games::split::{self, Scored, Stage};
use crate::table::{Private, Spotlight, TableView};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Poll {
    progress: String,
    points: String,
    present: bool,
    /// Whether this player's turn to ask is now or still to come.
    may_write: bool,
    prepared: Option<Question>,
    scores: Vec<Score>,
    /// The most letters in a question, and in an answer.
    limits: (usize, usize),
    /// Whether the big screen is in the middle of a reveal.
    suspense: bool,
    step: PollStep,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Score {
    person: Person,
    rank: usize,
    points: u32,
    mine: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind")]
enum PollStep {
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
        let scores =
            if is_in_suspense(table, view) { view.scoreboard_before() } else { view.scoreboard() };
        let mine = *scores.iter().find(|row| row.player == me)?;
        let score = |row: split::Row| Score {
            person: Person::from(table.player(row.player)),
            rank: row.rank,
            points: row.points,
            mine: row.player == me,
        };
        Some(Self {
            progress: view.progress(),
            points: tell::points(mine.points),
            present: view.seats[place].present,
            may_write: view.may_write(me),
            prepared: private.prepared.clone(),
            scores: top_and_mine(scores, |row| row.player == me).map(score).collect(),
            limits: (MAX_QUESTION_LENGTH, MAX_ANSWER_LENGTH),
            suspense: is_in_suspense(table, view),
            step: step(table, view, me, private)?,
        })
    }
}

/// Whether the big screen has yet to show the latest question's points.
fn is_in_suspense(table: &TableView, view: &split::View) -> bool {
    view.stage == Stage::Revealed && table.spotlight == Spotlight::Suspense
}

fn step(
    table: &TableView,
    view: &split::View,
    me: PlayerId,
    private: &Private,
) -> Option<PollStep> {
    let tell = view.tell(|id| table.name(id));
    let may_ask = view.asker == me && view.present().count() >= MIN_VOTES;
    Some(match &view.stage {
        Stage::Writing if may_ask => PollStep::Write { again: view.withdrawn.clone() },
        Stage::Voting(poll) if poll.ballots.contains_key(&me) => PollStep::Vote {
            caption: tell.asks(Some(me)),
            question: poll.question.clone(),
            mine: private.vote,
            awaited: tell.waiting(me),
        },
        Stage::Revealed if !is_in_suspense(table, view) => revealed(table, view.scored.last()?, me),
        Stage::Writing | Stage::Voting(_) | Stage::Revealed => {
            PollStep::Wait { asker: table.player(view.asker).into(), headline: tell.waiting(me) }
        }
        Stage::Over => {
            PollStep::Over { won: view.leaders().contains(&me), headline: tell.result(Some(me)) }
        }
    })
}

fn revealed(table: &TableView, scored: &Scored, me: PlayerId) -> PollStep {
    let VerdictWords { headline, reason } = scored.verdict(table.name(scored.asker));
    PollStep::Revealed {
        question: scored.question.clone(),
        counts: scored.tally.counts,
        mine: scored.votes.get(&me).copied(),
        points: scored.points(me),
        reason: scored.reason(me),
        verdict: (headline, reason),
    }
}
