//! The door, the socket, the pictures and the uploads. All but the door need a token.

use std::time::Instant;

use axum::extract::{
    ConnectInfo, DefaultBodyLimit, FromRequestParts, Path, State, WebSocketUpgrade,
};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, COOKIE, SET_COOKIE, USER_AGENT};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};

use super::gate::Ends;
use super::wire::Wire;
use super::{Site, conversation, guard, relay, upload};
use crate::art::{drawn, icon};
use crate::faces::cast::Portrait;
use crate::phones::picture::Picture;
use crate::phones::room::TurnedAway;
use crate::phones::saved::Device;
use crate::phones::{PhoneNumber, limits, page};
use crate::store::sets::card_in;

const CODE_BYTES: usize = 256;
const COOKIE_SECONDS: u32 = 365 * 24 * 60 * 60;

pub fn router(site: Site) -> Router {
    Router::new()
        .route("/join", post(join).layer(DefaultBodyLimit::max(CODE_BYTES)))
        .route("/socket", get(open_socket))
        .route("/line", post(relay::open))
        .route(
            "/line/{id}",
            get(relay::tell).post(relay::hear).layer(DefaultBodyLimit::max(limits::MESSAGE_BYTES)),
        )
        .route("/picture/{name}", get(picture))
        .route("/photo", post(upload::photo))
        .route("/thumbnail", post(upload::thumbnail))
        .route("/face", post(upload::face))
        .fallback(get(page::file))
        .layer(middleware::from_fn(guard::guard))
        .with_state(site)
}

/// A phone whose token the room knows.
pub struct Admitted {
    pub number: PhoneNumber,
    pub token: String,
}

impl FromRequestParts<Site> for Admitted {
    type Rejection = TurnedAway;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, TurnedAway> {
        let lines = parts.headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
        let cookies = lines.flat_map(|line| line.split(';')).filter_map(|it| it.split_once('='));
        let mut ours = cookies.filter(|(name, _)| name.trim().starts_with("parlour"));
        let known = |(_, token): (_, &str)| {
            Some(Self { number: site.room.recognise(token)?, token: token.to_owned() })
        };
        ours.find_map(known).ok_or(TurnedAway::NoCode)
    }
}

impl IntoResponse for TurnedAway {
    fn into_response(self) -> Response {
        let status = match self {
            Self::NoCode => StatusCode::UNAUTHORIZED,
            Self::WrongCode | Self::Locked | Self::Full => StatusCode::FORBIDDEN,
            Self::TooManyTries => StatusCode::TOO_MANY_REQUESTS,
        };
        (status, self.to_string()).into_response()
    }
}

/// Trades the room code for a token, in a cookie that no script can read.
async fn join(
    State(site): State<Site>,
    ConnectInfo(ends): ConnectInfo<Ends>,
    admitted: Result<Admitted, TurnedAway>,
    headers: HeaderMap,
    code: String,
) -> Result<Response, TurnedAway> {
    let agent = headers.get(USER_AGENT).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let token = match admitted {
        Ok(phone) => {
            site.room.note_address(phone.number, ends.phone);
            phone.token
        }
        Err(_) => site.room.admit(&code, ends.phone, Device::of(agent), Instant::now())?,
    };
    // Cookies take no notice of ports, and two rooms on one computer must not share one.
    let name = format!("parlour-{}", ends.here.port());
    let cookie = format!("{name}={token}; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax");
    Ok(([(SET_COOKIE, cookie)], "Welcome.").into_response())
}

async fn open_socket(State(site): State<Site>, phone: Admitted, ask: WebSocketUpgrade) -> Response {
    let ask = ask.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES);
    ask.read_buffer_size(4 << 10).on_upgrade(move |stream| async move {
        if let Some(line) = site.room.connect(&phone.token) {
            conversation::converse(Wire::Socket(stream.into()), line, site.heartbeat).await;
        }
    })
}

async fn picture(
    State(site): State<Site>,
    phone: Admitted,
    Path(name): Path<String>,
) -> Result<Response, StatusCode> {
    const SVG: &str = "image/svg+xml";
    let missing = StatusCode::NOT_FOUND;
    let (kind, bytes) = match site.room.picture(phone.number, &name).ok_or(missing)? {
        Picture::Icon(icon) => {
            let drawn = tokio::task::spawn_blocking(move || icon::file(&icon));
            drawn.await.ok().flatten().ok_or(missing)?
        }
        Picture::Robot(level) => (SVG, drawn::robot_svg(level).into_bytes()),
        Picture::Portrait(Portrait::Photo(id)) => {
            let (photos, writer) = (site.folder.photos(), site.room.table().writer().clone());
            let read = tokio::task::spawn_blocking(move || {
                card_in(&photos, id).or_else(|| {
                    // A photo that no game has used before is still being copied.
                    writer.flush();
                    card_in(&photos, id)
                })
            });
            ("image/jpeg", read.await.ok().flatten().ok_or(missing)?)
        }
        Picture::Portrait(it) => (SVG, drawn::portrait_svg(&it).ok_or(missing)?.into_bytes()),
    };
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, "private, max-age=14400")], bytes).into_response())
}
