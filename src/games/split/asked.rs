//! How often each question has been asked, in whichever language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::pack;
use super::question::{Choice, Question};
use crate::base::hash::hash;
use crate::words::Language;

#[derive(Clone, Debug, Default)]
pub struct Asked(HashMap<u64, usize>);

impl Asked {
    pub fn times(&self, question: &Question) -> usize {
        self.0.get(&untranslated(key(question))).copied().unwrap_or(0)
    }
}

impl<'a> Extend<&'a Question> for Asked {
    fn extend<I: IntoIterator<Item = &'a Question>>(&mut self, questions: I) {
        for question in questions {
            // Once its names are filled in, one about the players looks like any other.
            for key in [hash(&question.text), whole(question)] {
                *self.0.entry(untranslated(key)).or_default() += 1;
            }
        }
    }
}

/// For a question as it is in its pack.
fn key(question: &Question) -> u64 {
    match question.is_about_players() {
        true => hash(&question.text),
        false => whole(question),
    }
}

/// Faces are added when it is asked, so a picture counts only where it is the whole answer.
fn whole(question: &Question) -> u64 {
    let alone =
        |choice| question.pictures[choice].as_ref().filter(|_| question.answers[choice].is_empty());
    hash((&question.text, &question.answers, Choice::ALL.map(alone)))
}

/// One key for all the translations of a built-in question, which share its place in its pack.
fn untranslated(any: u64) -> u64 {
    static FIRSTS: LazyLock<HashMap<u64, u64>> = LazyLock::new(|| {
        let keys = |language| {
            pack::built_in_for(language).iter().flat_map(|pack| &pack.questions).map(key)
        };
        let languages = Language::all();
        languages.iter().flat_map(|language| keys(language).zip(keys(&languages[0]))).collect()
    });
    FIRSTS.get(&any).copied().unwrap_or(any)
}
