//! Every colour in the window.

use egui::Color32;

use crate::games::split::question::Choice;
use crate::series::player::Colour;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const FELT: Color32 = hex(0x112f36);
pub const FELT_LIT: Color32 = hex(0x1d4b52);
pub const PANEL: Color32 = hex(0x0d2329);
/// A hollow or a row inside a panel.
pub const WELL: Color32 = hex(0x143139);
pub const CONTROL: Color32 = hex(0x24535a);
pub const LINE: Color32 = hex(0x3b747c);
pub const CREAM: Color32 = hex(0xfdf6e9);
/// The one main action of a screen.
pub const GOLD: Color32 = hex(0xffc94d);
pub const SILVER: Color32 = hex(0xd3dde0);
pub const BRONZE: Color32 = hex(0xe8a877);

/// Text on felt, panels and controls.
pub const TEXT: Color32 = CREAM;
pub const SOFT: Color32 = hex(0xb3cccf);
pub const GOOD: Color32 = hex(0x86e0b8);
pub const BAD: Color32 = hex(0xffab9e);
/// Text on cream, gold, and the colours of players and answers.
pub const INK: Color32 = hex(0x2b2230);
/// Lesser text on cream.
pub const INK_SOFT: Color32 = hex(0x6b6270);

pub const FOCUS: Color32 = Color32::WHITE;
pub const SHADOW: Color32 = Color32::from_black_alpha(90);
/// Over the board of whoever is waiting.
pub const DUSK: Color32 = Color32::from_black_alpha(60);
/// Dims what is behind a dialog.
pub const VEIL: Color32 = Color32::from_black_alpha(165);

pub fn player(colour: Colour) -> Color32 {
    hex(match colour {
        Colour::Coral => 0xff9785,
        Colour::Sky => 0x74beff,
        Colour::Lime => 0xaddc62,
        Colour::Pink => 0xff9fd2,
        Colour::Amber => 0xffb066,
        Colour::Violet => 0xc7aaff,
        Colour::Mint => 0x70dbb0,
        Colour::Lemon => 0xf3e779,
        Colour::Aqua => 0x66dde6,
        Colour::Silver => 0xcdd6de,
    })
}

pub fn answer(choice: Choice) -> Color32 {
    hex(match choice {
        Choice::A => 0xff9f6b,
        Choice::B => 0x6fd3b5,
        Choice::C => 0xc3a1ff,
    })
}

/// The darker side of something solid: a button's edge, a frame's back.
pub fn shaded(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(PANEL, 0.38)
}

/// The floor of a tray in this colour.
pub fn floor(colour: Color32) -> Color32 {
    deepened(colour, 0.21)
}

/// The hollow in that floor where a frame stood, dark enough for [`TEXT`].
pub fn hollow(colour: Color32) -> Color32 {
    deepened(colour, 0.135)
}

fn deepened(colour: Color32, luminance: f32) -> Color32 {
    let light = egui::Rgba::from(colour);
    // The power deepens the hue, where dimming alone would turn it muddy.
    let [r, g, b] = [light.r(), light.g(), light.b()].map(|part| part.powf(1.8));
    let dim = luminance / (0.2126 * r + 0.7152 * g + 0.0722 * b);
    egui::Rgba::from_rgb(r * dim, g * dim, b * dim).into()
}

pub fn hovered(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, 0.1)
}

#[cfg(test)]
mod tests;
