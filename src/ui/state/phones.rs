//! Whether phones are on: opening the port on the right network, and closing it.

use std::collections::BTreeSet;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use super::app::App;
use crate::base::id::PlayerId;
use crate::phones::network::{self, Network};
use crate::phones::{CannotServe, Opened, Room, Server, limits};
use crate::ui::services::task::Task;
use crate::words::say;

#[derive(Default)]
pub struct Phones {
    pub server: Option<Server>,
    pub networks: Vec<Network>,
    /// Why phones could not be switched on.
    pub problem: Option<String>,
    /// Kept once phones have been on, since its file may be behind.
    pub(super) room: Option<Room>,
    survey: Task<Survey>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The program has just started, perhaps in the middle of an evening.
    Resume,
    SwitchOn,
    ListAddresses,
}

/// What has to be found out away from the window's thread.
struct Survey {
    purpose: Purpose,
    opened: Option<Opened>,
    networks: Vec<Network>,
}

impl Phones {
    /// Who has a seat on a phone.
    pub fn seated(&self) -> BTreeSet<PlayerId> {
        self.server.as_ref().map(|server| server.room().seated()).unwrap_or_default()
    }

    /// A server on every address is reached by the likeliest.
    pub fn shown_ip(&self, server: &Server) -> IpAddr {
        if !server.address().ip().is_unspecified() {
            return server.address().ip();
        }
        self.networks.first().map_or(Ipv4Addr::LOCALHOST, |network| network.ip).into()
    }

    pub fn switch_off(&mut self) {
        if let Some(server) = self.server.take() {
            server.room().set_left_on(false);
        }
    }
}

/// Serves at `address` for this run only. With none, carries on with an interrupted evening.
pub fn start(app: &mut App, address: Option<SocketAddr>) {
    let Some(address) = address else { return survey(app, Purpose::Resume) };
    let room = room(app, None);
    match Server::start(room.clone(), address, app.folder.photos(), limits::HEARTBEAT) {
        Ok(server) => {
            room.set_left_on(false);
            if address.ip().is_unspecified() {
                app.phones.networks = network::find();
            }
            // A script may have stopped reading, which is no reason to stop the game.
            let _ = writeln!(std::io::stdout(), "{}", server.link(app.phones.shown_ip(&server)));
            app.phones.server = Some(server);
        }
        Err(problem) => app.notices.warn(problem.to_string()),
    }
}

/// Looks for this computer's addresses in the background, and then acts on `purpose`.
pub fn survey(app: &mut App, purpose: Purpose) {
    let folder = app.phones.room.is_none().then(|| app.folder.clone());
    app.phones.survey = Task::start(&app.ctx, move || {
        let opened = folder.as_ref().map(Opened::from);
        let wanted = purpose != Purpose::Resume || opened.iter().any(Opened::was_interrupted);
        Survey { purpose, opened, networks: if wanted { network::find() } else { Vec::new() } }
    });
}

/// Called every frame.
pub fn receive(app: &mut App) {
    if let Some(survey) = app.phones.survey.take() {
        act_on(app, survey);
    }
    if let Some(room) = &app.phones.room {
        room.share_roster(&mut app.roster);
    }
}

fn act_on(app: &mut App, Survey { purpose, opened, networks }: Survey) {
    let last = room(app, opened).last_address().map(|address| address.ip());
    let same = networks.iter().find(|network| Some(network.ip.into()) == last);
    let home = networks.iter().find(|network| network.is_home());
    let chosen = match purpose {
        // Only at the same address can phones find their way back.
        Purpose::Resume => same,
        Purpose::SwitchOn => same.filter(|network| network.is_home()).or(home),
        Purpose::ListAddresses => None,
    };
    if let Some(network) = chosen {
        switch_on(app, network.ip);
    } else if purpose == Purpose::SwitchOn {
        app.phones.problem = Some(say!(phones_no_home_network).into());
    }
    if purpose == Purpose::Resume && app.phones.server.is_some() {
        app.notices.say(say!(phones_back_on));
    }
    app.phones.networks = networks;
    app.ctx.request_repaint();
}

pub fn switch_on(app: &mut App, ip: Ipv4Addr) {
    app.phones.server = None;
    let room = room(app, None);
    let started = Server::start_on(room.clone(), ip.into(), app.folder.photos());
    room.set_left_on(started.is_ok());
    app.phones.problem = started.as_ref().err().map(CannotServe::to_string);
    app.phones.server = started.ok();
}

fn room(app: &mut App, opened: Option<Opened>) -> Room {
    if let Some(room) = &app.phones.room {
        return room.clone();
    }
    let mut opened = opened.unwrap_or_else(|| Opened::from(&app.folder));
    app.notices.warn_of_all(std::mem::take(&mut opened.warnings));
    let (ctx, roster) = (app.ctx.clone(), app.roster.players.clone());
    let room = Room::new(app.table.clone(), opened, roster, move || ctx.request_repaint());
    app.phones.room.insert(room).clone()
}
