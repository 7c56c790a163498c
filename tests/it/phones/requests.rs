//! A phone with no socket has the same checks and limits.

use super::*;

struct Line {
    address: std::net::SocketAddr,
    cookie: String,
    id: String,
}

impl Line {
    fn open(host: &Host, cookie: &str) -> Self {
        let reply = request(host.address(), "POST /line", &[("Cookie", cookie)], "");
        Self {
            address: host.address(),
            cookie: cookie.into(),
            id: String::from_utf8(reply.body).unwrap(),
        }
    }

    fn request(&self, method: &str, body: &str) -> Reply {
        request(
            self.address,
            &format!("{method} /line/{}", self.id),
            &[("Cookie", &self.cookie)],
            body,
        )
    }

    fn waits_for(&self, words: &str) {
        eventually(|| String::from_utf8(self.request("GET", "").body).unwrap().contains(words));
    }
}

#[test]
fn a_line_is_its_own_phones_alone() {
    let (host, _folder) = host(&["Maya", "Tom"], Game::None);
    assert_eq!(request(host.address(), "POST /line", &[], "").status, 401);
    let own = Line::open(&host, &admission(&host.link()));
    let other = Line { cookie: admission(&host.link()), id: own.id.clone(), address: own.address };
    assert_eq!(
        [other.request("GET", "").status, other.request("POST", r#""Stand""#).status],
        [410, 410]
    );
    let foreign = [("Cookie", own.cookie.as_str()), ("Origin", "http://elsewhere.invalid")];
    assert_eq!(request(host.address(), "POST /line", &foreign, "").status, 403);
    assert_eq!(own.request("POST", r#"{"AddName":"Bo"}"#).status, 204);
    own.waits_for("Hello, Bo!");
}

#[test]
fn the_newest_line_wins_and_a_flood_is_cut_off() {
    let (host, _folder) = host(&["Maya", "Tom"], Game::None);
    let cookie = admission(&host.link());
    let (old, new) = (Line::open(&host, &cookie), Line::open(&host, &cookie));
    old.waits_for("Replaced");
    assert_eq!(new.request("POST", &" ".repeat(limits::MESSAGE_BYTES + 1)).status, 413);
    for _ in 0..2000 {
        new.request("POST", r#""Beat""#);
    }
    new.waits_for("TooFast");
}
