//! Whether phones are on: opening the port on a network that the host trusts, and closing it.

use std::collections::BTreeSet;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use super::app::App;
use crate::base::id::PlayerId;
use crate::phones::network::{Finder, Monitor, Network};
use crate::phones::{Arrival, CannotServe, Guest, Opened, Room, Server, limits};
use crate::ui::services::awake::Awake;
use crate::ui::services::task::Task;
use crate::words::say;

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub struct Phones {
    pub server: Option<Server>,
    pub networks: Vec<Network>,
    /// The network that the host is being asked about. No port is open there.
    pub asking: Option<Network>,
    /// Why phones are not on.
    pub problem: Option<String>,
    /// Photos for a set's editor to claim.
    pub arrivals: Vec<Arrival>,
    pub awake: Awake,
    /// Kept once phones have been on, since its file may be behind.
    pub(super) room: Option<Room>,
    /// Phones are on, or will be once there is a network for them.
    pub is_wanted: bool,
    /// The networks that the open port was meant for.
    served: Vec<Network>,
    find: Finder,
    survey: Task<Survey>,
    monitor: Option<Monitor>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The program has just started, perhaps in the middle of an evening.
    Resume,
    SwitchOn,
    /// The networks may have changed.
    Refresh,
}

/// What has to be found out away from the window's thread.
struct Survey {
    purpose: Purpose,
    opened: Option<Opened>,
    /// `None` if there is nothing to resume.
    networks: Option<Vec<Network>>,
}

impl Phones {
    pub fn new(find: Finder, awake: Awake) -> Self {
        Self {
            server: None,
            networks: Vec::new(),
            asking: None,
            problem: None,
            arrivals: Vec::new(),
            awake,
            room: None,
            is_wanted: false,
            served: Vec::new(),
            find,
            survey: Task::default(),
            monitor: None,
        }
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// Who has a seat on a phone that is connected.
    pub fn seated(&self) -> BTreeSet<PlayerId> {
        self.with_seats(true)
    }

    /// Who has a seat on a phone that has gone.
    pub fn away(&self) -> BTreeSet<PlayerId> {
        self.with_seats(false)
    }

    /// Gives this player's seat to the keyboard, if their phone has gone.
    pub fn stop_waiting_for(&self, player: PlayerId) {
        let Some(room) = &self.room else { return };
        let is_theirs = |guest: &Guest| guest.seat.as_ref().is_some_and(|seat| seat.id == player);
        if let Some(gone) = room.guests().into_iter().find(is_theirs).filter(|it| !it.connected) {
            room.hand_to_keyboard(gone.number);
        }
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
        (self.server, self.asking, self.monitor, self.is_wanted) = (None, None, None, false);
        self.problem = None;
        if let Some(room) = &self.room {
            room.set_left_on(false);
            room.set_paused(false);
        }
    }

    /// The host has said no to the network in question.
    pub fn decline(&mut self) {
        self.asking = None;
        if self.server.is_none() {
            self.switch_off();
        }
    }

    /// The networks from which `server` can be reached.
    fn reaching(&self, server: &Server) -> Vec<Network> {
        let ip = server.address().ip();
        self.networks.iter().filter(|it| ip.is_unspecified() || ip == it.ip).cloned().collect()
    }

    /// Whether the port has lost its network, or is on one that it was not meant for.
    fn has_strayed(&self, server: &Server) -> bool {
        let now = self.reaching(server);
        let is_agreed = |it: &Network| self.served.contains(it) || server.room().trusts(it);
        (now.is_empty() && !self.served.is_empty()) || !now.iter().all(is_agreed)
    }
}

/// Serves at `address` for this run only. With none, carries on with an interrupted evening.
pub fn start(app: &mut App, address: Option<SocketAddr>) {
    let Some(address) = address else { return survey(app, Purpose::Resume) };
    let room = room(app, None);
    match Server::start(room.clone(), address, &app.folder, &app.reader, limits::HEARTBEAT) {
        Ok(server) => {
            room.set_left_on(false);
            let phones = &mut app.phones;
            // Naming an address says yes to the network that it is on now.
            if !address.ip().is_loopback() {
                phones.networks = (phones.find)();
                (phones.served, phones.is_wanted) = (phones.reaching(&server), true);
            }
            // A script may have stopped reading, which is no reason to stop the game.
            let _ = writeln!(std::io::stdout(), "{}", server.link(phones.shown_ip(&server)));
            phones.server = Some(server);
            monitor(app);
        }
        Err(problem) => app.notices.warn(problem.to_string()),
    }
}

/// Looks for this computer's networks in the background, and then acts on `purpose`.
pub fn survey(app: &mut App, purpose: Purpose) {
    let folder = app.phones.room.is_none().then(|| app.folder.clone());
    let find = app.phones.find.clone();
    app.phones.survey = Task::start(&app.ctx, move || {
        let opened = folder.as_ref().map(Opened::from);
        let wanted = purpose != Purpose::Resume || opened.iter().any(Opened::was_interrupted);
        Survey { purpose, opened, networks: wanted.then(&*find) }
    });
}

/// Follows the networks.
pub fn receive(app: &mut App) {
    if let Some(Survey { purpose, opened, networks }) = app.phones.survey.take() {
        room(app, opened);
        if let Some(networks) = networks {
            follow(app, purpose, networks);
        }
    }
    if let Some(networks) = app.phones.monitor.as_ref().and_then(Monitor::change) {
        follow(app, Purpose::Refresh, networks);
    }
}

fn follow(app: &mut App, purpose: Purpose, networks: Vec<Network>) {
    let phones = &mut app.phones;
    phones.asking.take_if(|asked| !networks.contains(asked));
    phones.networks = networks;
    phones.is_wanted |= purpose != Purpose::Refresh;
    if let Some(server) = phones.server.as_ref().filter(|server| phones.has_strayed(server)) {
        server.room().set_paused(true);
        phones.server = None;
    }
    if phones.is_wanted && phones.server.is_none() {
        reopen(app, purpose);
    }
    monitor(app);
    app.ctx.request_repaint();
}

/// Opens the port on the best network that is trusted, or else asks about the best.
fn reopen(app: &mut App, purpose: Purpose) {
    let room = room(app, None);
    // Only at the same address can phones find their way back.
    let is_last = |it: &Network| room.last_address().is_some_and(|last| last.ip() == it.ip);
    let is_fit = |it: &&Network| it.is_home() || (purpose != Purpose::SwitchOn && is_last(it));
    let fit = app.phones.networks.iter().filter(is_fit);
    let best = fit.min_by_key(|network| (!room.trusts(network), !is_last(network)));
    match best.cloned() {
        Some(network) => {
            let has_moved = !is_last(&network);
            choose(app, network);
            match purpose {
                _ if app.phones.server.is_none() => {}
                Purpose::SwitchOn => {}
                _ if has_moved => app.notices.warn(say!(phones_moved)),
                _ => app.notices.say(say!(phones_back_on)),
            }
        }
        None if purpose == Purpose::SwitchOn => {
            app.phones.switch_off();
            app.phones.problem = Some(say!(phones_no_home_network).into());
        }
        None => {
            app.phones.problem = Some(say!(phones_paused).into());
            app.notices.say(say!(phones_paused));
        }
    }
}

/// Moves the port to `network`, asking first unless it is trusted.
pub fn choose(app: &mut App, network: Network) {
    if room(app, None).trusts(&network) {
        open_port(app, network);
    } else {
        (app.phones.asking, app.phones.problem) = (Some(network), None);
        monitor(app);
    }
}

/// The host has said yes to the network in question.
pub fn agree(app: &mut App) {
    let Some(network) = app.phones.asking.take() else { return };
    let room = room(app, None);
    let is_elsewhere = room.last_address().is_some_and(|last| last.ip() != network.ip);
    room.trust(&network);
    open_port(app, network);
    if is_elsewhere && app.phones.server.is_some() && !room.guests().is_empty() {
        app.notices.warn(say!(phones_moved));
    }
}

fn open_port(app: &mut App, network: Network) {
    app.phones.server = None;
    let room = room(app, None);
    let started = Server::start_on(room.clone(), network.ip.into(), &app.folder, &app.reader);
    room.set_left_on(started.is_ok());
    room.set_paused(false);
    let phones = &mut app.phones;
    phones.problem = started.as_ref().err().map(CannotServe::to_string);
    (phones.is_wanted, phones.asking, phones.served) = (started.is_ok(), None, vec![network]);
    phones.server = started.ok();
    monitor(app);
}

/// Watches the networks for as long as a change to them matters.
fn monitor(app: &mut App) {
    let (phones, ctx) = (&mut app.phones, app.ctx.clone());
    let (known, find) = (phones.networks.clone(), phones.find.clone());
    let start = || Monitor::start(known, find, LOOK_EVERY, move || ctx.request_repaint());
    phones.monitor = (phones.is_wanted || phones.asking.is_some()).then(start);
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
