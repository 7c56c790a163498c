//! The people who play, and the computer.

use std::ops::Range;

use rand::rngs::StdRng;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::base::hash::{hash, rng_for};
use crate::base::id::PlayerId;
use crate::base::text;
use crate::faces::cast::Portrait;
use crate::faces::look::{Age, Look, Nose, Person, Skin};
use crate::faces::photo::PhotoId;
use crate::faces::set::Picture;
use crate::faces::standard;
pub use crate::games::mystery::Level;
use crate::words::say;

pub const MAX_NAME: usize = 24;
/// How many of the suggested faces a player is shown together.
pub const FACES_AT_ONCE: usize = 8;
/// The fixed ids of stand-ins.
const STAND_INS: Range<u64> = 0x100..0x200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colour {
    Coral,
    Sky,
    Lime,
    Pink,
    Amber,
    Violet,
    Mint,
    Lemon,
    Aqua,
    Silver,
}

impl Colour {
    pub const ALL: [Self; 10] = {
        use Colour::*;
        [Coral, Sky, Lime, Pink, Amber, Violet, Mint, Lemon, Aqua, Silver]
    };

    fn rarest(players: &[Player]) -> Self {
        let wearers =
            |colour: &Self| players.iter().filter(|player| player.colour == *colour).count();
        Self::ALL.into_iter().min_by_key(wearers).unwrap_or(Self::Coral)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Coral => say!(player_colour_coral),
            Self::Sky => say!(player_colour_sky),
            Self::Lime => say!(player_colour_lime),
            Self::Pink => say!(player_colour_pink),
            Self::Amber => say!(player_colour_amber),
            Self::Violet => say!(player_colour_violet),
            Self::Mint => say!(player_colour_mint),
            Self::Lemon => say!(player_colour_lemon),
            Self::Aqua => say!(player_colour_aqua),
            Self::Silver => say!(player_colour_silver),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub colour: Colour,
    pub face: Look,
    /// Among the games' photos. It is shown in place of the drawing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub photo: Option<PhotoId>,
    /// `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// A child who cannot read yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub little: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("{}", say!(refusal_no_name))]
    Empty,
    #[error("{}", say!(refusal_long_name, most = MAX_NAME))]
    Long,
    #[error("{}", say!(refusal_name_taken, name = .0))]
    Taken(String),
}

/// The tidied name, if it is fit for use beside the others.
pub fn checked_name<'a>(
    name: &str,
    others: impl IntoIterator<Item = &'a Player>,
) -> Result<String, BadName> {
    // Copied text brings these along, and they would make two of one name.
    let name = text::tidy(&name.replace(['\u{200b}', '\u{2060}', '\u{feff}'], ""));
    let key = text::name_key(&name);
    match others.into_iter().find(|other| text::name_key(&other.name) == key) {
        _ if !name.chars().any(text::shows) => Err(BadName::Empty),
        _ if !text::fits(&name, MAX_NAME) => Err(BadName::Long),
        Some(other) => Err(BadName::Taken(other.name.clone())),
        None => Ok(name),
    }
}

/// The built-in people, with their names.
pub fn looks() -> impl Iterator<Item = (&'static str, Look)> {
    let named = say!(cast_people_names).split_whitespace().zip(&standard::set().faces);
    named.filter_map(|(name, face)| match face.picture {
        Picture::Drawn(look) => Some((name, look)),
        Picture::Monster(_) | Picture::Photo(_) => None,
    })
}

/// What a name that begins with a family word, such as "Grandpa", says of its owner.
fn relative(name: &str) -> Option<(Person, Age)> {
    let key = text::name_key(name);
    let is_among = |words: &str| words.split(' ').any(|word| key.split(' ').next() == Some(word));
    let relatives = [
        (say!(player_words_grandmother), Person::Woman, Age::Old),
        (say!(player_words_grandfather), Person::Man, Age::Old),
        (say!(player_words_woman), Person::Woman, Age::Grown),
        (say!(player_words_man), Person::Man, Age::Grown),
    ];
    relatives.into_iter().find(|(words, ..)| is_among(words)).map(|(_, person, age)| (person, age))
}

/// Not one of the board's faces.
fn new_face((person, age): (Person, Age), rng: &mut impl Rng) -> Look {
    // Nobody should be handed a big nose.
    Look { nose: Nose::Button, ..Look::random_aged(person, age, rng) }
}

impl Player {
    /// A person with a new face, and a colour that as few of the others have as can be.
    pub fn new(name: &str, others: &[Player], rng: &mut impl Rng) -> Self {
        let id = PlayerId::random(rng);
        let kind = relative(name).unwrap_or_else(|| {
            (if rng.random() { Person::Woman } else { Person::Man }, Age::Young)
        });
        Self {
            id,
            name: name.to_owned(),
            colour: Colour::rarest(others),
            face: new_face(kind, rng),
            photo: None,
            computer: None,
            little: false,
        }
    }

    /// As [`Self::new`], with the one of their suggested faces at index `face`.
    pub fn suggested(
        id: PlayerId,
        name: &str,
        little: bool,
        face: usize,
        others: &[Player],
    ) -> Self {
        let (name, colour) = (name.to_owned(), Colour::rarest(others));
        let player =
            Self { id, name, colour, face: Look::default(), photo: None, computer: None, little };
        Self { face: player.suggested_faces().nth(face).unwrap_or_default(), ..player }
    }

    /// Each level is the same player in every series.
    pub fn computer(level: Level) -> Self {
        let (number, colour) = match level {
            Level::Easy => (1, Colour::Mint),
            Level::Sharp => (2, Colour::Aqua),
            Level::Perfect => (3, Colour::Silver),
        };
        Self {
            id: PlayerId::fixed(number),
            name: level.name().into(),
            colour,
            face: Look::default(),
            photo: None,
            computer: Some(level),
            little: false,
        }
    }

    /// "Player 1" and so on, for a game that starts without any typing.
    pub fn stand_in(others: &[Player]) -> Self {
        let named = |number: &u64| say!(player_stand_in, number);
        let id = |number: &u64| PlayerId::fixed(STAND_INS.start + number);
        let is_free = |number: &u64| {
            checked_name(&named(number), others).is_ok()
                && others.iter().all(|it| it.id != id(number))
        };
        let number = (others.len() as u64 + 1..).find(is_free).unwrap_or(1);
        let player = Self::new(&named(&number), others, &mut StdRng::seed_from_u64(number));
        Self { id: id(&number), ..player }
    }

    /// A stand-in's id is the same in every series, whoever takes that seat.
    pub fn is_stand_in(&self) -> bool {
        (PlayerId::fixed(STAND_INS.start)..PlayerId::fixed(STAND_INS.end)).contains(&self.id)
    }

    /// Who this is from one series to another. Only their names tell stand-ins apart there.
    pub fn id_in_records(&self) -> PlayerId {
        if !self.is_stand_in() {
            return self.id;
        }
        PlayerId::fixed(hash(text::name_key(&self.name)))
    }

    /// Faces to pick from, without end, and the same each time. Any few in a row are a wide mix.
    pub fn suggested_faces(&self) -> impl Iterator<Item = Look> + use<> {
        let mut rng = rng_for(self.id);
        let (little, relative) = (self.little, relative(&self.name));
        let [first_person, first_skin] =
            [Person::ALL.len(), Skin::ALL.len()].map(|count| rng.random_range(..count));
        (0..).map(move |at: usize| {
            let person = Person::ALL[(first_person + at) % Person::ALL.len()];
            let age = [Age::Young, Age::Grown, Age::Child, Age::Old][at / 2 % 4];
            let kind =
                if little { (person, Age::Child) } else { relative.unwrap_or((person, age)) };
            // Out of step with the persons, so that each comes in every skin.
            let skin = Skin::ALL[(first_skin + at + at / Skin::ALL.len()) % Skin::ALL.len()];
            loop {
                let look = new_face(kind, &mut rng);
                if look.skin == skin {
                    return look;
                }
            }
        })
    }

    /// With the name and face that they have today, if they are still `remembered`.
    pub fn as_remembered(&self, remembered: &[Self]) -> Self {
        remembered.iter().find(|known| known.id == self.id).unwrap_or(self).clone()
    }

    pub fn portrait(&self) -> Portrait {
        self.photo.map_or(Portrait::Drawn(self.face), Portrait::Photo)
    }

    pub fn is_human(&self) -> bool {
        self.computer.is_none()
    }
}
