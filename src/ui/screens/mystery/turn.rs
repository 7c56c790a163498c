//! What the controls for asking, guessing and flipping need of a game. Face Hunt uses them too.

use super::Scene;
use crate::faces::cast::{Cast, FeatureId};
use crate::faces::mask::Faces;
use crate::faces::traits::Scope;
use crate::games::mystery::{Move, Options, Question, Variant};
use crate::series::player::Player;
use crate::ui::screens::prelude::*;

/// The game, as whoever is to ask or guess sees it.
pub trait Turn {
    /// Differs from one turn to the next.
    fn id(&self) -> Id;
    fn cast(&self) -> &Cast;
    fn variant(&self) -> Variant;
    fn standing(&self) -> Faces;
    fn asker(&self) -> &Player;
    fn options(&self) -> &Options;
    /// Of the back of the card that is sought.
    fn card_colour(&self) -> Color32;
    /// What the bubble says until a question has been chosen.
    fn prompt(&self) -> Text;
    fn answer_about(&self, feature: FeatureId, scope: Scope) -> Option<bool>;
    /// What is at stake in a guess, and the words on the button that makes it.
    fn guess_warning(&self) -> (&'static str, &'static str);
    fn make(&self, app: &mut App, action: Move);

    /// What each answer would leave, for the coach to say.
    fn leaves(&self, _question: &Question) -> Option<String> {
        None
    }

    fn is_aloud(&self) -> bool {
        false
    }

    /// Whether only traits may be asked about.
    fn is_by_looks(&self) -> bool {
        false
    }
}

impl Turn for Scene<'_> {
    fn id(&self) -> Id {
        Id::unique((self.game.id, self.view.turn))
    }

    fn cast(&self) -> &Cast {
        &self.view.cast
    }

    fn variant(&self) -> Variant {
        self.view.rules.variant
    }

    fn standing(&self) -> Faces {
        self.view.standing(self.view.mover)
    }

    fn asker(&self) -> &Player {
        self.askers[self.view.mover]
    }

    fn options(&self) -> &Options {
        self.may(self.view.mover)
    }

    fn card_colour(&self) -> Color32 {
        self.colour(self.view.mover.other())
    }

    fn prompt(&self) -> Text {
        Text::lead(say!(ask_prompt, name = self.asker().name))
    }

    fn answer_about(&self, feature: FeatureId, scope: Scope) -> Option<bool> {
        self.view.answer_about(self.view.mover, feature, scope)
    }

    fn guess_warning(&self) -> (&'static str, &'static str) {
        let view = self.view;
        let label = if view.has_used_turn() { say!(guess_anyway) } else { say!(guess_confirm) };
        (view.guess_warning(view.mover), label)
    }

    fn make(&self, app: &mut App, action: Move) {
        self.play(app, self.view.mover, action);
    }

    fn leaves(&self, question: &Question) -> Option<String> {
        self.view.leaves(question, self.view.mover)
    }

    fn is_aloud(&self) -> bool {
        self.view.aloud
    }
}
