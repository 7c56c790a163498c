//! Dealing questions from the packs.

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::question::Question;
use super::{Move, View, pack};
use crate::base::id::PlayerId;

/// How many a player chooses from.
pub const HAND: usize = 3;

/// One for the whole room, so that no two players hold the same question.
#[derive(Default)]
pub struct Dealer {
    /// With none, it deals from the built-in packs.
    pub questions: Vec<Question>,
    hands: BTreeMap<PlayerId, Hand>,
    /// How many deals there had been when each question was last in one.
    last_dealt: HashMap<Question, usize>,
    deals: usize,
}

struct Hand {
    questions: Vec<Question>,
    /// How often its player had asked by then. Once they ask again, the rest go back.
    asked: usize,
}

/// What a deal goes by.
pub struct Room<'a> {
    /// In every game of the series.
    pub played: Vec<&'a Move>,
    pub game: Option<&'a View>,
    /// Those who can be an answer.
    pub names: Vec<&'a str>,
}

impl Dealer {
    /// The least asked first, and of those the longest unseen. Fewer, if others hold the rest.
    pub fn deal(
        &mut self,
        to: PlayerId,
        count: usize,
        room: &Room<'_>,
        rng: &mut impl Rng,
    ) -> Vec<Question> {
        let (mut uses, mut asks) = (HashMap::<_, Vec<_>>::new(), BTreeMap::<_, usize>::new());
        for action in &room.played {
            if let Move::Ask(player, question) = action {
                uses.entry(&question.text).or_default().push(&question.answers);
                *asks.entry(*player).or_default() += 1;
            }
        }
        let asked = |player| asks.get(&player).copied().unwrap_or(0);
        let times_asked = |question: &Question| {
            let answers = uses.get(&question.text).into_iter().flatten();
            answers.filter(|&&it| question.is_about_players() || *it == question.answers).count()
        };
        let showing = self.hands.remove(&to).map(|hand| hand.questions).unwrap_or_default();
        self.hands.retain(|&player, hand| {
            hand.asked == asked(player) && room.game.is_none_or(|game| game.may_write(player))
        });
        let held: HashSet<_> = self.hands.values().flat_map(|hand| &hand.questions).collect();
        let mut free = match self.questions.is_empty() {
            true => Vec::from_iter(pack::built_in().iter().flat_map(|pack| &pack.questions)),
            false => Vec::from_iter(&self.questions),
        };
        free.retain(|it| !held.contains(it) && (room.names.len() >= 3 || !it.is_about_players()));
        free.shuffle(rng);
        free.sort_by_cached_key(|&it| {
            (showing.contains(it), times_asked(it), self.last_dealt.get(it).copied())
        });
        let questions = Vec::from_iter(free.into_iter().take(count).cloned());
        let dealt = questions.iter().map(|it| with_names(it, &room.names, rng)).collect();
        self.deals += 1;
        self.last_dealt.extend(questions.iter().map(|it| (it.clone(), self.deals)));
        self.hands.insert(to, Hand { questions, asked: asked(to) });
        dealt
    }
}

fn with_names(question: &Question, names: &[&str], rng: &mut impl Rng) -> Question {
    let mut question = question.clone();
    if question.is_about_players() {
        for (answer, name) in question.answers.0.iter_mut().zip(names.sample(rng, 3)) {
            *answer = (*name).to_owned();
        }
    }
    question
}
