//! Sizes in points, and how many pixels a point is.

use egui::{Vec2, vec2};

use crate::store::settings::TextSize;

pub const HERO: f32 = 56.0;
pub const TITLE: f32 = 38.0;
/// 40 pixels on a 1920 x 1080 screen: the least for what a whole room must read.
pub const SOFA: f32 = 30.0;
pub const HEADING: f32 = 26.0;
pub const LEAD: f32 = 19.0;
pub const BODY: f32 = 16.0;
pub const SMALL: f32 = 14.0;
pub const CAPTION: f32 = 12.0;

/// Between things that belong together, such as a title and its note.
pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 10.0;
/// Inside a panel, and between panels.
pub const PAD: f32 = 16.0;
/// Between the window's edge and its contents.
pub const MARGIN: f32 = 20.0;
pub const BUTTON: f32 = 46.0;
pub const CHIP: f32 = 36.0;
pub const TOP_BAR: f32 = 62.0;
pub const ROUND_PANEL: f32 = 18.0;
pub const ROUND_BUTTON: f32 = 12.0;
pub const ROUND_SMALL: f32 = 8.0;
/// The line round something that is chosen or picked out.
pub const EDGE: f32 = 2.5;

/// Widths: a column beside the main thing, a dialog that asks, one with a form, and a whole page.
pub const SIDEBAR: f32 = 340.0;
pub const NARROW: f32 = 480.0;
pub const WIDE: f32 = 700.0;
pub const PAGE: f32 = 1240.0;

/// The window that the screens are designed for, where a point is a pixel.
pub const USUAL_WINDOW: Vec2 = vec2(1280.0, 800.0);
pub const SMALLEST_WINDOW: Vec2 = vec2(900.0, 600.0);
/// Every screen must fit in this many points.
pub const LEAST_ROOM: Vec2 = vec2(960.0, 640.0);

/// Everything grows with the window. Larger text takes up the room that there is to spare.
pub fn zoom(window: Vec2, text: TextSize) -> f32 {
    let most = (window / LEAST_ROOM).min_elem();
    let usual = (window / USUAL_WINDOW).min_elem().max(0.85).min(most);
    let zoom = match text {
        TextSize::Normal => usual,
        TextSize::Large => (usual + most) / 2.0,
        TextSize::Largest => most,
    };
    // In steps, so that dragging a corner does not draw the fonts afresh for every pixel.
    ((zoom * 40.0 + 0.01).floor() / 40.0).max(0.25)
}
