//! The phones' server, through real sockets. tests/browser/ has the page's tests.

mod client;
mod door;
mod moves;
mod requests;
mod seats;
mod secrets;
mod uploads;

use std::time::{Duration, Instant};

use client::*;
use parlour::test_support::phones::{Act, Game, Host, limits};
use serde_json::{Value, json};
use tempfile::TempDir;

/// So slow that a busy machine cannot make a test's phone miss one.
const NO_HEARTBEAT: Duration = Duration::from_secs(600);

fn host(names: &[&str], game: Game) -> (Host, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut host = Host::start(folder.path(), NO_HEARTBEAT);
    seat(&mut host, names, game);
    (host, folder)
}

fn seat(host: &mut Host, names: &[&str], game: Game) {
    host.act(Act::Seat(names.iter().map(|&name| name.into()).collect(), game));
}

/// A game whose players all sat down on phones before the deal.
fn table<const N: usize>(names: [&str; N], game: Game) -> (Host, [Phone; N], TempDir) {
    let (mut host, folder) = host(&names, Game::None);
    let phones = names.map(|name| Phone::sit(&host.link(), name));
    seat(&mut host, &names, game);
    (host, phones, folder)
}

fn faces(first: &[u8], second: &[u8]) -> Game {
    Game::Faces { hands: [first.into(), second.into()], photos: false }
}

fn question(text: &str) -> Value {
    json!({ "Ask": { "text": text, "answers": ["Cats", "Dogs", "Fish"] } })
}

fn eventually(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Phone {
    fn play(&mut self, deed: Value) {
        let stamp = self.look()["stamp"].clone();
        let reply = self.ask(json!({ "Play": [stamp, deed] }));
        assert_eq!(reply["kind"], "Done", "{deed}: {reply}");
    }

    fn get(&self, path: &str) -> Reply {
        request(
            self.socket.get_ref().peer_addr().unwrap(),
            &format!("GET {path}"),
            &[("Cookie", &self.cookie)],
            "",
        )
    }
}
