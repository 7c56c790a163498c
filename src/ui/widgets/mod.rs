//! The parts that screens are made of.

pub mod access;
pub mod answers;
pub mod avatar;
pub mod bidi;
pub mod button;
pub mod card;
pub mod confetti;
pub mod controls;
pub mod dialog;
pub mod face_grid;
pub mod files;
pub mod layout;
pub mod list;
pub mod poll_cards;
pub mod poll_panel;
pub mod presses;
pub mod rename;
pub mod reveal;
pub mod score_keeper;
pub mod scoreboard;
pub mod signs;
pub mod slider;
pub mod text;
pub mod top_bar;
pub mod tray;
pub mod two_lines;

/// What nearly every widget needs.
pub mod prelude {
    pub use egui::{
        Align, Align2, Color32, Id, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2, pos2, vec2,
    };

    pub use super::button::Button;
    pub use super::layout::{self, Cut};
    pub use super::text::Text;
    pub use super::{access, avatar, controls, dialog, presses, top_bar};
    pub use crate::ui::theme::size::{
        self, avatar_size, font_size, height, radius, space, stroke, width,
    };
    pub use crate::ui::theme::{colour, motion};
    pub(crate) use crate::words::say;
}
