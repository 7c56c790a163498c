//! Drawing a question from the packs.

use std::collections::HashMap;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::games::split::question::Question;
use crate::games::split::{Move, pack};
use crate::series::{Action, Series};

/// With no `questions`, draws from the built-in pack.
pub fn least_used(
    questions: &[Question],
    series: &Series,
    turned_down: &[Question],
    rng: &mut impl Rng,
) -> Option<Question> {
    let questions = if questions.is_empty() { &pack::built_in().questions } else { questions };
    let mut uses = HashMap::<&str, usize>::new();
    for action in series.games.iter().flat_map(|game| game.actions()) {
        if let Action::Split(Move::Ask(_, question)) = action {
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
