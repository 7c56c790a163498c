//! What nearly every widget needs.

pub use egui::{
    Align, Align2, Color32, Id, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2, pos2, vec2,
};

pub use super::button::Button;
pub use super::layout::{self, Cut};
pub use super::text::Text;
pub use super::tile::Tile;
pub use super::{access, avatar, controls, dialog, presses, top_bar};
pub use crate::ui::theme::size::{
    self, avatar_size, font_size, height, radius, space, stroke, width,
};
pub use crate::ui::theme::{colour, motion};
pub(crate) use crate::words::say;
