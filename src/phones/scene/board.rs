//! Mystery Faces from one side of the table.

use serde::Serialize;

use super::Person;
use super::preview::Wording;
use crate::base::id::PlayerId;
use crate::base::text;
use crate::faces::cast::{Cast, FeatureId};
use crate::faces::mask::Faces;
use crate::faces::phrase::Scope;
use crate::games::mystery::{self, BySide, Hand, MAX_OWN_WORDS, Side, Stage, Topic};
use crate::phones::picture::Picture;
use crate::series::player::Player;
use crate::table::{Private, TableView};

#[derive(Serialize)]
pub struct Board {
    headline: String,
    status: String,
    opponent: Person,
    cards: Vec<Card>,
    hand: Hand,
    down: Faces,
    log: Vec<Line>,
    reminders: Vec<String>,
    step: Step,
}

#[derive(Serialize)]
struct Card {
    name: String,
    picture: Picture,
    traits: String,
}

#[derive(Serialize)]
struct Line {
    who: Person,
    said: String,
    answer: &'static str,
}

#[derive(Serialize)]
struct Trait {
    id: FeatureId,
    label: String,
    picture: Option<Picture>,
}

#[derive(Serialize)]
#[serde(tag = "kind")]
enum Step {
    Look,
    Wait {
        detail: String,
        may_withdraw: bool,
        may_take_back: bool,
    },
    Ask {
        traits: Vec<Trait>,
        scopes: &'static [Scope],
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
        let theirs = view.standing(side.other()).len();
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
            Line { who: Person::from(players[line.side]), said, answer }
        });
        let (headline, step) = step(&view, side, players)?;
        let mine = text::count(view.standing(side).len(), "face");
        Some(Self {
            headline,
            status: format!("{mine} up · {} has {theirs}", opponent.name),
            opponent: Person::from(opponent),
            cards: cards.collect(),
            hand: private.hand?,
            down: private.down,
            log: log.collect(),
            reminders: view.reminders(side),
            step,
        })
    }
}

fn step(view: &mystery::View, side: Side, players: BySide<&Player>) -> Option<(String, Step)> {
    let (cast, opponent) = (&*view.cast, players[side.other()]);
    let (name, mine) = (&opponent.name, view.mover == side);
    let wait = |detail| Step::Wait { detail, may_withdraw: false, may_take_back: false };
    Some(match &view.stage {
        Stage::Looking(ready) if !ready[side] => ("Keep it secret!".into(), Step::Look),
        Stage::Looking(_) => ("Nearly ready".into(), wait(format!("{name} is having a look."))),
        Stage::Asking if mine => {
            let step = Step::Ask {
                traits: traits(cast),
                scopes: view.rules.variant.scopes(),
                own_words: opponent.is_human().then_some(MAX_OWN_WORDS),
                guess_warning: match view.rules.forgiven[side] {
                    true => "A wrong guess costs your turn.",
                    false => "A wrong guess loses the game.",
                },
            };
            ("Your turn".into(), step)
        }
        Stage::Asking => (format!("{name}’s turn"), wait(format!("{name} is thinking."))),
        Stage::Answering(question) if mine => {
            let detail = question.sentence(cast);
            let step = Step::Wait { detail, may_withdraw: true, may_take_back: false };
            (format!("{name} is answering"), step)
        }
        Stage::Answering(question) => {
            let pointed = matches!(question.topic, Topic::Among(_) | Topic::NameBefore(_));
            (format!("{name} asks"), Step::Answer { wording: Wording::of(question, cast), pointed })
        }
        Stage::Flipping if mine => {
            let (question, yes) = view.fresh_answer()?;
            let step = Step::Flip {
                wording: Wording::of(question, cast),
                yes,
                advice: view.advice()?,
                may_help: view.flipped_for(side) != view.down[side],
            };
            ("Flip faces down".into(), step)
        }
        Stage::Flipping => {
            let (question, yes) = view.fresh_answer()?;
            let answer = if yes { "yes" } else { "no" };
            let step = Step::Wait {
                detail: format!("“{}” You said {answer}.", question.sentence(cast)),
                may_withdraw: false,
                may_take_back: matches!(question.topic, Topic::OwnWords(_)),
            };
            (format!("{name} is flipping"), step)
        }
        Stage::Over(ending) => {
            let won = ending.winner == side;
            let words = view.ending_words(BySide::from_fn(|side| players[side].name.as_str()));
            let headline = if won { "You win!".into() } else { format!("{name} wins") };
            (headline, Step::Over { won, words, theirs: ending.hands[side.other()] })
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
