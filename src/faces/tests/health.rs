use super::*;
use crate::faces::health::{Fault, findings};

#[test]
fn the_standard_set_is_healthy() {
    assert_eq!(findings(crate::faces::standard::set(), |_| true), []);
}

#[test]
fn every_fault_is_listed_at_once() {
    let mut set = FaceSet::empty("Us", &mut rand::rng());
    set.faces = ["Anna", " anna ", "IMG 2041", "Bo"].map(photo_face).into();
    set.faces[3].picture = Picture::Photo(Photo::from(PhotoId(9)));
    set.traits = ["cat", "no cat", "wings", "legs", "car"].map(|x| own_trait(x, &[])).into();
    set.set_finished("car", false);
    for (position, id) in set.faces.clone().iter().map(|face| face.id).enumerate() {
        set.toggle_tag(id, if position < 2 { "cat" } else { "no cat" }, &Tag::Yes);
        set.toggle_tag(id, "legs", &Tag::Yes);
    }
    let found = findings(&set, |photo| photo == PhotoId(9));
    assert_eq!(
        found.iter().map(|finding| finding.words.as_str()).collect::<Vec<_>>(),
        [
            "A game needs 2 more faces.",
            "1 face needs a name.",
            "2 faces are called Anna.",
            "The picture of Bo is missing.",
            "Finish tagging “car”.",
            "“no cat” tells no more than “cat”.",
            "Nobody has “wings”.",
            "Everybody has “legs”.",
            "No trait tells Anna and  anna  apart.",
            "No trait tells IMG 2041 and Bo apart.",
        ]
    );
    assert_eq!(found[3].fault, Fault::NoPicture(set.faces[3].id));
}
