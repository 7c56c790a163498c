//! The room and its messages, without sockets. tests/it/phones/ uses real ones.

mod bad_input;
mod room;
mod types;

use std::net::{IpAddr, Ipv4Addr};
use std::time::Instant;

use tempfile::TempDir;

use super::room::Line;
use super::saved::Device;
use super::{Room, limits};
use crate::test_support::phones::{Act, Game, Host};

const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

fn host() -> (Host, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Host::start(folder.path(), limits::HEARTBEAT), folder)
}

pub fn connect(room: &Room) -> Line {
    let token = room.admit(&room.code(), HERE, Device::Iphone, Instant::now()).unwrap();
    room.connect(&token).unwrap()
}

/// The name of the seat that a phone has.
pub fn name_on(line: &Line) -> Option<String> {
    match line.sight() {
        Ok(super::room::Sight::Seated(seated)) => Some(seated.player.name),
        _ => None,
    }
}
