//! The pictures that the page shows. Each is named by its content, so a name tells no secret.

use serde::{Serialize, Serializer};

use crate::base::hash::hash;
use crate::faces::cast::{Cast, Feature, Portrait};
use crate::faces::icon::Icon;
use crate::games::mystery::{Hunch, Level};
use crate::series::player::{FACES_AT_ONCE, Player};
use crate::series::proposal::{Material, Proposal};

/// How many of its player's suggested faces a phone can choose from.
pub const FACES_ON_OFFER: usize = 3 * FACES_AT_ONCE;

#[derive(Clone, Debug, Hash)]
pub enum Picture {
    Portrait(Portrait),
    Icon(Icon),
    Robot(Level),
}

impl Picture {
    pub fn of_player(player: &Player) -> Self {
        player.computer.map_or_else(|| Self::from(&player.portrait()), Self::Robot)
    }

    pub fn of_feature(feature: &Feature) -> Option<Self> {
        feature.picture().as_ref().map(Self::from)
    }

    pub fn of_cast(cast: &Cast) -> impl Iterator<Item = Self> {
        let faces = cast.cards().map(|(_, card)| Self::from(&card.portrait));
        faces.chain(cast.features().filter_map(|(_, feature)| Self::of_feature(feature)))
    }

    pub fn of_hunches() -> impl Iterator<Item = Self> {
        Hunch::all().filter_map(Hunch::picture).map(Self::Icon)
    }

    /// Its faces, with their names. A set's photos stay on the computer until a game is dealt.
    pub fn of_proposal(proposal: &Proposal) -> Vec<(String, Self)> {
        let Material::Set(_, cards) = &proposal.material else { return Vec::new() };
        let drawn = cards.iter().filter(|card| card.portrait.photo().is_none());
        drawn.map(|card| (card.name.clone(), Self::from(&card.portrait))).collect()
    }

    /// The faces that this player can choose from.
    pub fn to_choose(player: &Player) -> impl Iterator<Item = Self> + use<> {
        let looks = player.suggested_faces().take(FACES_ON_OFFER);
        looks.map(|look| Self::Portrait(Portrait::Drawn(look)))
    }

    pub fn address(&self) -> String {
        format!("/picture/{}", self.name())
    }

    pub fn name(&self) -> String {
        format!("{:016x}", hash(self))
    }
}

impl From<&Portrait> for Picture {
    fn from(portrait: &Portrait) -> Self {
        Self::Portrait(portrait.clone())
    }
}

impl From<&Icon> for Picture {
    fn from(icon: &Icon) -> Self {
        match icon {
            Icon::Face(portrait) => portrait.into(),
            _ => Self::Icon(icon.clone()),
        }
    }
}

/// As its address.
impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.address())
    }
}
