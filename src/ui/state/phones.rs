//! Whether phones are on: opening the port on the right network, and closing it.

use std::collections::BTreeSet;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use super::app::App;
use crate::base::id::PlayerId;
use crate::phones::network::{self, Monitor, Network};
use crate::phones::{CannotServe, Opened, Room, Server, limits};
use crate::series::player::Player;
use crate::ui::services::awake::Awake;
use crate::ui::services::task::Task;
use crate::words::say;

const LOOK_EVERY: std::time::Duration = std::time::Duration::from_secs(5);

#[derive(Default)]
pub struct Phones {
    pub server: Option<Server>,
    pub networks: Vec<Network>,
    /// Why phones could not be switched on.
    pub problem: Option<String>,
    /// Kept once phones have been on, since its file may be behind.
    pub(super) room: Option<Room>,
    survey: Task<Survey>,
    monitor: Option<Monitor>,
    pub awake: Awake,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The program has just started, perhaps in the middle of an evening.
    Resume,
    SwitchOn,
    ListAddresses,
    /// The computer's address has changed.
    Move,
}

/// What has to be found out away from the window's thread.
struct Survey {
    purpose: Purpose,
    opened: Option<Opened>,
    networks: Vec<Network>,
}

impl Phones {
    /// Who has a seat on a phone that is connected.
    pub fn seated(&self) -> BTreeSet<PlayerId> {
        self.with_seats(true)
    }

    /// Who has a seat on a phone that has gone.
    pub fn away(&self) -> BTreeSet<PlayerId> {
        self.with_seats(false)
    }

    fn with_seats(&self, connected: bool) -> BTreeSet<PlayerId> {
        let guests = self.server.iter().flat_map(|server| server.room().guests());
        guests.filter(|it| it.connected == connected).filter_map(|it| Some(it.seat?.id)).collect()
    }

    /// A server on every address is reached by the likeliest.
    pub fn shown_ip(&self, server: &Server) -> IpAddr {
        if !server.address().ip().is_unspecified() {
            return server.address().ip();
        }
        self.networks.first().map_or(Ipv4Addr::LOCALHOST, |network| network.ip).into()
    }

    pub fn switch_off(&mut self) {
        self.monitor = None;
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
    if let Some(Survey { purpose, opened, networks }) = app.phones.survey.take() {
        room(app, opened);
        act_on(app, purpose, networks);
    }
    if let Some(networks) = app.phones.monitor.as_ref().and_then(Monitor::new_addresses) {
        act_on(app, Purpose::Move, networks);
    }
    let is_playing = app.table.view().is_some_and(|view| {
        let is_remote = |player: &Player| view.remote.contains(&player.id);
        view.standings.under_way.is_some() && view.standings.active().any(is_remote)
    });
    // A locked phone drops its line, and is waited for.
    app.phones.awake.set(is_playing);
    if let Some(room) = &app.phones.room {
        room.share_roster(&mut app.roster);
    }
}

pub fn act_on(app: &mut App, purpose: Purpose, networks: Vec<Network>) {
    let last = room(app, None).last_address().map(|address| address.ip());
    let chosen = match purpose {
        // Only at the same address can phones find their way back.
        Purpose::Resume | Purpose::Move => network::choose(&networks, last),
        Purpose::SwitchOn => {
            let is_home = |ip: &IpAddr| networks.iter().any(|it| it.ip == *ip && it.is_home());
            network::choose(&networks, last.filter(is_home))
        }
        Purpose::ListAddresses => None,
    };
    if let Some(network) = chosen {
        switch_on(app, network.ip);
        match purpose {
            _ if app.phones.server.is_none() => {}
            Purpose::Resume if last == Some(network.ip.into()) => {
                app.notices.say(say!(phones_back_on))
            }
            Purpose::Resume | Purpose::Move => app.notices.warn(say!(phones_moved)),
            Purpose::SwitchOn | Purpose::ListAddresses => {}
        }
    } else if purpose == Purpose::SwitchOn {
        app.phones.problem = Some(say!(phones_no_home_network).into());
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
    let ctx = app.ctx.clone();
    let watch = || Monitor::start(ip, network::find, LOOK_EVERY, move || ctx.request_repaint());
    app.phones.monitor = started.is_ok().then(watch);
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
