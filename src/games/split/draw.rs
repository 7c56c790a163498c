//! Drawing a question from the packs.

use std::collections::HashMap;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::question::Question;
use super::{Move, pack};

/// With no `questions`, draws from the built-in pack.
pub fn least_used<'a>(
    questions: &[Question],
    played: impl Iterator<Item = &'a Move>,
    turned_down: &[Question],
    rng: &mut impl Rng,
) -> Option<Question> {
    let questions = if questions.is_empty() { &pack::built_in().questions } else { questions };
    let mut uses = HashMap::<&str, usize>::new();
    for action in played {
        if let Move::Ask(_, question) = action {
            *uses.entry(&question.text).or_default() += 1;
        }
    }
    let wear = |question: &Question| {
        let offered = turned_down.iter().filter(|other| *other == question).count();
        let is_showing = turned_down.last() == Some(question);
        (is_showing, uses.get(question.text.as_str()).copied().unwrap_or(0), offered)
    };
    let least = questions.iter().map(wear).min()?;
    let freshest: Vec<_> = questions.iter().filter(|question| wear(question) == least).collect();
    freshest.choose(rng).map(|&question| question.clone())
}
