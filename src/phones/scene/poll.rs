//! Three-Way Split from one seat.

use serde::Serialize;

use super::{Person, top_and_mine};
use crate::base::id::PlayerId;
use crate::games::split::question::{ByChoice, Choice};
use crate::games::split::tell::{self, VerdictWords};
use crate::games::split::{self, Onward, Scored, Stage};
use crate::phones::question::PhoneQuestion;
use crate::series::games::split::SplitSeat;
use crate::table::TableView;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Poll {
    progress: String,
    points: String,
    present: bool,
    /// Whether this player's turn to ask is now or still to come.
    may_write: bool,
    may_deal: bool,
    /// Dealt from the packs, to choose from.
    ideas: Vec<PhoneQuestion>,
    /// Whether the page must do without words.
    is_little: bool,
    prepared: Option<PhoneQuestion>,
    is_rewriting: bool,
    may_withdraw: bool,
    way_on: Option<WayOn>,
    scores: Vec<Score>,

    /// Whether the big screen is in the middle of a reveal.
    suspense: bool,
    step: PollStep,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WayOn {
    action: Onward,
    label: String,
    is_main: bool,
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
        again: Option<PhoneQuestion>,
    },
    Wait {
        asker: Person,
        headline: String,
    },
    Vote {
        caption: String,
        question: PhoneQuestion,
        mine: Option<Choice>,
        awaited: String,
    },
    Revealed {
        question: PhoneQuestion,
        counts: ByChoice<u32>,
        /// For a little one, the first few who picked each answer, herself first.
        voters: Vec<Vec<Person>>,
        company: Option<String>,
        mine: Option<Choice>,
        points: u32,
        reason: String,
        verdict: (String, String),
    },
    Over {
        won: bool,
        headline: String,
        highlights: Vec<String>,
    },
}

impl Poll {
    pub fn of(
        table: &TableView,
        view: &split::View,
        me: PlayerId,
        private: &SplitSeat,
    ) -> Option<Self> {
        let scores = view.scoreboard();
        let mine = *scores.iter().find(|row| row.player == me)?;
        let is_choosing = view.may_write(me)
            && (private.prepared.is_none() || private.is_rewriting || view.may_ask(me));
        let score = |row: split::Row| Score {
            person: Person::from(table.player(row.player)),
            rank: row.rank,
            points: row.points,
            mine: row.player == me,
        };
        Some(Self {
            progress: view.progress(),
            points: tell::points(mine.points),
            present: view.seat(me)?.present,
            may_write: view.may_write(me),
            may_deal: private.may_deal && is_choosing,
            ideas: private.hand.questions.iter().filter(|_| is_choosing).map(Into::into).collect(),
            is_little: table.player(me).little,
            prepared: private.prepared.as_ref().map(Into::into),
            is_rewriting: private.is_rewriting,
            may_withdraw: view.may_withdraw(me),
            way_on: private.way_on.map(|split::WayOn { action, is_main }| WayOn {
                action,
                label: view.tell(|id| table.name(id)).onward(action, Some(me)),
                is_main,
            }),
            scores: top_and_mine(scores, |row| row.player == me).map(score).collect(),

            suspense: matches!(view.stage, Stage::Revealing(_)),
            step: step(table, view, me, private)?,
        })
    }
}

fn step(
    table: &TableView,
    view: &split::View,
    me: PlayerId,
    private: &SplitSeat,
) -> Option<PollStep> {
    let tell = view.tell(|id| table.name(id));

    Some(match &view.stage {
        Stage::Writing if view.may_ask(me) => {
            PollStep::Write { again: view.withdrawn.as_ref().map(Into::into) }
        }
        Stage::Voting(poll) if poll.ballots.contains_key(&me) => PollStep::Vote {
            caption: tell.asks(Some(me)),
            question: (&poll.question).into(),
            mine: private.vote,
            awaited: tell.waiting(me),
        },
        Stage::Revealed => revealed(table, view, view.scored.last()?, me),
        Stage::Writing | Stage::Voting(_) | Stage::Revealing(_) => {
            PollStep::Wait { asker: table.player(view.asker).into(), headline: tell.waiting(me) }
        }
        Stage::Over => {
            let alike = view.alike().map(|alike| tell.alike(&alike));
            let highlights = alike.into_iter().chain(view.best_split().map(Scored::as_best_split));
            PollStep::Over {
                won: view.leaders().contains(&me),
                headline: tell.result(Some(me)),
                highlights: highlights.collect(),
            }
        }
    })
}

fn revealed(table: &TableView, view: &split::View, scored: &Scored, me: PlayerId) -> PollStep {
    let VerdictWords { headline, reason } = scored.verdict(table.name(scored.asker));
    let faces = |choice| {
        const MOST_FACES: usize = 4;
        let picked =
            scored.votes.iter().filter(|&(_, vote)| *vote == choice && table.player(me).little);
        let mut voters = Vec::from_iter(picked.map(|(&voter, _)| voter));
        voters.sort_by_key(|&voter| voter != me);
        voters.into_iter().take(MOST_FACES).map(|voter| table.player(voter).into()).collect()
    };
    PollStep::Revealed {
        voters: Choice::ALL.map(faces).into(),
        company: view.tell(|id| table.name(id)).company(scored, me),
        question: (&scored.question).into(),
        counts: scored.tally.counts,
        mine: scored.votes.get(&me).copied(),
        points: scored.points(me),
        reason: scored.reason(me),
        verdict: (headline, reason),
    }
}
