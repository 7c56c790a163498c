//! Forty phones play a whole round of Three-Way Split on loopback, each on a thread of its own.
//!
//! It times the way from a move leaving one phone to each phone holding a view that shows it.
//! The baseline is a bare relay, which sends every phone as many bytes and does nothing else.

#[path = "../tests/it/phones/client.rs"]
mod client;

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use client::{PATIENCE, Phone};
use parlour::test_support::phones::{Act, Game, Host, limits};
use serde_json::{Value, json};
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

const PHONES: usize = 40;

/// The phone that got a message, when, and the message.
type Arrival = (usize, Instant, tungstenite::Bytes);

struct Party {
    mouths: Vec<WebSocket<TcpStream>>,
    views: Vec<Value>,
    arrivals: Receiver<Arrival>,
}

impl Party {
    fn new(phones: Vec<Phone>) -> Self {
        let (report, arrivals) = channel();
        let (mut mouths, mut views) = (Vec::new(), Vec::new());
        for (at, mut phone) in phones.into_iter().enumerate() {
            views.push(phone.look().clone());
            let stream = phone.socket.get_ref().try_clone().unwrap();
            mouths.push(WebSocket::from_raw_socket(stream, Role::Client, None));
            let report = report.clone();
            std::thread::spawn(move || {
                while let Ok(message) = phone.socket.read() {
                    let (now, bytes) = (Instant::now(), message.into_data());
                    let _ = report.send((at, now, bytes));
                }
            });
        }
        Self { mouths, views, arrivals }
    }

    fn play(&mut self, at: usize, deed: Value) {
        let said = json!({ "Play": [self.views[at]["stamp"], deed] });
        self.mouths[at].send(Message::text(said.to_string())).unwrap();
    }

    /// How long after `since` each phone first had a view whose step `shows` the move.
    fn wait(&mut self, since: Instant, shows: impl Fn(&Value) -> bool) -> Vec<Duration> {
        let mut waits = vec![None; PHONES];
        while waits.contains(&None) {
            let (at, when, bytes) = self.arrivals.recv_timeout(PATIENCE).expect("a view");
            let told: Value = serde_json::from_slice(&bytes).unwrap();
            assert!(told["kind"] != "Refused" && told["kind"] != "Bye", "{told}");
            if told["kind"] == "View" {
                if shows(&told["scene"]["step"]) {
                    waits[at].get_or_insert(when - since);
                }
                self.views[at] = told;
            }
        }
        waits.into_iter().flatten().collect()
    }
}

/// Returns the waits, and the size of a view. `together` sends each question's votes all at once.
fn round(together: bool) -> (Vec<Duration>, usize) {
    let folder = tempfile::tempdir().unwrap();
    // The reading threads cannot answer heartbeats.
    let mut host = Host::start(folder.path(), limits::HEARTBEAT * 100);
    let names: Vec<_> = (1..=PHONES).map(|number| format!("Player {number}")).collect();
    host.act(Act::Seat(names.clone(), Game::Poll));
    let tokens: Vec<_> = names.iter().map(|name| Phone::sit(&host.link(), name).cookie).collect();
    let mut party =
        Party::new(tokens.iter().map(|it| Phone::connect(host.address(), it)).collect());
    let (mut waits, mut cast) = (Vec::new(), Vec::new());
    for asker in 0..PHONES {
        let since = Instant::now();
        party.play(
            asker,
            json!({ "Ask": { "text": "Best pet?", "answers": ["Cat", "Dog", "Eel"] } }),
        );
        waits.extend(party.wait(since, |step| step["kind"] == "Vote"));
        let vote = |voter: usize| ["A", "B", "C"][(voter * voter + asker) % 7 % 3];
        let since = Instant::now();
        for voter in 0..PHONES {
            let sent = Instant::now();
            party.play(voter, json!({ "Vote": vote(voter) }));
            if !together {
                // Each vote changes who is awaited, and so every view, once.
                waits.extend(party.wait(sent, |_| true));
            }
        }
        if together {
            let all_in = |step: &Value| step["awaited"].as_str().unwrap().starts_with("Everybody");
            waits.extend(party.wait(since, all_in));
        }
        cast.push((0..PHONES).map(vote).collect::<String>());
        for (act, after) in [(Act::Reveal, true), (Act::Next, false)] {
            let since = Instant::now();
            host.act(act);
            waits.extend(party.wait(since, |step| (step["kind"] == "Revealed") == after));
        }
    }
    assert_eq!(host.votes(), cast, "every vote counts");
    (waits, party.views[0].to_string().len())
}

fn bare_relay(bytes: usize) -> Vec<Duration> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (report, arrivals) = channel();
    let (mut mouths, mut ends) = (Vec::new(), Vec::new());
    for _ in 0..PHONES {
        let (mut phone, report) = (client::dial(listener.local_addr().unwrap()), report.clone());
        mouths.push(phone.try_clone().unwrap());
        ends.push(listener.accept().unwrap().0);
        std::thread::spawn(move || {
            let mut view = vec![0; bytes];
            while phone.read_exact(&mut view).is_ok() && report.send(Instant::now()).is_ok() {}
        });
    }
    ends.iter().for_each(|end| end.set_nodelay(true).unwrap());
    std::thread::spawn(move || {
        let view = vec![0; bytes];
        for at in (0..PHONES).cycle().take(PHONES * PHONES) {
            ends[at].read_exact(&mut [0]).unwrap();
            ends.iter_mut().for_each(|end| end.write_all(&view).unwrap());
        }
    });
    let mut waits = Vec::new();
    for at in (0..PHONES).cycle().take(PHONES * PHONES) {
        let since = Instant::now();
        mouths[at].write_all(&[0]).unwrap();
        waits.extend(arrivals.iter().take(PHONES).map(|when| when - since));
    }
    waits
}

fn percentile(waits: &mut [Duration], share: usize) -> Duration {
    waits.sort();
    waits[(waits.len() - 1) * share / 100]
}

fn main() {
    let ((singly, bytes), (together, _)) = (round(false), round(true));
    let mut relay = bare_relay(bytes);
    let baseline = percentile(&mut relay, 99);
    println!(
        "{PHONES} phones, {} votes a round, none lost; a view is {bytes} bytes",
        PHONES * PHONES
    );
    println!(
        "{:<22}{:>8}{:>11}{:>11}{:>11}{:>13}",
        "", "views", "median", "99th", "worst", "99th/relay"
    );
    for (name, mut waits) in
        [("bare relay", relay), ("votes one by one", singly), ("votes all at once", together)]
    {
        let [median, high, worst] = [50, 99, 100].map(|share| percentile(&mut waits, share));
        let (views, ratio) = (waits.len(), high.div_duration_f64(baseline));
        println!("{name:<22}{views:>8}{median:>11.2?}{high:>11.2?}{worst:>11.2?}{ratio:>13.1}");
    }
}
