//! The room and its messages, without sockets. tests/it/phones/ uses real ones.

mod bad_input;
mod room;
mod saving;
mod types;

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Instant;

use tempfile::TempDir;

use super::network::{Medium, Network, NetworkId};
use super::room::About;
pub use super::room::Line;
use super::saved::Device;
use super::{Room, limits};
use crate::import::Reader;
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
    match line.status() {
        Ok(super::room::SeatStatus::Seated(seated)) => Some(seated.player.name),
        _ => None,
    }
}

/// A seated phone that only listens.
pub struct Onlooker {
    session: super::session::Session,
    latest: String,
    _folder: TempDir,
}

impl Onlooker {
    pub fn at(table: crate::table::Table, name: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let data = crate::store::folder::DataFolder::new(Some(folder.path().into()));
        let room = Room::new(table, super::Opened::from(&data), Vec::new(), || ());
        let (line, offers) = (connect(&room), room.offers());
        room.give_seat(
            line.number(),
            offers.iter().find(|it| it.player.name == name).unwrap().player.id,
        );
        Self { session: super::session::Session::new(line), latest: String::new(), _folder: folder }
    }

    /// The message that it would be sent now, if any.
    pub fn news(&mut self) -> Option<String> {
        self.session.news().unwrap().inspect(|news| self.latest.clone_from(news))
    }

    pub fn has_seen(&mut self, words: &str) -> bool {
        self.news();
        self.latest.contains(words)
    }
}

/// As the route does. What it returns does the rest, and waits for the window. A refusal is in words.
pub fn begin_photo(
    phone: &Line,
    name: &str,
    bytes: &[u8],
) -> impl FnOnce() -> Result<(), String> + use<> {
    let about = About { name: name.into(), ..About::default() };
    let upload = phone.room().begin_upload(phone.number(), about, Instant::now());
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    let finish = move || upload?.finish(&Reader::InProcess, &file);
    move || finish().map_err(|why| why.to_string())
}

/// A Wi-Fi at 127.0.0.`host`, behind a router of this name.
pub fn made_up(host: u8, router: Option<&str>) -> Network {
    let id = router.map(|name| NetworkId { router: name.into(), subnet: [127, 0, 0, 0].into() });
    Network { kind: Medium::WiFi, ip: [127, 0, 0, host].into(), adapter: String::new(), id }
}
