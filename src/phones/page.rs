//! The page's files, compiled in. They are the same for every room, and hold nothing of any.

use std::sync::LazyLock;

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::base::hash::hash;
use crate::words::{self, Language, say};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/phone/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "base.css",
    "parts.css",
    "board.css",
    "hunches.css",
    "hunt.css",
    "poll.css",
    "evening.css",
    "album.css",
    "old.css",
    "hand.svg",
    "symbols/again.svg",
    "symbols/cross.svg",
    "symbols/down.svg",
    "symbols/play.svg",
    "symbols/question.svg",
    "symbols/star.svg",
    "symbols/talk.svg",
    "symbols/tick.svg",
    "album.js",
    "answers.js",
    "ask.js",
    "board.js",
    "cards.js",
    "code.js",
    "dom.js",
    "door.js",
    "evening.js",
    "fit.js",
    "follow.js",
    "hunches.js",
    "hunt.js",
    "line.js",
    "little-poll.js",
    "little.js",
    "main.js",
    "parts.js",
    "poll.js",
    "profile.js",
    "sheet.js",
    "state.js",
    "touch.js",
    "upload.js",
    "wire.js",
    "words.js",
    "write.js",
];

const ICON: (&str, &str) = ("icon.svg", include_str!("../../assets/icon.svg"));

/// Tells this page from one in another language, or from another release.
pub fn edition() -> String {
    static CODE: LazyLock<u64> = LazyLock::new(|| hash(FILES));
    format!("{}-{:x}", Language::spoken().tag, *CODE)
}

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
    let text = if name == "index.html" { with_words(text) } else { text.into() };
    ([(header::CONTENT_TYPE, kind)], text).into_response()
}

fn with_words(page: &str) -> String {
    let json = serde_json::json!(words::for_page()).to_string().replace('<', "\\u003c");
    page.replace("$LANGUAGE", Language::spoken().tag)
        .replace("$EDITION", &edition())
        .replace("$NO_SCRIPT", say!(phone_needs_script))
        .replace("$TOO_OLD", say!(phone_too_old))
        .replace("$WORDS", &json)
}
