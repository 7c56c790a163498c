//! How a question reads before it is asked.

use serde::Serialize;

use crate::faces::cast::Cast;
use crate::faces::mask::Faces;
use crate::games::mystery::{Question, Side, View};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    question: Question,
    wording: Wording,
    /// What each answer would leave, where the app knows.
    leaves: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Wording {
    sentence: String,
    /// Settles what players might argue about.
    note: String,
    /// The faces that it is true of.
    fits: Faces,
}

impl Wording {
    pub fn of(question: &Question, cast: &Cast) -> Self {
        let mut notes: Vec<_> = question.topic.features(cast).map(|it| it.note.as_str()).collect();
        notes.retain(|note| !note.is_empty());
        notes.dedup();
        Self {
            sentence: question.sentence(cast),
            note: notes.join(" "),
            fits: question.topic.faces(cast).unwrap_or_default(),
        }
    }
}

impl Preview {
    /// `down` is the asker's own flips.
    pub fn of(question: Question, view: &View, side: Side, down: Faces) -> Self {
        let leaves = view.leaves(&question, side, down);
        Self { wording: Wording::of(&question, &view.cast), question, leaves }
    }
}
