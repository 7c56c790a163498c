//! Random casts that are as fair as the standard one.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IteratorRandom;

use super::look::fair::{Answers, FairCast, LEAST_DIFFERENCE};
use super::look::{Look, Person};
use super::set::{Face, FaceSet, Picture, SetId};
use super::standard;
use crate::base::text;

const CAST_SIZE: usize = 24;
/// A question that fits fewer faces is hardly worth a turn.
const YESES: RangeInclusive<usize> = 3..=CAST_SIZE / 2;
/// How often to look for a face that fits before settling or starting again.
const TRIES: usize = 50;

const WOMEN: &str = "Abby Amara Anika Asha Bea Bella Bina Carla Celia Cora Daisy Dina Dora Elsa \
    Esme Eva Farah Fern Flora Greta Gwen Hana Hazel Heidi Ida Iris Ivy Jade Josie June Kaya Kira \
    Lena Lila Lucia Mabel Mina Molly Nadia Nell Nora Olive Opal Petra Pia Polly Rina Rita Ruby \
    Sana Sofia Suki Tara Thea Una Viola Wanda Wilma Yuki Zara Zoe";
const MEN: &str = "Abel Amir Arlo Axel Basil Boris Caleb Cyril Diego Duncan Eli Emil Enzo Ezra \
    Felix Fred Gus Hank Hassan Hiro Idris Igor Ivan Jasper Juan Jude Karl Kenji Kofi Lars Luca \
    Marco Milo Monty Ned Nigel Noah Omar Oscar Otto Pedro Percy Ralph Ravi Rufus Seth Stan Sven \
    Tariq Theo Toby Ugo Vince Wilf Xavier Yusuf Zack";

/// A new set of 12 women and 12 men, with the standard cast's traits and its guarantees.
pub fn cast(rng: &mut impl Rng) -> FaceSet {
    let looks = loop {
        if let Some(looks) = try_fair_looks(rng) {
            break looks;
        }
    };
    let mut faces = named(looks, &[], rng);
    faces.sort_by(|a, b| a.name.cmp(&b.name));
    let standard = standard::set().clone();
    FaceSet { id: SetId::random(rng), name: "A new cast".into(), faces, ..standard }
}

/// `count` drawn faces to add to `set`, with unused names and unlike its other drawn faces.
pub fn more(set: &FaceSet, count: usize, rng: &mut impl Rng) -> Vec<Face> {
    let drawn = set.faces.iter().filter_map(|face| match &face.picture {
        Picture::Drawn(look) => Some(look),
        Picture::Photo(_) => None,
    });
    let mut others: Vec<_> = drawn.map(Answers::of).collect();
    let mut looks = Vec::new();
    for person in people().skip(set.faces.len() % 2).take(count) {
        let mut look = Look::random(person, rng);
        for _ in 0..TRIES {
            let answers = Answers::of(&look);
            if others.iter().all(|other| other.difference(answers) >= LEAST_DIFFERENCE) {
                break;
            }
            look = Look::random(person, rng);
        }
        others.push(Answers::of(&look));
        looks.push(look);
    }
    named(looks, &set.faces, rng)
}

fn people() -> impl Iterator<Item = Person> {
    [Person::Woman, Person::Man].into_iter().cycle()
}

fn try_fair_looks(rng: &mut impl Rng) -> Option<Vec<Look>> {
    let mut cast = FairCast::default();
    let admit = |person| (0..TRIES).map(|_| Look::random(person, rng)).find(|l| cast.admit(l));
    let looks = people().take(CAST_SIZE).map(admit).collect::<Option<_>>()?;
    cast.yeses().all(|yeses| YESES.contains(&yeses)).then_some(looks)
}

fn named(looks: Vec<Look>, beside: &[Face], rng: &mut impl Rng) -> Vec<Face> {
    let mut taken: BTreeSet<_> = beside.iter().map(|face| text::alphabet_key(&face.name)).collect();
    let face = |look: Look| {
        let name = unused_name(look.person, &taken, rng);
        taken.insert(text::alphabet_key(&name));
        Face::new(name, Picture::Drawn(look), rng)
    };
    looks.into_iter().map(face).collect()
}

/// Once the names run out they come round again with a number.
fn unused_name(person: Person, taken: &BTreeSet<String>, rng: &mut impl Rng) -> String {
    let names = if person == Person::Woman { WOMEN } else { MEN };
    let in_round = |round: usize| {
        let number = if round == 1 { String::new() } else { format!(" {round}") };
        let numbered = names.split(' ').map(|name| format!("{name}{number}"));
        numbered.filter(|name| !taken.contains(&name.to_lowercase())).choose(rng)
    };
    (1..).find_map(in_round).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn every_random_cast_is_as_fair_as_the_standard_one() {
        for seed in 0..20 {
            standard::tests::assert_fair(&cast(&mut StdRng::seed_from_u64(seed)));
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
            Picture::Photo(_) => unreachable!(),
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
}
