//! The page's files, compiled in. They are the same for every room, and hold nothing of any.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../assets/phone/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "base.css",
    "parts.css",
    "board.css",
    "poll.css",
    "ask.js",
    "board.js",
    "cards.js",
    "dom.js",
    "door.js",
    "line.js",
    "main.js",
    "parts.js",
    "poll.js",
    "sheet.js",
    "state.js",
    "write.js",
];

const ICON: (&str, &str) = ("icon.svg", include_str!("../../../assets/icon.svg"));

pub async fn file(uri: Uri) -> Response {
    let wanted = match uri.path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let Some(&(name, text)) = FILES.iter().chain([&ICON]).find(|(name, _)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], text).into_response()
}
