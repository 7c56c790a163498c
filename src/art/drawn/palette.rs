//! The colours and line widths that a face gives to its parts.

use crate::faces::look::{Age, Backdrop, Cloth, Eyes, Frames, HairColour, Look, Person, Skin};
use crate::faces::monster::Monster;

pub const INK: &str = "#2b2230";

pub struct Palette(Vec<(&'static str, &'static str)>);

impl Palette {
    pub fn of(look: &Look) -> Self {
        let brows = match (look.person, look.age) {
            (Person::Woman, Age::Child) => ["2.6", "0"],
            (Person::Man, Age::Child) => ["5", "2.2"],
            (Person::Woman, _) => ["3.4", "0"],
            (Person::Man, _) => ["7.5", "4"],
        };
        // Gold would vanish against yellow hair.
        let on_yellow = look.hair_colour == HairColour::Yellow && !look.hat.covers_hair();
        let jewel = if on_yellow { "#21c7d6" } else { "#ffd23f" };
        let is_dark = matches!(look.skin, Skin::Brown | Skin::Dark);
        let mut values = vec![
            ("iris", iris(look.eyes)),
            ("backdrop", backdrop(look.backdrop)),
            ("frame", frame(look.frames)),
            ("frame-edge", if look.frames == Frames::Black { "4.4" } else { "5.8" }),
            ("jewel", jewel),
            ("stubble", if is_dark { "#0d0608" } else { INK }),
        ];
        let on_skin = ["skin", "skin-shade", "skin-line", "nose", "blush", "freckle", "lips"];
        values.extend(on_skin.into_iter().zip(skin(look.skin)));
        let in_hair = ["hair", "hair-shade", "strand", "shine"];
        values.extend(in_hair.into_iter().zip(hair(look.hair_colour)));
        values.extend(["top", "top-shade"].into_iter().zip(cloth(look.top_colour)));
        values.extend(["hat", "hat-shade"].into_iter().zip(cloth(look.hat_colour)));
        values.extend(["brow-edge", "brow-core"].into_iter().zip(brows));
        Self(values)
    }

    pub fn of_monster(monster: &Monster) -> Self {
        Self(vec![("backdrop", backdrop(monster.backdrop))]).with(monster)
    }

    pub fn with(mut self, monster: &Monster) -> Self {
        self.0.extend(super::monster::colours(monster));
        self
    }

    /// Puts a value in the place of each `var(--name)`, which few SVG readers know.
    pub fn paint(&self, svg: &str) -> String {
        let mut pieces = svg.split("var(--");
        let mut painted = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once(')')) {
            let value = self.0.iter().find(|(known, _)| *known == name);
            debug_assert!(value.is_some(), "the palette has no {name}");
            painted.extend([value.map_or(INK, |(_, value)| value), rest]);
        }
        painted
    }
}

/// Each tone has its own blush and freckles, so that they show on all of them.
fn skin(choice: Skin) -> [&'static str; 7] {
    match choice {
        Skin::Pale => ["#fde2cc", "#f0bf9f", "#d99a78", "#f8b99c", "#f9748c", "#a9541f", "#d93a56"],
        Skin::Fair => ["#f6cba3", "#e4a97c", "#c98758", "#efa783", "#f5687c", "#9a4a1b", "#d1344f"],
        Skin::Tan => ["#e0a977", "#c98c58", "#a86a3a", "#d98c62", "#ee5a68", "#7c3812", "#c22b47"],
        Skin::Bronze => {
            ["#c08352", "#a3663a", "#80492a", "#b96c45", "#e84f62", "#55240c", "#a91f3c"]
        }
        Skin::Brown => {
            ["#9e6640", "#804d2d", "#5e341d", "#a85c3c", "#e04c63", "#38170a", "#8f1d38"]
        }
        Skin::Dark => ["#7c4c30", "#623921", "#43240f", "#935236", "#d94a63", "#1f0c05", "#701430"],
    }
}

fn hair(choice: HairColour) -> [&'static str; 4] {
    match choice {
        HairColour::Black => ["#2a2733", "#1b1921", "#5d5970", "#5d5970"],
        HairColour::Brown => ["#784621", "#573015", "#4a2810", "#a06a3a"],
        HairColour::Red => ["#ea561c", "#bf3d10", "#a8330b", "#f98a4d"],
        HairColour::Yellow => ["#fad23f", "#dba921", "#c8931a", "#fff0a0"],
        HairColour::Grey => ["#96989f", "#75777f", "#5f616a", "#c4c6cc"],
        HairColour::White => ["#f8f7f5", "#d5d2da", "#b4b0be", "#ffffff"],
    }
}

fn iris(choice: Eyes) -> &'static str {
    match choice {
        Eyes::Brown => "#9a5419",
        Eyes::Blue => "#2b8ff0",
        Eyes::Green => "#25ad4b",
    }
}

fn cloth(choice: Cloth) -> [&'static str; 2] {
    match choice {
        Cloth::Blue => ["#2f8fc7", "#23709e"],
        Cloth::Navy => ["#3d5a8a", "#2c4268"],
        Cloth::Teal => ["#27a396", "#1b7f75"],
        Cloth::Green => ["#6aa84a", "#4f8535"],
        Cloth::Orange => ["#f5a13c", "#d47f1c"],
        Cloth::Red => ["#d9475a", "#ad3144"],
        Cloth::Pink => ["#f283ad", "#d25f8d"],
        Cloth::Purple => ["#9163b8", "#704695"],
    }
}

fn frame(choice: Frames) -> &'static str {
    match choice {
        Frames::Black => "#2b2230",
        Frames::Red => "#ff4b4b",
        Frames::Purple => "#b06cf0",
        Frames::Gold => "#ffcf3f",
    }
}

fn backdrop(choice: Backdrop) -> &'static str {
    match choice {
        Backdrop::Sky => "#c8e5f4",
        Backdrop::Peach => "#fbdfbb",
        Backdrop::Mint => "#d2ecce",
        Backdrop::Rose => "#f8d2db",
        Backdrop::Lilac => "#dfd7f6",
        Backdrop::Lemon => "#fcefb0",
    }
}
