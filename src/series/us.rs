//! "Us": the players' own faces, as a set.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::player::Player;
use crate::base::hash::rng_for;
use crate::faces::photo::Photo;
use crate::faces::set::{Face, FaceSet, MAX_FACES, Picture, SetId};
use crate::faces::{random, standard};
use crate::words::say;

/// Drawn faces bring it up to this many. With more of them, the players would be lost in the crowd.
const ENOUGH: usize = 12;

/// The same for the same players. They all fit on a board of `size` unless they outnumber it.
pub fn set(players: &[Player], size: usize) -> FaceSet {
    let (name, standard) = (say!(sets_us).into(), standard::set().clone());
    let mut set = FaceSet { id: SetId::US, name, faces: Vec::new(), ..standard };
    for player in players.iter().filter(|player| player.is_human()).take(MAX_FACES) {
        let photo = player.photo.map(|card| Picture::Photo(Photo { card, cut_from: None }));
        // So that a face that was picked stays picked when others come and go.
        let rng = &mut rng_for(player.id);
        let picture = photo.unwrap_or(Picture::Drawn(player.face));
        set.faces.push(Face::new(player.name.clone(), picture, rng));
    }
    // Nobody has said who in a photo wears what.
    if set.photos().next().is_some() {
        set.traits.clear();
    }
    // Its fan shows the players, and not those who make up the number.
    set.cover.faces = set.faces.iter().map(|face| face.id).collect();
    let lacking = size.min(ENOUGH).saturating_sub(set.faces.len());
    set.faces.extend(random::more(&set, lacking, &mut StdRng::seed_from_u64(0)));
    set
}
