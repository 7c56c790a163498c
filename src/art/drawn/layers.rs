//! Which parts make a face, from the back to the front.

use super::parts::Piece;
use crate::faces::look::{Age, Glasses, Hair, Hat, Look, Moustache, Person};

/// Every hat covers the top edge of this clip, so hair never pokes through one.
const UNDER_HAT: &str = r#"<clipPath id="under-hat"><path d="M0 57H200V210H0Z"/></clipPath>"#;

pub fn stack(look: &Look) -> String {
    let (young_head, young_body) = match look.age {
        Age::Young => ("translate(4 10) scale(.96)", "matrix(.88 0 0 1 12 2)"),
        Age::Grown | Age::Old => ("", ""),
    };
    [
        UNDER_HAT,
        Piece::named("backdrop").svg(),
        &moved(young_head, &hair(look, "back")),
        &moved(young_body, Piece::of("top", look.top).svg()),
        &moved(young_head, &[head(look), features(look), hat(look)].concat()),
    ]
    .concat()
}

fn head(look: &Look) -> String {
    let ears_show = !matches!(look.hair, Hair::Bob | Hair::Long | Hair::Ringlets);
    [
        Piece::of("over", look.hair).svg(),
        Piece::named("ears").when(ears_show).svg(),
        Piece::of("head", look.head).svg(),
        Piece::named("wrinkles").when(look.age == Age::Old).svg(),
        Piece::named("rosy-cheeks").when(look.rosy_cheeks).svg(),
        Piece::named("freckles").when(look.freckles).svg(),
        Piece::of("beard", look.beard).svg(),
        &hair(look, "front"),
    ]
    .concat()
}

/// Drawn over the hair, so that no style can hide a trait.
fn features(look: &Look) -> String {
    let woman = look.person == Person::Woman;
    // Finer lines behind a frame leave the colour of the eyes plain.
    let eye_part = |id: &str| match look.glasses {
        Glasses::No => Piece::named(id),
        _ => Piece::named(&format!("{id}-behind-glasses")),
    };
    let mouth = Piece::of(if woman { "lips" } else { "mouth" }, look.mouth);
    let lowered = if look.moustache == Moustache::No { "" } else { "translate(0 3)" };
    [
        Piece::of("lenses", look.glasses).svg(),
        eye_part("eyes").svg(),
        eye_part("lashes").when(woman).svg(),
        Piece::of("brows", look.brows).svg(),
        &moved(lowered, mouth.svg()),
        Piece::of("moustache", look.moustache).svg(),
        Piece::of("glasses", look.glasses).svg(),
        Piece::of("nose", look.nose).svg(),
        Piece::of("earrings", look.earrings).svg(),
    ]
    .concat()
}

fn hair(look: &Look, layer: &str) -> String {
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

fn moved(transform: &str, svg: &str) -> String {
    match transform {
        "" => svg.to_owned(),
        _ => format!(r#"<g transform="{transform}">{svg}</g>"#),
    }
}
