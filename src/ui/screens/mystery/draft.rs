//! A question or a guess while it is being put together.

use crate::faces::cast::FeatureId;
use crate::faces::mask::{Faces, Place};
use crate::faces::traits::{Join, Scope};
use crate::games::mystery::{Question, Topic, Variant, View};
use crate::ui::screens::coach::Suggestion;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Traits,
    Name,
    Point,
    OwnWords,
}

pub struct Draft {
    pub tab: Tab,
    pub features: Vec<FeatureId>,
    /// With a join, clicking a trait adds it. Without, it takes the place of the last.
    pub join: Option<Join>,
    pub name: Option<Place>,
    pub pointed: Faces,
    pub words: String,
    pub scope: Scope,
    /// The faces chosen so far, while guessing.
    pub guess: Option<Faces>,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            tab: Tab::Traits,
            features: Vec::new(),
            join: None,
            name: None,
            pointed: Faces::NONE,
            words: String::new(),
            scope: Scope::Either,
            guess: None,
        }
    }
}

impl Draft {
    pub fn question(&self, view: &View) -> Option<Question> {
        let topic = match self.tab {
            Tab::Traits if self.features.is_empty() => return None,
            Tab::Traits => Topic::Traits(self.join.unwrap_or(Join::Any), self.features.clone()),
            Tab::Name => Topic::NameBefore(self.name?),
            Tab::Point if self.pointed.is_empty() => return None,
            Tab::Point => Topic::Among(self.pointed),
            Tab::OwnWords => Topic::OwnWords(crate::base::text::tidy(&self.words)),
        };
        let scope = if view.rules.variant == Variant::Classic { Scope::One } else { self.scope };
        Some(Question { topic, scope })
    }

    pub fn lit(&self, view: &View) -> Faces {
        self.guess.or_else(|| self.question(view)?.topic.faces(&view.cast)).unwrap_or_default()
    }

    /// Whether a click on the board chooses a face, in place of flipping it.
    pub fn takes_clicks(&self) -> bool {
        self.guess.is_some() || matches!(self.tab, Tab::Name | Tab::Point)
    }

    pub fn click(&mut self, place: Place, view: &View) {
        match (&mut self.guess, self.tab) {
            (Some(guess), _) if guess.len() >= view.rules.variant.hand_size() => {
                *guess = place.into()
            }
            (Some(guess), _) => *guess = guess.toggled(place),
            (None, Tab::Name) => self.name = Some(place),
            (None, _) => self.pointed = self.pointed.toggled(place),
        }
    }

    pub fn toggle(&mut self, feature: FeatureId) {
        if self.features.contains(&feature) {
            self.features.retain(|&other| other != feature);
        } else {
            self.features.retain(|_| self.join.is_some());
            self.features.push(feature);
        }
    }
}

impl From<Suggestion> for Draft {
    fn from(suggestion: Suggestion) -> Self {
        let Question { topic, scope } = match suggestion {
            Suggestion::Guess(hand) => {
                return Self { guess: Some(hand.faces()), ..Self::default() };
            }
            Suggestion::Ask(question) => question,
        };
        let on = |tab| Self { tab, scope, ..Self::default() };
        match topic {
            Topic::Traits(join, features) => {
                Self { join: (features.len() > 1).then_some(join), features, ..on(Tab::Traits) }
            }
            Topic::NameBefore(place) => Self { name: Some(place), ..on(Tab::Name) },
            Topic::Among(pointed) => Self { pointed, ..on(Tab::Point) },
            Topic::OwnWords(words) => Self { words, ..on(Tab::OwnWords) },
        }
    }
}
