//! The window: its theme, widgets and screens.

mod app;
mod coach;
mod face_maker;
mod files;
mod kept;
mod launch;
mod notices;
mod phones;
mod pictures;
mod print_dialog;
mod screens;
mod shelf;
mod shell;
mod sound;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

pub use launch::main;
pub use shell::{Options, Shell};
#[cfg(feature = "test-support")]
pub use task::Work;

/// What nearly every screen needs.
mod prelude {
    pub use egui::{
        Align, Align2, Color32, Id, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2, pos2, vec2,
    };

    pub use super::app::{App, Screen};
    pub use super::theme::{colour, motion, size};
    pub use super::widgets::button::Button;
    pub use super::widgets::layout::{self, Cut};
    pub use super::widgets::text::Text;
    pub use super::widgets::{access, avatar, controls, dialog, top_bar};
}
