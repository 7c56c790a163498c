//! The host's side of phones: switching them on, the code to scan, and who is connected.

mod guests;
mod help;
mod invitation;
mod panel;
mod switch;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::net::SocketAddr;

use crate::base::id::PlayerId;
use crate::phones::network::Network;
use crate::phones::{Room, Server};
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use switch::{Reason, Survey};

#[derive(Default)]
pub struct Phones {
    /// Kept once phones have been on, since its file may be behind.
    room: Option<Room>,
    server: Option<Server>,
    networks: Vec<Network>,
    survey: Option<Task<Survey>>,
    /// Whether the first frame has looked for an evening to carry on with.
    started: bool,
    /// Why phones could not be switched on.
    problem: Option<String>,
}

impl Phones {
    /// Who has a seat on a phone.
    pub fn seated(&self) -> BTreeSet<PlayerId> {
        self.server.as_ref().map(|server| server.room().seated()).unwrap_or_default()
    }
}

/// `--phones`.
pub fn start(app: &mut App, address: SocketAddr) {
    app.phones.started = true;
    match switch::on_at(app, address) {
        Ok(link) => {
            use std::io::Write;
            // A script may have stopped reading, which is no reason to stop the game.
            let _ = writeln!(std::io::stdout(), "{link}");
        }
        Err(problem) => app.notices.warn(problem.to_string()),
    }
}

/// Called every frame, over whichever screen is showing.
pub fn ui(ui: &mut Ui, app: &mut App) {
    if !std::mem::replace(&mut app.phones.started, true) {
        switch::survey(app, Reason::Restart);
    }
    if let Some(survey) = Task::finished(&mut app.phones.survey) {
        switch::follow(app, survey);
    }
    if let Some(room) = &app.phones.room {
        room.share_roster(&mut app.roster);
    }
    if let Some(server) = &app.phones.server {
        guests::ask_host(ui, server.room());
    }
}

/// One small button in a top bar's row, which opens the host's panel.
pub fn button(ui: &mut Ui, app: &mut App) {
    let guests = app.phones.server.as_ref().map(|server| server.room().guests());
    let away = guests.iter().flatten().filter(|guest| !guest.connected).count();
    let button = match guests {
        None => Button::quiet("Phones"),
        Some(_) if away > 0 => Button::solid(format!("Phones: {away} away"), colour::BAD).small(),
        Some(guests) if guests.is_empty() => Button::plain("Phones: on").small(),
        Some(guests) => Button::plain(format!("Phones: {}", guests.len())).small(),
    };
    if button.pressed(ui) {
        app.open(panel::Panel::default());
    }
}
