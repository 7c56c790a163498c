//! A question with three answers, and a pick among them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::base::text;
use crate::words::say;

pub const MAX_QUESTION_LENGTH: usize = 200;
pub const MAX_ANSWER_LENGTH: usize = 80;

/// In a pack, these answers stand for three players in the room.
const PLAYERS: [&str; 3] = ["@1", "@2", "@3"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Choice {
    A,
    B,
    C,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    pub fn letter(self) -> &'static str {
        ["A", "B", "C"][self as usize]
    }
}

/// One value for each of the three answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByChoice<T>(pub [T; 3]);

impl<T> Index<Choice> for ByChoice<T> {
    type Output = T;

    fn index(&self, choice: Choice) -> &T {
        &self.0[choice as usize]
    }
}

impl<T> IndexMut<Choice> for ByChoice<T> {
    fn index_mut(&mut self, choice: Choice) -> &mut T {
        &mut self.0[choice as usize]
    }
}

/// May be half written: [`Question::checked`] says whether it can be asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PollQuestion"))]
pub struct Question {
    pub text: String,
    pub answers: ByChoice<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{}", say!(flaw_no_text))]
    NoText,
    #[error("{}", say!(flaw_long_text, most = MAX_QUESTION_LENGTH))]
    LongText,
    #[error("{}", say!(flaw_no_answer, letter = .0.letter()))]
    NoAnswer(Choice),
    #[error("{}", say!(flaw_long_answer, letter = .0.letter(), most = MAX_ANSWER_LENGTH))]
    LongAnswer(Choice),
    #[error("{}", say!(flaw_same_answers))]
    SameAnswers,
}

impl Question {
    pub fn about_players(text: String) -> Self {
        Self { text, answers: ByChoice(PLAYERS.map(String::from)) }
    }

    pub fn is_about_players(&self) -> bool {
        self.answers.0 == PLAYERS
    }

    /// As a list of a pack's questions shows it.
    pub fn listed_answer(&self, choice: Choice) -> &str {
        if self.is_about_players() { say!(packs_a_player) } else { &self.answers[choice] }
    }

    /// How many more letters the fullest field can take, once that is few. Below 0, it is too long.
    pub fn letters_left(&self) -> Option<isize> {
        const FEW: isize = 20;
        let answers = self.answers.0.iter().map(|answer| (answer, MAX_ANSWER_LENGTH));
        let fields = answers.chain([(&self.text, MAX_QUESTION_LENGTH)]);
        let left =
            fields.map(|(words, most)| most as isize - text::length(&text::tidy(words)) as isize);
        left.min().filter(|&left| left <= FEW)
    }

    /// A tidied copy that is fit to ask.
    pub fn checked(&self) -> Result<Self, Flaw> {
        let tidied = Self {
            text: text::tidy(&self.text),
            answers: ByChoice(self.answers.0.each_ref().map(|answer| text::tidy(answer))),
        };
        if tidied.text.is_empty() {
            return Err(Flaw::NoText);
        }
        if !text::fits(&tidied.text, MAX_QUESTION_LENGTH) {
            return Err(Flaw::LongText);
        }
        for choice in Choice::ALL {
            if tidied.answers[choice].is_empty() {
                return Err(Flaw::NoAnswer(choice));
            }
            if !text::fits(&tidied.answers[choice], MAX_ANSWER_LENGTH) {
                return Err(Flaw::LongAnswer(choice));
            }
        }
        let [a, b, c] = tidied.answers.0.each_ref().map(|a| text::name_key(a));
        if a == b || b == c || a == c {
            return Err(Flaw::SameAnswers);
        }
        Ok(tidied)
    }
}

impl crate::base::scramble::Bits for Choice {
    fn to_bits(self) -> u64 {
        self as u64
    }

    fn from_bits(bits: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.to_bits() == bits)
    }
}
