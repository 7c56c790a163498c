//! Finding this computer's address on the home network.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use netdev::Interface;
use netdev::interface::types::InterfaceType;

use crate::words::say;

/// Parts of the names that VPNs, containers and virtual machines give their adapters.
const NOT_HOME: &[&str] = &[
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "vmware",
    "hyper-v",
    "wsl",
    "podman",
    "lxc",
    "lxd",
    "vpn",
    "tun",
    "tap",
    "wg",
    "wireguard",
    "tailscale",
    "zerotier",
    "nordlynx",
    "hamachi",
    "bluetooth",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Network {
    pub kind: Medium,
    pub ip: Ipv4Addr,
    /// The system's name for the adapter.
    pub adapter: String,
}

/// The likeliest to reach a phone comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medium {
    WiFi,
    Cable,
    /// A private address on an adapter that is not hardware, such as a bridge.
    Unsure,
    /// A VPN, a container, or an address that the internet can reach. Never chosen unasked.
    Elsewhere,
}

impl Network {
    pub fn is_home(&self) -> bool {
        self.kind != Medium::Elsewhere
    }

    pub fn name(&self) -> &str {
        match self.kind {
            Medium::WiFi => say!(serve_wifi),
            Medium::Cable => say!(serve_cable),
            Medium::Unsure | Medium::Elsewhere => &self.adapter,
        }
    }
}

/// Every address that this computer has, the likeliest first. It can take a moment.
pub fn find() -> Vec<Network> {
    // Tests press every button, and must open no port beyond this computer.
    if cfg!(test) {
        return vec![Network {
            kind: Medium::Cable,
            ip: Ipv4Addr::LOCALHOST,
            adapter: "lo".into(),
        }];
    }
    let adapters = netdev::get_interfaces();
    let working = adapters.iter().filter(|it| it.is_up() && it.is_running() && !it.is_loopback());
    ranked(working.map(|adapter| (adapter, adapter.is_physical())))
}

/// Where phones are best served: at the `last` address if it is still there, and else at home.
pub fn choose(networks: &[Network], last: Option<IpAddr>) -> Option<&Network> {
    let same = networks.iter().find(|network| Some(network.ip.into()) == last);
    same.or_else(|| networks.iter().find(|network| network.is_home()))
}

/// Looks at the addresses now and then, for as long as it lives.
pub struct Monitor {
    found: Receiver<Vec<Network>>,
    _stop: Sender<()>,
}

impl Monitor {
    /// Calls `wake`, on another thread, once `ip` has gone and there is another to move to.
    pub fn start(
        ip: Ipv4Addr,
        find: impl Fn() -> Vec<Network> + Send + 'static,
        every: Duration,
        wake: impl FnOnce() + Send + 'static,
    ) -> Self {
        let ((stop, stopped), (report, found)) = (channel(), channel());
        let _ = std::thread::Builder::new().name("addresses".into()).spawn(move || {
            while stopped.recv_timeout(every) == Err(RecvTimeoutError::Timeout) {
                let networks = find();
                if choose(&networks, Some(ip.into())).is_some_and(|best| best.ip != ip) {
                    let _ = report.send(networks);
                    return wake();
                }
            }
        });
        Self { found, _stop: stop }
    }

    pub fn new_addresses(&self) -> Option<Vec<Network>> {
        self.found.try_recv().ok()
    }
}

fn ranked<'a>(adapters: impl Iterator<Item = (&'a Interface, bool)>) -> Vec<Network> {
    let mut found = Vec::new();
    for (adapter, is_hardware) in adapters {
        let name = adapter.friendly_name.as_ref().unwrap_or(&adapter.name);
        let about = format!("{name} {}", adapter.description.as_deref().unwrap_or_default());
        let about = about.to_lowercase();
        let foreign = adapter.is_tun() || NOT_HOME.iter().any(|part| about.contains(part));
        for ip in adapter.ipv4_addrs().into_iter().filter(|ip| !ip.is_link_local()) {
            let kind = match adapter.if_type {
                _ if foreign || !ip.is_private() => Medium::Elsewhere,
                InterfaceType::Wireless80211 => Medium::WiFi,
                _ if is_hardware => Medium::Cable,
                _ => Medium::Unsure,
            };
            found.push(Network { kind, ip, adapter: name.clone() });
        }
    }
    found.sort();
    found
}

#[cfg(test)]
mod tests;
