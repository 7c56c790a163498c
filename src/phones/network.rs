//! The networks that this computer is on, and telling one from another.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, SystemTime};

use netdev::Interface;
use netdev::interface::types::InterfaceType;
use serde::{Deserialize, Serialize};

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

/// How the hardware addresses begin that many routers share: none at all, VRRP's and HSRP's.
const SHARED_MACS: &[&[u8]] =
    &[&[0; 6], &[0, 0, 0x5e, 0], &[0, 0, 0x0c, 0x07, 0xac], &[0, 0, 0x0c, 0x9f]];

/// Lists this computer's networks, as [`find`] does.
pub type Finder = Arc<dyn Fn() -> Vec<Network> + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Network {
    pub kind: Medium,
    pub ip: Ipv4Addr,
    /// The system's name for the adapter.
    pub adapter: String,
    /// `None` if it cannot be told from another network with the same addresses.
    pub id: Option<NetworkId>,
}

/// A café can have the same addresses as home, but not the same router.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NetworkId {
    /// Its hardware address.
    pub router: String,
    /// The subnet's first address, since one router may also run a guest network.
    pub subnet: Ipv4Addr,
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
    let adapters = netdev::get_interfaces();
    let working = adapters.iter().filter(|it| it.is_up() && it.is_running() && !it.is_loopback());
    ranked(working.map(|adapter| (adapter, adapter.is_physical())))
}

/// Looks at the networks now and then, until they change or it is dropped.
pub struct Monitor {
    found: Receiver<Vec<Network>>,
    _stop: Sender<()>,
}

impl Monitor {
    /// Calls `wake`, on another thread, once the networks are no longer the `known` ones.
    pub fn start(
        known: Vec<Network>,
        find: Finder,
        every: Duration,
        wake: impl FnOnce() + Send + 'static,
    ) -> Self {
        let ((stop, stopped), (report, found)) = (channel(), channel());
        let _ = std::thread::Builder::new().name("networks".into()).spawn(move || {
            let mut last_look = SystemTime::now();
            while stopped.recv_timeout(every) == Err(RecvTimeoutError::Timeout) {
                let gap = std::mem::replace(&mut last_look, SystemTime::now()).elapsed();
                let networks = still_there(find(), gap.unwrap_or_default());
                if networks != known {
                    let _ = report.send(networks);
                    return wake();
                }
            }
        });
        Self { found, _stop: stop }
    }

    pub fn change(&self) -> Option<Vec<Network>> {
        self.found.try_recv().ok()
    }
}

/// A computer that has slept may have been carried off, so a network with no id counts as left.
fn still_there(mut networks: Vec<Network>, since_last_look: Duration) -> Vec<Network> {
    const SLEEP: Duration = Duration::from_mins(1);
    networks.retain(|network| network.id.is_some() || since_last_look < SLEEP);
    networks
}

fn ranked<'a>(adapters: impl Iterator<Item = (&'a Interface, bool)>) -> Vec<Network> {
    let mut found = Vec::new();
    for (adapter, is_hardware) in adapters {
        let name = adapter.friendly_name.as_ref().unwrap_or(&adapter.name);
        let about = format!("{name} {}", adapter.description.as_deref().unwrap_or_default());
        let about = about.to_lowercase();
        let foreign = adapter.is_tun() || NOT_HOME.iter().any(|part| about.contains(part));
        let router = adapter.gateway.as_ref().map(|gateway| gateway.mac_addr);
        let router =
            router.filter(|mac| !SHARED_MACS.iter().any(|it| mac.octets().starts_with(it)));
        for net in adapter.ipv4.iter().filter(|net| !net.addr().is_link_local()) {
            let ip = net.addr();
            let id = router.map(|mac| NetworkId { router: mac.to_string(), subnet: net.network() });
            let kind = match adapter.if_type {
                _ if foreign || !ip.is_private() => Medium::Elsewhere,
                InterfaceType::Wireless80211 => Medium::WiFi,
                _ if is_hardware => Medium::Cable,
                _ => Medium::Unsure,
            };
            found.push(Network { kind, ip, adapter: name.clone(), id });
        }
    }
    found.sort();
    found
}

#[cfg(test)]
mod tests;
