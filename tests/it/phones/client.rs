//! A phone without a browser: real requests and a real socket, on loopback.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// Only ever reached by a test that is failing.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

pub fn dial(address: SocketAddr) -> TcpStream {
    assert!(address.ip().is_loopback());
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// `what` is a method and a path. `headers` may bring a `Host` of its own.
pub fn request(address: SocketAddr, what: &str, headers: &[(&str, &str)], body: &str) -> Reply {
    let mut lines: String = headers.iter().map(|(name, it)| format!("{name}: {it}\r\n")).collect();
    if !lines.contains("Host: ") {
        lines += &format!("Host: {address}\r\n");
    }
    let text = format!("{what} HTTP/1.1\r\n{lines}Content-Length: {}\r\n\r\n{body}", body.len());
    let (mut stream, mut bytes) = (dial(address), Vec::new());
    stream.write_all(text.as_bytes()).unwrap();
    stream.read_to_end(&mut bytes).unwrap();
    let split = bytes.windows(4).position(|it| it == b"\r\n\r\n").expect("a whole reply");
    let head = String::from_utf8(bytes[..split].to_vec()).unwrap();
    Reply { status: head[9..12].parse().unwrap(), head, body: bytes[split + 4..].to_vec() }
}

pub struct Phone {
    pub cookie: String,
    pub socket: WebSocket<TcpStream>,
    pub view: Value,
    /// Every message but the heartbeats.
    pub heard: Vec<String>,
}

/// The address and the room code in a join link.
pub fn read_link(link: &str) -> (SocketAddr, &str) {
    let (address, code) = link.trim_start_matches("http://").split_once("/?room=").unwrap();
    (address.parse().unwrap(), code)
}

/// The cookie that a join link earns.
pub fn admission(link: &str) -> String {
    let (address, code) = read_link(link);
    let reply = request(address, "POST /join", &[], code);
    assert_eq!(reply.status, 200, "{}", String::from_utf8_lossy(&reply.body));
    let cookie = reply.head.lines().find_map(|line| line.strip_prefix("set-cookie: "));
    cookie.expect("a token").split(';').next().unwrap().to_owned()
}

impl Phone {
    pub fn join(link: &str) -> Self {
        Self::connect(read_link(link).0, &admission(link))
    }

    pub fn connect(address: SocketAddr, cookie: &str) -> Self {
        let mut upgrade = format!("ws://{address}/socket").into_client_request().unwrap();
        upgrade.headers_mut().insert("Cookie", cookie.parse().unwrap());
        let (socket, _) = tungstenite::client(upgrade, dial(address)).unwrap();
        let mut phone =
            Self { cookie: cookie.into(), socket, view: Value::Null, heard: Vec::new() };
        assert_eq!(phone.next()["kind"], "View");
        phone
    }

    /// Joins, and takes or asks for the seat with this name.
    pub fn sit(link: &str, name: &str) -> Self {
        let mut phone = Self::join(link);
        assert_eq!(phone.choose(name)["kind"], "Done");
        phone
    }

    pub fn choose(&mut self, name: &str) -> Value {
        let mut seats = self.view["scene"]["seats"].as_array().expect("seats on offer").iter();
        let id = seats.find(|seat| seat["person"]["name"] == name).expect(name)["id"].clone();
        self.ask(json!({ "Sit": id }))
    }

    pub fn send(&mut self, said: &Value) {
        self.socket.send(Message::text(said.to_string())).unwrap();
    }

    /// The next message that is not a heartbeat.
    pub fn next(&mut self) -> Value {
        loop {
            let text = self.socket.read().unwrap().into_text().unwrap().to_string();
            let told: Value = serde_json::from_str(&text).unwrap();
            if told["kind"] == "Beat" {
                self.send(&json!("Beat"));
                continue;
            }
            if told["kind"] == "View" {
                self.view = told.clone();
            }
            self.heard.push(text);
            return told;
        }
    }

    /// The next message that is not a view.
    pub fn reply(&mut self) -> Value {
        std::iter::repeat_with(|| self.next()).find(|told| told["kind"] != "View").unwrap()
    }

    pub fn ask(&mut self, said: Value) -> Value {
        self.send(&said);
        self.reply()
    }

    /// The view as of now. Any reply comes after the news, so nonsense serves to ask for it.
    pub fn look(&mut self) -> &Value {
        self.ask(Value::Null);
        &self.view
    }
}
