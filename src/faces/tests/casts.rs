use std::collections::{BTreeSet, HashSet};

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::base::text;
use crate::faces::cast::Cast;
use crate::faces::look::DrawnTrait;
use crate::faces::look::fair::Answers;
use crate::faces::random::{cast, more};

/// Checks a cast by the questions that a game would offer for it.
fn assert_fair(set: &FaceSet) {
    let cast = Cast::of(set, |_| true).unwrap();
    let answers = |place| cast.features().map(|(_, f)| f.faces.contains(place)).collect();
    let faces: Vec<Vec<bool>> = cast.all().iter().map(answers).collect();
    let questions = if set.id == standard::monsters().id { 15 } else { 20 };
    assert_eq!((faces.len(), cast.features().count()), (24, questions));
    for (_, feature) in cast.features() {
        let fits = feature.faces.iter().count();
        let is_woman = feature.drawn == Some(DrawnTrait::Woman);
        assert!(if is_woman { fits == 12 } else { (3..=12).contains(&fits) }, "{feature:?}");
    }
    let mut pairs = HashSet::new();
    for (index, a) in faces.iter().enumerate() {
        for b in &faces[..index] {
            assert!(a.iter().zip(b).filter(|(a, b)| a != b).count() >= 3, "face {index}");
            pairs.insert(a.iter().zip(b).map(|(a, b)| (a & b, a | b)).collect::<Vec<_>>());
        }
    }
    assert_eq!(pairs.len(), 276);
    assert_eq!(set.faces.iter().map(|face| &face.name).collect::<HashSet<_>>().len(), 24);
    assert_eq!(set.faces.iter().map(|face| face.id).collect::<HashSet<_>>().len(), 24);
}

#[test]
fn the_built_in_casts_are_fair() {
    assert_eq!(standard::translated().each_ref(), [standard::set(), standard::monsters()]);
    for language in crate::words::Language::all() {
        language.speak(crate::words::Reach::Thread);
        standard::translated().iter().for_each(assert_fair);
    }
}

#[test]
fn every_drawn_trait_can_be_asked() {
    let asked: Vec<_> = standard::set().traits.iter().filter_map(|of| of.drawn).collect();
    assert_eq!(asked, DrawnTrait::ALL);
}

#[test]
fn every_random_cast_is_as_fair_as_the_standard_one() {
    for (seed, language) in (0..20).zip(crate::words::Language::all().iter().cycle()) {
        language.speak(crate::words::Reach::Thread);
        assert_fair(&cast(&mut StdRng::seed_from_u64(seed)));
    }
}

#[test]
fn two_casts_differ() {
    let rng = &mut StdRng::seed_from_u64(1);
    let (first, second) = (cast(rng), cast(rng));
    assert_ne!(first.id, second.id);
    assert_ne!(first.faces[0].picture, second.faces[0].picture);
}

#[test]
fn faces_that_fill_a_set_keep_it_easy_to_tell_apart() {
    let rng = &mut StdRng::seed_from_u64(2);
    let mut set = standard::set().clone();
    set.faces.extend(more(&set, 24, rng));
    let answers = |face: &Face| match &face.picture {
        Picture::Drawn(look) => Answers::of(look),
        _ => unreachable!(),
    };
    assert_eq!(set.faces.len(), 48);
    for (index, a) in set.faces.iter().enumerate() {
        assert!(set.faces[..index].iter().all(|b| answers(a).difference(answers(b)) >= 3));
    }
}

#[test]
fn names_never_repeat_even_when_they_run_out() {
    let rng = &mut StdRng::seed_from_u64(3);
    let mut set = cast(rng);
    set.faces[0].name = " ZOË".into();
    set.faces.extend(more(&set, 200, rng));
    let names: BTreeSet<_> = set.faces.iter().map(|f| text::alphabet_key(&f.name)).collect();
    assert_eq!(names.len(), 224);
}
