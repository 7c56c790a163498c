//! The questions that split the room best.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;

use jiff::Timestamp;

use crate::base::id::PlayerId;
use crate::games::split::pack::sameness;
use crate::games::split::question::Question;
use crate::games::split::score::{Tally, Verdict};
use crate::series::Live;
use crate::series::record::{Kind, Record};

const KEPT: usize = 50;

/// A question that earned its asker the bonus.
#[derive(Clone, Debug, PartialEq)]
pub struct BestSplit {
    pub question: Question,
    pub asker: PlayerId,
    pub tally: Tally,
    pub at: Timestamp,
}

/// A game that no longer replays has no questions to offer. Its result still counts.
pub fn collect(game: &Record, at: Timestamp, splits: &mut Vec<BestSplit>) {
    let Some(Ok(Live::Split(game))) = (game.kind() == Kind::Split).then(|| Live::replay(game))
    else {
        return;
    };
    let bonuses = game.view().scored.iter().filter(|it| it.tally.verdict() == Verdict::Split);
    splits.extend(bonuses.map(|scored| BestSplit {
        question: scored.question.clone(),
        asker: scored.asker,
        tally: scored.tally,
        at,
    }));
    if splits.len() > 20 * KEPT {
        keep_best(splits);
    }
}

/// Each question once, at its best.
pub fn keep_best(splits: &mut Vec<BestSplit>) {
    splits.sort_by(|a, b| {
        let rest = |it: &BestSplit| Reverse((it.tally.voters(), it.at));
        let by_words = || a.question.text.cmp(&b.question.text);
        by_evenness(&a.tally, &b.tally).then(rest(a).cmp(&rest(b))).then_with(by_words)
    });
    let mut seen = HashSet::new();
    splits.retain(|split| seen.len() < KEPT && seen.insert(sameness(&split.question)));
}

/// By the chance that two votes picked at random agree, compared in whole numbers.
fn by_evenness(a: &Tally, b: &Tally) -> Ordering {
    let agreeing = |tally: &Tally| tally.counts.0.iter().map(|count| count.pow(2)).sum::<u32>();
    (agreeing(a) * b.voters().pow(2)).cmp(&(agreeing(b) * a.voters().pow(2)))
}
