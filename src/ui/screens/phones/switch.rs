//! Opening the port on the right network, and closing it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use super::Phones;
use crate::phones::network::{self, Kind, Network};
use crate::phones::{CannotServe, Opened, Room, Server, limits};
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// The program has just started, perhaps in the middle of an evening.
    Restart,
    SwitchOn,
    /// The host wants to see which addresses there are.
    Look,
}

/// What has to be found out away from the window's thread.
pub struct Survey {
    reason: Reason,
    opened: Option<Opened>,
    networks: Vec<Network>,
}

fn networks() -> Vec<Network> {
    // Tests press every button, and must open no port beyond this computer.
    let loopback = Network { kind: Kind::Cable, ip: Ipv4Addr::LOCALHOST, adapter: "lo".into() };
    if cfg!(test) { vec![loopback] } else { network::find() }
}

pub fn survey(app: &mut App, reason: Reason) {
    let folder = app.phones.room.is_none().then(|| app.folder.clone());
    app.phones.survey = Some(Task::start(&app.ctx, move || {
        let opened = folder.as_ref().map(Opened::from);
        let wanted = reason != Reason::Restart || opened.iter().any(Opened::was_interrupted);
        Survey { reason, opened, networks: if wanted { networks() } else { Vec::new() } }
    }));
}

pub fn follow(app: &mut App, Survey { reason, opened, networks }: Survey) {
    let room = room(app, opened);
    let last = room.last_address().map(|address| address.ip());
    let same = networks.iter().find(|network| Some(network.ip.into()) == last);
    let home = networks.iter().find(|network| network.is_home());
    let chosen = match reason {
        // Only at the same address can phones find their way back.
        Reason::Restart => same,
        Reason::SwitchOn => same.filter(|network| network.is_home()).or(home),
        Reason::Look => None,
    };
    match (chosen, reason) {
        (Some(network), _) => on(app, network.ip),
        (None, Reason::SwitchOn) => {
            let words = "This computer does not seem to be on a home network. \
                         Connect it to the Wi-Fi, then try again.";
            app.phones.problem = Some(words.into());
        }
        (None, _) => {}
    }
    if reason == Reason::Restart && app.phones.server.is_some() {
        app.notices.say("Phones are back on, and will find their seats by themselves.");
    }
    app.phones.networks = networks;
    app.ctx.request_repaint();
}

fn room(app: &mut App, opened: Option<Opened>) -> Room {
    let open = || {
        let mut opened = opened.unwrap_or_else(|| Opened::from(&app.folder));
        opened.warning.take().into_iter().for_each(|warning| app.notices.warn(warning));
        let (ctx, roster) = (app.ctx.clone(), app.roster.players.clone());
        Room::new(app.table.clone(), opened, roster, move || ctx.request_repaint())
    };
    app.phones.room.get_or_insert_with(open).clone()
}

pub fn on(app: &mut App, ip: Ipv4Addr) {
    app.phones.server = None;
    let room = room(app, None);
    let started = Server::start_on(room.clone(), ip.into(), app.folder.photos());
    room.set_left_on(started.is_ok());
    app.phones.problem = started.as_ref().err().map(CannotServe::to_string);
    app.phones.server = started.ok();
}

/// For this run only. Returns the join link.
pub fn on_at(app: &mut App, address: SocketAddr) -> Result<String, CannotServe> {
    let room = room(app, None);
    let server = Server::start(room.clone(), address, app.folder.photos(), limits::HEARTBEAT)?;
    room.set_left_on(false);
    if address.ip().is_unspecified() {
        app.phones.networks = networks();
    }
    let link = server.link(app.phones.shown_ip(&server));
    app.phones.server = Some(server);
    Ok(link)
}

pub fn off(app: &mut App) {
    if let Some(server) = app.phones.server.take() {
        server.room().set_left_on(false);
    }
}

impl Phones {
    /// A server on every address is reached by the likeliest.
    pub(super) fn shown_ip(&self, server: &Server) -> IpAddr {
        let likeliest = self.networks.first().map_or(Ipv4Addr::LOCALHOST, |network| network.ip);
        Some(server.address().ip()).filter(|ip| !ip.is_unspecified()).unwrap_or(likeliest.into())
    }
}
