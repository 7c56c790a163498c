//! Mystery Faces from one side of the table.

use serde::Serialize;

use super::Person;
use super::preview::Wording;
use crate::base::text;
use crate::faces::cast::FeatureId;
use crate::faces::mask::Faces;
use crate::faces::traits::Scope;
use crate::games::mystery::{self, Hand, Help, MAX_OWN_WORDS, Side, Stage, Tell, Topic};
use crate::phones::picture::Picture;
use crate::series::Seats;
use crate::series::player::Player;
use crate::table::{Private, TableView};
use crate::words::say;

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
    may_rematch: bool,
    reminders: Vec<String>,
    help: Help,
    /// Nobody else can see this phone's card, since the opponent is the computer.
    face_up: bool,
    /// That a wrong guess has just been forgiven.
    miss: Option<String>,
    /// Whether questions are asked aloud. `None` where that cannot be changed just now.
    aloud: Option<bool>,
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
    pointed: Faces,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Trait {
    id: FeatureId,
    label: String,
    picture: Option<Picture>,
    /// What each of the step's scopes was answered, if it was asked.
    answers: Vec<Option<bool>>,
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
        /// The words on the button that ends a turn asked aloud.
        pass: String,
        /// A little one's questions, the most telling first.
        offers: Vec<(FeatureId, Scope)>,
        /// Whether a little one's tap on a face is a guess.
        tap_guesses: bool,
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

/// Between people, the next game is the room's to choose.
pub fn may_rematch(table: &TableView, seats: &Seats, side: Side) -> bool {
    let standings = &table.standings;
    !table.sides(seats)[side.other()].is_human()
        && standings.under_way.is_none()
        && standings.champion.is_none()
}

impl Board {
    pub fn of(
        table: &TableView,
        seats: &Seats,
        view: &mystery::View,
        side: Side,
        private: &Private,
    ) -> Option<Self> {
        // The shared view hides this side's flips, and the advice needs them.
        let mut view = view.clone();
        view.down[side] = private.down;
        view.up[side] = view.standing(side).len();
        let players = table.sides(seats);
        let opponent = &players[side.other()];
        let cast = &*view.cast;
        let cards = cast.cards().map(|(place, card)| Card {
            name: card.name.clone(),
            picture: Picture::from(&card.portrait),
            traits: cast.describe(place),
        });
        let log = view.log.iter().map(|line| {
            let (said, answer) = line.brief(cast);
            LogLine {
                who: Person::from(&players[line.side]),
                said,
                answer,
                pointed: line.pointed(),
            }
        });
        let tell = view.tell(players.names());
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
            may_rematch: may_rematch(table, seats, side),
            reminders: view.reminders(side),
            help: view.rules.help[side],
            face_up: !opponent.is_human(),
            miss: tell.miss(),
            aloud: (opponent.is_human() && view.stage == Stage::Asking).then_some(view.aloud),
            step: step(&view, tell, side, opponent)?,
        })
    }
}

fn step(view: &mystery::View, tell: Tell<'_>, side: Side, opponent: &Player) -> Option<BoardStep> {
    let (is_mover, is_little) = (view.mover == side, view.rules.is_little(side));
    let offers = if is_little { view.offers(side) } else { Vec::new() };
    let wait = |may_withdraw| BoardStep::Wait {
        detail: tell.detail_for(side),
        may_withdraw,
        may_take_back: view.may_take_back(),
    };
    Some(match &view.stage {
        Stage::Looking(ready) if !ready[side] => BoardStep::Look,
        Stage::Asking if is_mover => BoardStep::Ask {
            traits: traits(view, side),
            scopes: view.rules.variant.scopes().to_vec(),
            own_words: opponent.is_human().then_some(MAX_OWN_WORDS),
            guess_warning: view.guess_warning(side),
            pass: say!(aloud_pass, name = opponent.name),
            offers: offers.into_iter().map(|offer| (offer.feature, offer.scope)).collect(),
            tap_guesses: is_little && view.is_time_to_guess(side),
        },
        Stage::Answering(_) if is_mover => wait(true),
        Stage::Answering(question) => {
            let pointed = matches!(question.topic, Topic::Among(_) | Topic::NameBefore(_));
            BoardStep::Answer { wording: Wording::of(question, view, side), pointed }
        }
        Stage::Flipping if is_mover => {
            let (question, yes) = view.fresh_answer()?;
            BoardStep::Flip {
                wording: Wording::of(question, view, side),
                yes,
                advice: view.advice()?,
                may_help: view.rules.helps(side) && view.flipped_for(side) != view.down[side],
            }
        }
        Stage::Looking(_) | Stage::Asking | Stage::Flipping => wait(false),
        Stage::Over(ending) => {
            let theirs = ending.hands[side.other()];
            BoardStep::Over { won: ending.winner == side, words: tell.story(), theirs }
        }
    })
}

fn traits(view: &mystery::View, side: Side) -> Vec<Trait> {
    let scopes = view.rules.variant.scopes();
    let traits = view.cast.features().map(|(id, feature)| Trait {
        id,
        label: text::capitalised(&feature.label()),
        picture: Picture::of_feature(feature),
        answers: scopes.iter().map(|&scope| view.answer_about(side, id, scope)).collect(),
    });
    traits.collect()
}
