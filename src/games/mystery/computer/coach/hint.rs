//! The best move for the player whose turn it is, and why.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Outlook, percent};
use crate::base::text;
use crate::faces::cast::Cast;
use crate::games::mystery::computer::aim::Aim;
use crate::games::mystery::computer::choice::Asker;
use crate::games::mystery::computer::odds::Race;
use crate::games::mystery::computer::player::HAIR;
use crate::games::mystery::computer::suspects::Suspects;
use crate::games::mystery::{Hand, Question, Stage, Topic, Variant, View};
use crate::words;

/// More names than this are counted, not listed.
const MOST_NAMES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Ask(Question),
    /// Any one of these.
    Guess(Vec<Hand>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub advice: Advice,
    pub reason: String,
    /// The mover's chance if they take it.
    pub chance: f64,
}

impl Hint {
    /// `None` unless the mover is about to ask or guess. The same view gets the same hint.
    pub fn of(view: &View, outlook: &Outlook) -> Option<Self> {
        if view.stage != Stage::Asking {
            return None;
        }
        let (side, race) = (view.mover, outlook.race(view.mover));
        let guess = |reason| Self {
            advice: Advice::Guess(outlook.left[side].clone()),
            reason,
            chance: race.chance_guessing(view.rules.forgiven[side]),
        };
        if race.mover == 1 {
            let why = if outlook.by_flips[side] { "is still standing" } else { "fits the answers" };
            return Some(guess(format!("No other {} {why}.", noun(view))));
        }
        let suspects = Suspects::new(&outlook.left[side]);
        let trusts_traits = !view.knows[side].is_muddled();
        let best = Asker { cast: &view.cast, suspects: &suspects, trusts_traits }
            .simplest(&Aim::win(race), &mut StdRng::seed_from_u64(view.log.len() as u64));
        let chance = race.chance_asking(best.yeses);
        let mut hint = if race.chance_guessing(view.rules.forgiven[side]) > chance + HAIR {
            guess(why_gamble(view, race, chance))
        } else {
            let reason = why_ask(view, race, best.yeses);
            Self { advice: Advice::Ask(best.question()), reason, chance }
        };
        // Said whatever the cards are, so it gives nothing away.
        if !view.rules.two_decks && race.mover == 2 {
            hint.reason += match view.rules.variant {
                Variant::Classic => " But if you hold one of the two, guess the other!",
                Variant::Challenge => " But if you hold a face of one pair, guess the other!",
            };
        }
        Some(hint)
    }
}

impl Advice {
    /// The question to say, with every name that it points at, or whom to guess.
    pub fn words(&self, cast: &Cast) -> String {
        match self {
            Self::Ask(question) => {
                let sentence = question.sentence(cast);
                match question.topic {
                    Topic::Among(faces) if !cast.names(faces).all(|it| sentence.contains(it)) => {
                        format!("{sentence} {}.", words::all_of(cast.names(faces)))
                    }
                    _ => sentence,
                }
            }
            Self::Guess(hands) if hands.len() > MOST_NAMES => {
                format!("Guess any of the {} that are left.", hands.len())
            }
            Self::Guess(hands) => {
                let names: Vec<_> = hands.iter().map(|hand| hand.names(cast)).collect();
                let are_pairs = hands.iter().any(|hand| hand.faces().len() > 1);
                let choice = if are_pairs { names.join(", or ") } else { words::one_of(names) };
                format!("Guess {choice}.")
            }
        }
    }
}

fn noun(view: &View) -> &'static str {
    match view.rules.variant {
        Variant::Classic => "face",
        Variant::Challenge => "pair",
    }
}

fn why_ask(view: &View, race: Race, yeses: usize) -> String {
    let noes = race.mover - yeses;
    let against_half = race.chance_asking(yeses) - race.chance_asking(race.mover / 2);
    let why = match against_half {
        _ if yeses.abs_diff(noes) <= 1 => "That is as even as it gets.",
        gain if gain > HAIR => "Half and half would be too slow here, so it pays to be bold.",
        gain if gain > -HAIR => "In this race, that is as good as half and half.",
        _ => "The coach found nothing closer to half and half.",
    };
    format!("Yes leaves {}, no leaves {noes}. {why}", text::count(yeses, noun(view)))
}

fn why_gamble(view: &View, race: Race, asking: f64) -> String {
    let odds = format!("A guess is right 1 time in {}", race.mover);
    if view.rules.forgiven[view.mover] {
        format!("{odds}, and a miss costs you only the turn.")
    } else if race.other == 1 {
        format!("They are down to one {}, so this may be your last turn. {odds}.", noun(view))
    } else {
        format!("They are far ahead. {odds}; asking wins only {}.", percent(asking))
    }
}
