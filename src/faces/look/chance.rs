//! A believable face picked by chance.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::*;

impl Look {
    /// Leaves out the mixes that players would argue about, such as a bald head under a hat.
    pub fn random(person: Person, rng: &mut impl Rng) -> Self {
        let age = pick(&[Age::Young, Age::Young, Age::Grown, Age::Grown, Age::Old], rng);
        Self::random_aged(person, age, rng)
    }

    pub fn random_aged(person: Person, age: Age, rng: &mut impl Rng) -> Self {
        let man = person == Person::Man;
        let skin = pick(Skin::ALL, rng);
        let hair = pick(styles(person, age), rng);
        let whiskers = if man && matches!(age, Age::Grown | Age::Old) { 0.5 } else { 0.0 };
        let is_dark = matches!(skin, Skin::Brown | Skin::Dark);
        // A flowery hat would muddle the question "Is your person a woman?".
        let hats: &[Hat] = match person {
            Person::Man => &[Hat::No, Hat::Cap, Hat::Beanie, Hat::Bowler],
            Person::Woman => &[Hat::No, Hat::Cap, Hat::Beanie, Hat::Brim, Hat::Bowler],
        };
        let hat = maybe(hats, if hair == Hair::Bald { 0.0 } else { 0.28 }, rng);
        let glasses = maybe(Glasses::ALL, 0.27, rng);
        let frames = if is_dark { &[Frames::Gold] } else { Frames::ALL };
        Self {
            person,
            age,
            skin,
            head: pick(if man { Head::ALL } else { &[Head::Oval, Head::Round] }, rng),
            hair,
            hair_colour: pick(hair_colours(age, is_dark), rng),
            eyes: pick(if is_dark { &[Eyes::Brown, Eyes::Green] } else { Eyes::ALL }, rng),
            brows: pick(Brows::ALL, rng),
            nose: match rng.random_bool(0.22) {
                true => Nose::Big,
                false => pick(&[Nose::Small, Nose::Button], rng),
            },
            mouth: pick(Mouth::ALL, rng),
            rosy_cheeks: rng.random_bool(if is_dark { 0.0 } else { 0.3 }),
            freckles: rng.random_bool(if age == Age::Old { 0.0 } else { 0.25 }),
            beard: maybe(Beard::ALL, whiskers, rng),
            moustache: maybe(Moustache::ALL, whiskers, rng),
            stubble: false,
            hat,
            hat_colour: if hat == Hat::No { Cloth::default() } else { pick(Cloth::ALL, rng) },
            glasses,
            frames: if glasses == Glasses::No { Frames::default() } else { pick(frames, rng) },
            earrings: maybe(Earrings::ALL, if man { 0.0 } else { 0.45 }, rng),
            hearing_aid: false,
            top: pick(Top::ALL, rng),
            top_colour: pick(Cloth::ALL, rng),
            backdrop: pick(Backdrop::ALL, rng),
        }
    }
}

fn styles(person: Person, age: Age) -> &'static [Hair] {
    use Hair::*;
    match (person, age) {
        (Person::Woman, _) => &[Afro, Bob, Bob, Bun, Bun, Long, Long, Braids, Ringlets],
        (Person::Man, Age::Child | Age::Young) => &[Short, Spiky, Spiky, Quiff, Curly, Afro],
        (Person::Man, _) => &[Short, Short, Quiff, Curly, Bald, Bald, Bald],
    }
}

fn hair_colours(age: Age, is_dark: bool) -> &'static [HairColour] {
    use HairColour::*;
    match (age, is_dark) {
        (Age::Old, _) => &[White],
        // Brown hair is hard to see against brown skin.
        (_, true) => &[Black],
        (_, false) => &[Black, Brown, Brown, Red, Red, Yellow, Yellow],
    }
}

fn pick<T: Copy + Default>(choices: &[T], rng: &mut impl Rng) -> T {
    choices.choose(rng).copied().unwrap_or_default()
}

/// The first choice is to go without.
fn maybe<T: Copy + Default>(choices: &[T], chance: f64, rng: &mut impl Rng) -> T {
    if rng.random_bool(chance) { pick(&choices[1..], rng) } else { T::default() }
}
