//! What is wrong with a set, all at once.

use std::collections::BTreeMap;

use super::mask::MIN_BOARD;
use super::naming;
use super::photo::PhotoId;
use super::set::{Face, FaceId, FaceSet};
use super::traits::{Tag, Trait};
use crate::base::text;
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub fault: Fault,
    /// A sentence for the set's owner.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooFew,
    NoName(Vec<FaceId>),
    SameName(Vec<FaceId>),
    NoPicture(FaceId),
    /// Holds the name of the first such trait.
    Unfinished(String),
    Useless(String),
    Twins(Vec<FaceId>),
}

/// The most pressing first.
pub fn findings(set: &FaceSet, is_lost: impl Fn(PhotoId) -> bool) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut note = |fault, words| found.push(Finding { fault, words });
    let ids = |faces: &[&Face]| faces.iter().map(|face| face.id).collect::<Vec<_>>();
    if set.faces.len() < MIN_BOARD {
        let lacking = text::count(MIN_BOARD - set.faces.len(), "more face");
        note(Fault::TooFew, format!("A game needs {lacking}."));
    }
    let (unnamed, named): (Vec<_>, Vec<_>) =
        set.faces.iter().partition(|face| naming::is_missing(&face.name));
    match unnamed.len() {
        0 => {}
        1 => note(Fault::NoName(ids(&unnamed)), "1 face needs a name.".into()),
        count => note(Fault::NoName(ids(&unnamed)), format!("{count} faces need a name.")),
    }
    for group in alike(named, |face| text::name_key(&face.name)) {
        let words = format!("{} faces are called {}.", group.len(), group[0].name);
        note(Fault::SameName(ids(&group)), words);
    }
    for face in &set.faces {
        if face.photo().is_some_and(|photo| is_lost(photo.card)) {
            let words = format!("The picture of {} is missing.", called(face));
            note(Fault::NoPicture(face.id), words);
        }
    }
    let (finished, unfinished): (Vec<_>, Vec<_>) = set.traits.iter().partition(|of| of.finished);
    if let Some(first) = unfinished.first() {
        let names = some_of(unfinished.iter().map(|of| format!("“{}”", of.name)));
        note(Fault::Unfinished(first.name.clone()), format!("Finish tagging {names}."));
    }
    let mut splits = BTreeMap::new();
    for of in finished {
        let name = &of.name;
        if set.faces.len() > 1 {
            let split = split(set, of);
            let words = match splits.get(&split) {
                _ if split.iter().all(|&group| group == 0) => match set.faces[0].tag(of) {
                    None => format!("Nobody has “{name}”."),
                    Some(tag) => format!("Everybody has “{}”.", tag.describe(name)),
                },
                Some(other) => format!("“{name}” tells no more than “{other}”."),
                None => {
                    splits.insert(split, name);
                    continue;
                }
            };
            note(Fault::Useless(name.clone()), words);
        }
    }
    // A set without traits is played by names and pointing, where twins do no harm.
    if !set.traits.is_empty() {
        for group in twins(set) {
            let names = some_of(group.iter().map(|face| called(face).to_owned()));
            note(Fault::Twins(ids(&group)), format!("No trait tells {names} apart."));
        }
    }
    found
}

/// The groups of faces that no trait tells apart.
pub fn twins(set: &FaceSet) -> Vec<Vec<&Face>> {
    alike(&set.faces, |face| set.traits.iter().map(|of| face.tag(of)).collect::<Vec<_>>())
}

/// How to speak of a face that may have no name yet.
pub fn called(face: &Face) -> &str {
    if face.name.trim().is_empty() { "an unnamed face" } else { &face.name }
}

/// "Ada and Leo", or "Ada, Leo, Mei and 9 others".
fn some_of(names: impl ExactSizeIterator<Item = String>) -> String {
    let shown = if names.len() > 4 { 3 } else { names.len() };
    let others = (shown < names.len()).then(|| format!("{} others", names.len() - shown));
    words::all_of(names.take(shown).chain(others))
}

/// Numbers each face by its group, so that two traits that sort the faces alike are equal.
fn split(set: &FaceSet, of: &Trait) -> Vec<usize> {
    let mut groups = BTreeMap::<Option<Tag>, usize>::new();
    let number = |face: &Face| {
        let next = groups.len();
        *groups.entry(face.tag(of)).or_insert(next)
    };
    set.faces.iter().map(number).collect()
}

/// The groups of two or more that share a key, in the set's order.
fn alike<'a, K: Ord>(
    faces: impl IntoIterator<Item = &'a Face>,
    key: impl Fn(&Face) -> K,
) -> Vec<Vec<&'a Face>> {
    let mut groups = BTreeMap::new();
    for (position, face) in faces.into_iter().enumerate() {
        groups.entry(key(face)).or_insert((position, Vec::new())).1.push(face);
    }
    let mut groups: Vec<_> = groups.into_values().filter(|(_, group)| group.len() > 1).collect();
    groups.sort_by_key(|(first, _)| *first);
    groups.into_iter().map(|(_, group)| group).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::faces::edit::tests::{own_trait, photo_face};
    use crate::faces::photo::Photo;
    use crate::faces::set::Picture;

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
}
