//! Who gets in, and the limits on those who do.

use std::io::{Read, Write};

use tungstenite::Message;

use super::*;

const UPGRADE: [(&str, &str); 4] = [
    ("Connection", "Upgrade"),
    ("Upgrade", "websocket"),
    ("Sec-WebSocket-Version", "13"),
    ("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA=="),
];

#[test]
fn without_the_code_there_is_only_the_join_page() {
    let (host, [mut maya, _], _folder) =
        table(["Maya", "Tom"], Game::Faces { hands: [vec![0], vec![1]], photos: true });
    let photo = maya.look()["scene"]["cards"][0]["picture"].as_str().unwrap().to_owned();
    assert!(maya.get(&photo).body.starts_with(b"\xff\xd8"), "a seated phone gets the JPEG");

    let (address, forged) = (host.address(), format!("parlour-1={}", "0".repeat(32)));
    for cookie in ["", &forged] {
        let get = |path: &str| {
            let headers = [&UPGRADE[..], &[("Cookie", cookie)]].concat();
            request(address, &format!("GET {path}"), &headers, "").status
        };
        assert_eq!([get(&photo), get("/socket")], [401, 401]);
        assert_eq!([get("/phones.ron"), get("/../players.ron"), get("/types.d.ts")], [404; 3]);
    }
    let page = request(address, "GET /", &[], "");
    assert_eq!(page.status, 200);
    assert!(page.head.contains("content-security-policy: default-src 'self'"));
    let code = host.link().rsplit('=').next().unwrap().to_owned();
    let page = String::from_utf8(page.body).unwrap();
    assert!(page.contains("Room code") && !page.contains(&code));

    assert_eq!(Phone::join(&host.link()).get(&photo).status, 404, "photos need a seat too");
    assert_eq!(maya.get("/picture/..%2Fphones.ron").status, 404);
}

#[test]
fn wrong_codes_are_refused_and_then_made_to_wait() {
    let (host, _folder) = host(&["Maya"], Game::None);
    let link = host.link();
    let (address, code) = read_link(&link);
    let join = |code: &str| request(address, "POST /join", &[], code);
    assert_eq!(join("").status, 401);
    assert_eq!(join(&"B".repeat(300)).status, 413);
    let welcome = join(&format!(" {} ", code.to_lowercase()));
    assert!(welcome.head.contains("HttpOnly; SameSite=Lax"), "{}", welcome.head);
    let cookie = admission(&link);

    assert_eq!([(); 5].map(|()| join("AAAAA").status), [403; 5]);
    eventually(|| join("AAAAA").status == 429);
    assert_eq!(request(address, "POST /join", &[("Cookie", &cookie)], "").status, 200);
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let (host, _folder) = host(&["Maya"], Game::None);
    let (address, cookie) = (host.address(), admission(&host.link()));
    let port = address.port();
    let status = |what, header: (&str, &str)| {
        let headers = [&UPGRADE[..], &[header, ("Cookie", &cookie)]].concat();
        request(address, what, &headers, "").status
    };
    for what in ["GET /", "POST /join", "GET /socket"] {
        for name in [format!("parlour.invalid:{port}"), "127.0.0.1".into(), String::new()] {
            assert_eq!(status(what, ("Host", &name)), 403, "{what} {name}");
        }
        for origin in ["http://parlour.invalid", "null", "http://127.0.0.1:1"] {
            assert_eq!(status(what, ("Origin", origin)), 403, "{what} {origin}");
        }
    }
    assert_eq!(status("POST /join", ("Origin", &format!("http://{address}"))), 200);
    assert_eq!(status("GET /", ("Host", &format!("localhost:{port}"))), 200);
}

#[test]
fn a_photo_that_is_still_being_copied_is_waited_for() {
    let (mut host, [mut maya, _tom], _folder) =
        table(["Maya", "Tom"], Game::Faces { hands: [vec![0], vec![1]], photos: true });
    let photo = maya.look()["scene"]["cards"][0]["picture"].as_str().unwrap().to_owned();
    host.act(Act::CopyPhotosLate);
    assert!(maya.get(&photo).body.starts_with(b"\xff\xd8"));
}

#[test]
fn a_locked_room_keeps_its_players_and_takes_no_more() {
    let (mut host, _folder) = host(&["Maya", "Tom"], Game::None);
    let link = host.link();
    let (maya, mut undecided) = (Phone::sit(&link, "Maya"), Phone::join(&link));
    host.act(Act::Lock(true));
    let (address, code) = read_link(&link);
    let refused = request(address, "POST /join", &[], code);
    assert_eq!((refused.status, &refused.body[..19]), (403, &b"The room is locked."[..]));
    assert_eq!(undecided.choose("Tom")["why"], "The host has locked the room.");
    assert_eq!(undecided.ask(json!({ "AddName": "Bo" }))["kind"], "Refused");
    assert_eq!(Phone::connect(address, &maya.cookie).view["me"]["name"], "Maya");
}

#[test]
fn a_removed_phone_is_told_and_its_token_is_void() {
    let (mut host, [mut maya, mut tom], _folder) = table(["Maya", "Tom"], faces(&[0], &[1]));
    let old_link = host.link();
    host.act(Act::Remove("Maya".into()));
    assert_eq!(maya.reply()["reason"], "Removed");
    assert_eq!(maya.get("/socket").status, 401);
    assert_eq!(host.remote(), ["Tom"]);
    host.act(Act::ChangeCode);
    assert_eq!(request(host.address(), "POST /join", &[], read_link(&old_link).1).status, 403);
    assert_eq!(tom.look()["me"]["name"], "Tom");
}

#[test]
fn the_longest_question_fits_and_a_longer_message_ends_the_socket() {
    let (host, [mut maya, ..], _folder) = table(["Maya", "Tom", "Bo"], Game::Poll);
    let long = |letter: char, length| format!("{letter}{}", "\u{35c}".repeat(19)).repeat(length);
    let answers = ['a', 'b', 'c'].map(|letter| long(letter, 80));
    maya.play(json!({ "Ask": { "text": long('q', 200), "answers": answers } }));
    // The server may hang up before the whole of it is written.
    let _ = maya.socket.send(Message::text(" ".repeat(limits::MESSAGE_BYTES + 1)));
    assert_eq!(maya.reply()["reason"], "Garbled");
    assert_eq!(Phone::connect(host.address(), &maya.cookie).view["me"]["name"], "Maya");
}

#[test]
fn a_flood_of_messages_ends_the_socket_and_no_other() {
    let (_host, [mut maya, mut tom], _folder) = table(["Maya", "Tom"], faces(&[0], &[1]));
    for _ in 0..2000 {
        maya.socket.write(Message::text("\"Beat\"")).unwrap();
    }
    maya.socket.flush().unwrap();
    assert_eq!(maya.reply()["reason"], "TooFast");
    tom.play(json!({ "Mystery": "Ready" }));
}

#[test]
fn one_address_gets_only_so_many_connections() {
    let (host, _folder) = host(&["Maya"], Game::None);
    let is_served = || {
        let mut stream = dial(host.address());
        let _ = write!(stream, "GET / HTTP/1.1\r\nHost: {}\r\n\r\n", host.address());
        stream.read(&mut [0]).is_ok_and(|count| count > 0)
    };
    let idle: Vec<_> = (0..limits::CONNECTIONS_EACH).map(|_| dial(host.address())).collect();
    assert!(!is_served());
    drop(idle);
    eventually(is_served);
}

/// Only Linux answers to all of 127.0.0.0/8.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn past_the_limit_for_all_addresses_a_connection_waits_for_a_place() {
    let (host, _folder) = host(&["Maya"], Game::None);
    let mut idle = Vec::new();
    for from in (2..6).cycle().take(limits::CONNECTIONS) {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, from], 0).into()).unwrap();
        idle.push(socket.connect(host.address()).await.unwrap());
    }
    let mut late = dial(host.address());
    write!(late, "GET / HTTP/1.1\r\nHost: {}\r\n\r\n", host.address()).unwrap();
    late.set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    assert!(late.read(&mut [0]).is_err());
    idle.truncate(1);
    late.set_read_timeout(Some(PATIENCE)).unwrap();
    assert_eq!(late.read(&mut [0]).unwrap(), 1);
}

#[test]
fn the_window_refuses_a_port_that_is_taken() {
    let (host, folder) = host(&["Maya"], Game::None);
    let mut parlour = std::process::Command::new(env!("CARGO_BIN_EXE_parlour"));
    parlour.args(["--phones", &host.address().to_string(), "--data-dir"]).arg(folder.path());
    let output = parlour.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(said.contains(&format!("{}: another program is using", host.address())), "{said}");
}

#[test]
fn a_connection_that_never_asks_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let host = Host::start(folder.path(), Duration::from_millis(20));
    let mut stream = dial(host.address());
    let _ = stream.write_all(b"GET / HT");
    let ended = stream.read_to_end(&mut Vec::new()).map_err(|error| error.kind());
    assert!(matches!(ended, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{ended:?}");
}

#[test]
fn switching_off_closes_the_port_and_the_sockets() {
    let (host, [mut maya], _folder) = table(["Maya"], Game::None);
    drop(host);
    assert!((0..10).any(|_| maya.socket.read().is_err()));
}
