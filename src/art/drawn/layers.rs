//! Which parts make a face, from the back to the front.

use super::parts::{Piece, moved};
use crate::faces::look::{Age, Glasses, Hair, Hat, Look, Moustache, Person};

/// Every hat covers the top edge of this clip, so hair never pokes through one.
const UNDER_HAT: &str = r#"<clipPath id="under-hat"><path d="M0 57H200V210H0Z"/></clipPath>"#;

/// How an age moves each part from where a grown-up has it, as SVG transforms.
#[derive(Default)]
struct Build {
    body: &'static str,
    /// Carries all of the parts below with it.
    head: &'static str,
    ears: &'static str,
    brows: &'static str,
    eyes: &'static str,
    cheeks: &'static str,
    nose: &'static str,
    mouth: &'static str,
    jaw: &'static str,
}

impl Build {
    fn of(age: Age) -> Self {
        match age {
            // The crown keeps its shape, so hair and hats fit. The features sit low beneath it.
            Age::Child => Self {
                body: "matrix(.7 0 0 .85 30 29)",
                head: "translate(10 27) scale(.9)",
                ears: "translate(0 5)",
                brows: "translate(8 13) scale(.92)",
                eyes: "translate(-3 5) scale(1.03)",
                cheeks: "matrix(.96 0 0 .85 4 24)",
                nose: "matrix(.76 0 0 .66 24 44)",
                mouth: "translate(26 33) scale(.74)",
                jaw: "matrix(1 0 0 .87 0 13)",
            },
            Age::Young => Self {
                body: "matrix(.88 0 0 1 12 2)",
                head: "translate(4 10) scale(.96)",
                ..Self::default()
            },
            Age::Grown | Age::Old => Self::default(),
        }
    }
}

pub fn stack(look: &Look) -> String {
    let build = Build::of(look.age);
    [
        UNDER_HAT,
        Piece::named("backdrop").svg(),
        &moved(build.head, &hair(look, "back")),
        &moved(build.body, Piece::of("top", look.top).svg()),
        &moved(build.head, &[head(look, &build), features(look, &build), hat(look)].concat()),
    ]
    .concat()
}

fn head(look: &Look, build: &Build) -> String {
    let covered = look.hat.covers_hair();
    let over = if covered { Piece::of("over", look.hat) } else { Piece::of("over", look.hair) };
    let hair_hides_ears = !covered && matches!(look.hair, Hair::Bob | Hair::Long | Hair::Ringlets);
    let ears = Piece::named("ears").when(!hair_hides_ears && !look.hat.covers_ears());
    let aid = Piece::named("hearing-aid").when(look.hearing_aid && !look.hat.covers_ears());
    [
        over.svg(),
        &moved(build.ears, ears.svg()),
        Piece::of(if look.age == Age::Child { "child-head" } else { "head" }, look.head).svg(),
        Piece::named("wrinkles").when(look.age == Age::Old).svg(),
        &moved(build.jaw, Piece::of("stubble", look.head).when(look.stubble).svg()),
        &moved(build.cheeks, Piece::named("rosy-cheeks").when(look.rosy_cheeks).svg()),
        &moved(build.cheeks, Piece::named("freckles").when(look.freckles).svg()),
        &moved(build.jaw, Piece::of("beard", look.beard).svg()),
        &hair(look, "front"),
        &moved(build.ears, aid.svg()),
    ]
    .concat()
}

/// Drawn over the hair, so that no style can hide a trait.
fn features(look: &Look, build: &Build) -> String {
    let woman = look.person == Person::Woman;
    // Finer lines behind a frame leave the colour of the eyes plain.
    let eye_part = |id: &str| match look.glasses {
        Glasses::No => Piece::named(id),
        _ => Piece::named(&format!("{id}-behind-glasses")),
    };
    let lashes = eye_part(if look.age == Age::Child { "child-lashes" } else { "lashes" });
    let eyes = [Piece::of("lenses", look.glasses), eye_part("eyes"), lashes.when(woman)];
    let earrings = Piece::of("earrings", look.earrings).when(!look.hat.covers_ears());
    [
        moved(build.eyes, &eyes.map(Piece::svg).concat()),
        moved(build.brows, Piece::of("brows", look.brows).svg()),
        moved(build.mouth, &mouth(look)),
        moved(build.mouth, Piece::of("moustache", look.moustache).svg()),
        moved(build.eyes, Piece::of("glasses", look.glasses).svg()),
        moved(build.nose, Piece::of("nose", look.nose).svg()),
        moved(build.ears, earrings.svg()),
    ]
    .concat()
}

fn mouth(look: &Look) -> String {
    let kinds: &[&str] = match (look.person, look.age) {
        (Person::Woman, Age::Child) => &["child-lip", "child-mouth"],
        (Person::Man, Age::Child) => &["child-mouth"],
        (Person::Woman, _) => &["lips"],
        (Person::Man, _) => &["mouth"],
    };
    let svg: String = kinds.iter().map(|kind| Piece::of(kind, look.mouth).svg()).collect();
    moved(if look.moustache == Moustache::No { "" } else { "translate(0 3)" }, &svg)
}

/// Headwear that covers the hair is drawn in its place.
fn hair(look: &Look, layer: &str) -> String {
    if look.hat.covers_hair() {
        return Piece::of(layer, look.hat).svg().to_owned();
    }
    let loose = Piece::of(layer, look.hair);
    if look.hat == Hat::No || look.hair == Hair::Bald {
        return loose.svg().to_owned();
    }
    let style = match look.hair {
        Hair::Spiky | Hair::Quiff => Hair::Short,
        other => other,
    };
    let flattened = Piece::of(&format!("hatted-{layer}"), style).or(loose);
    format!(r#"<g clip-path="url(#under-hat)">{}</g>"#, flattened.svg())
}

/// A hat perches on a bald head, or nobody could tell that it is bald.
fn hat(look: &Look) -> String {
    let perched = "translate(74 -8) rotate(24) scale(.62)";
    moved(if look.hair == Hair::Bald { perched } else { "" }, Piece::of("hat", look.hat).svg())
}
