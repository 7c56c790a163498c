//! Which parts make a monster, from the back to the front, and their colours.

use super::parts::{Piece, moved};
use crate::faces::monster::{Body, EyeCount, Gaze, Hide, Lean, Monster};

const MIRROR: &str = "scale(-1 1)";

pub fn stack(monster: &Monster) -> String {
    // A little smaller, so that wings and feet stay in the picture.
    let lean = match monster.lean {
        Lean::No => "scale(1)",
        Lean::Left => "rotate(-4 100 100) translate(3 4) scale(.97)",
        Lean::Right => "rotate(4 100 100) translate(3 4) scale(.97)",
    };
    let figure = moved(lean, &[limbs(monster), body(monster), face(monster)].concat());
    [Piece::named("backdrop").svg(), Piece::named("monster-shadow").svg(), &figure].concat()
}

pub fn colours(monster: &Monster) -> Vec<(&'static str, &'static str)> {
    let names = ["hide", "hide-shade", "hide-light", "hide-line", "spot", "monster-iris"];
    let values = match monster.hide {
        Hide::Green => ["#62c443", "#47a535", "#b5e88f", "#2f7d27", "#134a1d", "#b5651d"],
        Hide::Blue => ["#3da0f5", "#2a80d8", "#a9d9ff", "#1c5cab", "#102a6e", "#e08a1e"],
        Hide::Purple => ["#ab70e6", "#9055cf", "#d7b8f7", "#622f9c", "#371266", "#25ad8b"],
        Hide::Orange => ["#ff9c26", "#ec7f12", "#ffd08a", "#b85a08", "#702c05", "#2b8ff0"],
        Hide::Red => ["#f04343", "#d02c34", "#fb8f85", "#8f1622", "#560a1a", "#25ad8b"],
    };
    // Yellow would vanish against orange.
    let tie = if monster.hide == Hide::Orange { "#21c7d6" } else { "#ffd93b" };
    names.into_iter().zip(values).chain([("tie", tie)]).collect()
}

/// Drawn behind the body, which hides the joints.
fn limbs(monster: &Monster) -> String {
    let [horn, ear, shoulder] = joints(monster.body);
    let (left, right) = monster.arms;
    let pair = |joint, piece| sides(joint, piece, piece);
    [
        pair((48, 104), Piece::named("monster-wing").when(monster.wings)).as_str(),
        Piece::of("monster-legs", monster.legs).svg(),
        &sides(shoulder, Piece::of("monster-arm", left), Piece::of("monster-arm", right)),
        &pair(ear, Piece::of("monster-ear", monster.ears)),
        &pair(horn, Piece::of("monster-horn", monster.horns)),
        Piece::of("monster-stalks", monster.eyes).when(monster.body == Body::Snail).svg(),
    ]
    .concat()
}

fn body(monster: &Monster) -> String {
    let [.., tie] = heights(monster.body);
    let coat = if monster.furry { "monster-furry" } else { "monster-smooth" };
    let outline = Piece::of(coat, monster.body).svg();
    [
        format!(r#"<clipPath id="body">{outline}</clipPath>"#).as_str(),
        r#"<g clip-path="url(#body)">"#,
        &format!(r#"<g fill="var(--hide-shade)" stroke="none">{outline}</g>"#),
        &format!(
            r#"<g fill="var(--hide)" stroke="none">{}</g>"#,
            moved("translate(-8 -5)", outline)
        ),
        &centred(tie - 10, Piece::named("monster-tummy").when(monster.tummy).svg()),
        Piece::of("monster-tufts", monster.body).when(monster.furry && !monster.spots).svg(),
        Piece::of("monster-spots", monster.body).when(monster.spots).svg(),
        "</g>",
        outline,
    ]
    .concat()
}

fn face(monster: &Monster) -> String {
    let [crown, eyes, mouth, tie] = heights(monster.body);
    let each_eye: String = eye_places(monster).iter().map(|&place| eye(monster, place)).collect();
    [
        centred(crown, Piece::of("monster-hat", monster.hat).svg()),
        centred(eyes, &each_eye),
        centred(tie, Piece::named("monster-bow-tie").when(monster.bow_tie).svg()),
        centred(mouth, Piece::of("monster-mouth", monster.mouth).svg()),
        centred(mouth, Piece::of("monster-tongue", monster.mouth).when(monster.tongue).svg()),
        centred(mouth, Piece::of("monster-fangs", monster.mouth).when(monster.fangs).svg()),
    ]
    .concat()
}

fn eye(monster: &Monster, (x, y, scale): (i32, i32, f32)) -> String {
    let side = if x < 0 { MIRROR } else { "scale(1)" };
    let gaze = match monster.gaze {
        Gaze::Crossed if x == 0 => Piece::of("monster-gaze", Gaze::Ahead).svg().to_owned(),
        Gaze::Crossed => moved(side, Piece::of("monster-gaze", Gaze::Crossed).svg()),
        gaze => Piece::of("monster-gaze", gaze).svg().to_owned(),
    };
    let mood = if x == 0 { "monster-middle-mood" } else { "monster-mood" };
    let mood = moved(side, Piece::of(mood, monster.mood).svg());
    let white = Piece::named("monster-eye").svg();
    // Large and small eyes keep the same outline.
    let lined = format!(r#"<g stroke-width="{}">{white}{gaze}{mood}</g>"#, 2.8 / scale);
    moved(&format!("translate({x} {y}) scale({scale})"), &lined)
}

/// Each eye's offset and scale.
fn eye_places(monster: &Monster) -> &'static [(i32, i32, f32)] {
    let stalks = monster.body == Body::Snail;
    match monster.eyes {
        EyeCount::One => &[(0, 0, 1.3)],
        EyeCount::Two if stalks => &[(-26, 0, 0.95), (26, 5, 0.95)],
        EyeCount::Two if monster.odd_eyes => &[(-19, -1, 1.1), (22, 4, 0.8)],
        EyeCount::Two => &[(-21, 0, 0.95), (21, 0, 0.95)],
        EyeCount::Three if stalks => &[(-41, 9, 0.78), (41, 9, 0.78), (0, -7, 0.85)],
        // Large and alike, so that they are easy to count.
        EyeCount::Three => &[(-33, 6, 0.84), (33, 6, 0.84), (0, -9, 0.86)],
    }
}

/// How far down the crown, the eyes, the mouth and the bow tie are.
fn heights(body: Body) -> [i32; 4] {
    match body {
        Body::Egg => [30, 74, 108, 160],
        Body::Pear => [32, 70, 106, 158],
        Body::Box => [40, 75, 109, 160],
        Body::Ball => [40, 76, 109, 161],
        Body::Bighead => [36, 75, 107, 157],
        Body::Tall => [30, 68, 103, 154],
        Body::Squid => [30, 72, 106, 158],
        Body::Jelly => [40, 80, 115, 167],
        Body::Snail => [76, 38, 106, 159],
        Body::Frog => [58, 58, 102, 156],
        Body::Wedge => [42, 76, 108, 159],
        Body::Jowls => [32, 70, 108, 161],
    }
}

/// Where a horn, an ear and an arm meet the outline: out from the middle, and down.
fn joints(body: Body) -> [(i32, i32); 3] {
    match body {
        Body::Egg => [(24, 39), (47, 70), (57, 126)],
        Body::Pear => [(25, 38), (41, 62), (59, 122)],
        Body::Box => [(34, 41), (54, 74), (54, 126)],
        Body::Ball => [(32, 49), (50, 66), (58, 122)],
        Body::Bighead => [(35, 44), (52, 58), (36, 147)],
        Body::Tall => [(24, 35), (41, 60), (40, 126)],
        Body::Squid => [(31, 37), (54, 64), (48, 126)],
        Body::Jelly => [(25, 47), (45, 76), (52, 130)],
        Body::Snail => [(43, 92), (52, 104), (58, 134)],
        Body::Frog => [(48, 76), (60, 98), (58, 134)],
        Body::Wedge => [(42, 44), (61, 76), (53, 120)],
        Body::Jowls => [(23, 37), (40, 58), (41, 150)],
    }
}

fn sides((out, down): (i32, i32), left: Piece, right: Piece) -> String {
    let joined = |piece: Piece| moved(&format!("translate({out} {down})"), piece.svg());
    centred(0, &[moved(MIRROR, &joined(left)), joined(right)].concat())
}

fn centred(down: i32, svg: &str) -> String {
    moved(&format!("translate(100 {down})"), svg)
}
