//! Mystery Faces from one side of the table.

use serde::Serialize;

use super::Person;
use super::preview::Wording;
use crate::base::id::PlayerId;
use crate::base::text;
use crate::faces::cast::{Cast, FeatureId};
use crate::faces::mask::Faces;
use crate::faces::traits::Scope;
use crate::games::mystery::{self, BySide, Hand, MAX_OWN_WORDS, Side, Stage, Tell, Topic};
use crate::phones::picture::Picture;
use crate::series::player::Player;
use crate::table::{Private, TableView};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    headline: String,
    status: String,
    opponent: Person,
    cards: Vec<Card>,
    hand: Hand,
    down: Faces,
    /// The last faces standing, which a tap guesses and does not flip.
    last: Faces,
    log: Vec<LogLine>,
    reminders: Vec<String>,
    step: BoardStep,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Card {
    name: String,
    picture: Picture,
    traits: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LogLine {
    who: Person,
    said: String,
    answer: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Trait {
    id: FeatureId,
    label: String,
    picture: Option<Picture>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind")]
enum BoardStep {
    Look,
    Wait {
        detail: String,
        may_withdraw: bool,
        may_take_back: bool,
    },
    Ask {
        traits: Vec<Trait>,
        scopes: Vec<Scope>,
        /// The longest question in one's own words, if the opponent can answer one.
        own_words: Option<usize>,
        guess_warning: &'static str,
    },
    Answer {
        wording: Wording,
        pointed: bool,
    },
    Flip {
        wording: Wording,
        yes: bool,
        advice: String,
        may_help: bool,
    },
    Over {
        won: bool,
        words: Vec<String>,
        theirs: Hand,
    },
}

impl Board {
    pub fn of(
        table: &TableView,
        seats: BySide<PlayerId>,
        view: &mystery::View,
        side: Side,
        private: &Private,
    ) -> Option<Self> {
        // The shared view hides this side's flips, and the advice needs them.
        let mut view = view.clone();
        view.down[side] = private.down;
        let players = BySide::from_fn(|side| table.player(seats[side]));
        let opponent = players[side.other()];
        let cast = &*view.cast;
        let cards = cast.cards().map(|(place, card)| Card {
            name: card.name.clone(),
            picture: Picture::from(&card.portrait),
            traits: cast.describe(place),
        });
        let log = view.log.iter().map(|line| {
            let (said, answer) = line.brief(cast);
            LogLine { who: Person::from(players[line.side]), said, answer }
        });
        let tell = view.tell(table.names(seats));
        Some(Self {
            headline: tell.headline_for(side),
            status: tell.faces_up(side),
            opponent: Person::from(opponent),
            cards: cards.collect(),
            hand: private.hand?,
            down: private.down,
            last: view
                .standing(side)
                .iter()
                .filter(|&it| view.last_standing(side, it).is_some())
                .collect(),
            log: log.collect(),
            reminders: view.reminders(side),
            step: step(&view, tell, side, opponent)?,
        })
    }
}

fn step(view: &mystery::View, tell: Tell<'_>, side: Side, opponent: &Player) -> Option<BoardStep> {
    let (cast, is_mover) = (&*view.cast, view.mover == side);
    let wait = |may_withdraw| BoardStep::Wait {
        detail: tell.detail_for(side),
        may_withdraw,
        may_take_back: view.may_take_back(),
    };
    Some(match &view.stage {
        Stage::Looking(ready) if !ready[side] => BoardStep::Look,
        Stage::Asking if is_mover => BoardStep::Ask {
            traits: traits(cast),
            scopes: view.rules.variant.scopes().to_vec(),
            own_words: opponent.is_human().then_some(MAX_OWN_WORDS),
            guess_warning: view.guess_warning(side),
        },
        Stage::Answering(_) if is_mover => wait(true),
        Stage::Answering(question) => {
            let pointed = matches!(question.topic, Topic::Among(_) | Topic::NameBefore(_));
            BoardStep::Answer { wording: Wording::of(question, cast), pointed }
        }
        Stage::Flipping if is_mover => {
            let (question, yes) = view.fresh_answer()?;
            BoardStep::Flip {
                wording: Wording::of(question, cast),
                yes,
                advice: view.advice()?,
                may_help: view.flipped_for(side) != view.down[side],
            }
        }
        Stage::Looking(_) | Stage::Asking | Stage::Flipping => wait(false),
        Stage::Over(ending) => {
            let theirs = ending.hands[side.other()];
            BoardStep::Over { won: ending.winner == side, words: tell.story(), theirs }
        }
    })
}

fn traits(cast: &Cast) -> Vec<Trait> {
    let traits = cast.features().map(|(id, feature)| Trait {
        id,
        label: text::capitalised(&feature.label()),
        picture: Picture::of_feature(feature),
    });
    traits.collect()
}
