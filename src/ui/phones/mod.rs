//! The host's side of phones.

use crate::ui::prelude::*;

#[derive(Default)]
pub struct Phones {}

/// `--phones`.
pub fn start(_app: &mut App, _address: std::net::SocketAddr) {}

/// Called every frame, over whichever screen is showing.
pub fn ui(_ui: &mut Ui, _app: &mut App) {}

/// One small button in a top bar's row, which opens the host's panel.
pub fn button(_ui: &mut Ui, _app: &mut App) {}
