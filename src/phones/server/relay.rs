//! Stands in for the socket, for a browser that loads the page and never opens one.
//!
//! The phone opens a line, posts its messages to it, and keeps one request waiting for news.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::mpsc::{Receiver, Sender, channel};

use super::routes::Admitted;
use super::wire::Wire;
use super::{Site, conversation};
use crate::phones::limits;

#[derive(Clone, Default)]
pub struct Relays(Arc<Mutex<BTreeMap<u64, Relay>>>);

#[derive(Clone)]
struct Relay {
    token: String,
    heard: Sender<Bytes>,
    told: Arc<tokio::sync::Mutex<Receiver<String>>>,
}

impl Relays {
    fn all(&self) -> MutexGuard<'_, BTreeMap<u64, Relay>> {
        self.0.lock()
    }

    fn of(&self, phone: &Admitted, id: u64) -> Result<Relay, StatusCode> {
        self.all()
            .get(&id)
            .filter(|relay| relay.token == phone.token)
            .cloned()
            .ok_or(StatusCode::GONE)
    }
}

/// Answers with the line's number.
pub async fn open(State(site): State<Site>, phone: Admitted) -> Result<String, StatusCode> {
    let line = site.room.connect(&phone.token).ok_or(StatusCode::GONE)?;
    let ((to_wire, heard), (told, from_wire)) = (channel(1), channel(limits::UNFETCHED));
    let (id, mut all) = (line.id(), site.relays.all());
    // The one before stays, to be told that it was replaced.
    let before = all.iter().rfind(|(_, relay)| relay.token == phone.token).map(|(&id, _)| id);
    all.retain(|&id, relay| relay.token != phone.token || Some(id) == before);
    all.insert(id, Relay { token: phone.token, heard: to_wire, told: Arc::new(from_wire.into()) });
    let (relays, heartbeat) = (site.relays.clone(), site.heartbeat);
    tokio::spawn(async move {
        conversation::converse(Wire::Requests { heard, told }, line, heartbeat).await;
        relays.all().remove(&id);
    });
    Ok(id.to_string())
}

pub async fn hear(
    State(site): State<Site>,
    phone: Admitted,
    Path(id): Path<u64>,
    message: Bytes,
) -> Result<StatusCode, StatusCode> {
    site.relays.of(&phone, id)?.heard.send(message).await.map_err(|_| StatusCode::GONE)?;
    Ok(StatusCode::NO_CONTENT)
}

/// Answers with a message to a line, as soon as there is one. A heartbeat is never far off.
pub async fn tell(
    State(site): State<Site>,
    phone: Admitted,
    Path(id): Path<u64>,
) -> Result<String, StatusCode> {
    let relay = site.relays.of(&phone, id)?;
    let mut messages = Vec::new();
    match relay.told.lock().await.recv_many(&mut messages, limits::UNFETCHED).await {
        0 => Err(StatusCode::GONE),
        _ => Ok(messages.join("\n")),
    }
}
