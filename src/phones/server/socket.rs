//! Carries one phone's messages, and notices when it has gone quiet.

use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use tokio::time::MissedTickBehavior;

use crate::phones::limits;
use crate::phones::message::{Disconnect, ToPhone};
use crate::phones::room::Line;
use crate::phones::session::Session;

/// Changes that come closer together than this share one view, as when a whole room votes at once.
const BETWEEN_VIEWS: Duration = Duration::from_millis(8);

enum End {
    Gone,
    Disconnect(Disconnect),
}

impl From<Disconnect> for End {
    fn from(parting: Disconnect) -> Self {
        Self::Disconnect(parting)
    }
}

pub async fn converse(mut socket: WebSocket, line: Line, heartbeat: Duration) {
    let Err(end) = exchange(&mut socket, line, heartbeat).await;
    if let End::Disconnect(parting) = end {
        let _ = send(&mut socket, ToPhone::from(parting).to_json()).await;
        let _ = socket.send(Message::Close(None)).await;
        // Closing on unread input resets the connection, which can lose those last words.
        let drain = async { while let Some(Ok(_)) = socket.recv().await {} };
        let _ = tokio::time::timeout(heartbeat / 4, drain).await;
    }
}

async fn exchange(
    socket: &mut WebSocket,
    line: Line,
    heartbeat: Duration,
) -> Result<std::convert::Infallible, End> {
    let mut changes = line.room().changes();
    changes.mark_changed();
    let mut session = Session::new(line);
    // The beat starts here, since a browser slows the timers of a page that is out of sight.
    let mut beats = tokio::time::interval_at(tokio::time::Instant::now() + heartbeat, heartbeat);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut unanswered = 0;
    let mut next_view = Instant::now();
    loop {
        let changed = async {
            tokio::time::sleep_until(next_view.into()).await;
            changes.changed().await
        };
        let reply = tokio::select! {
            _ = changed => None,
            _ = beats.tick() => {
                unanswered += 1;
                if unanswered >= limits::MISSED_BEATS {
                    return Err(End::Gone);
                }
                send(socket, ToPhone::Beat.to_json()).await?;
                continue;
            }
            message = socket.recv() => {
                unanswered = 0;
                let message = match message.ok_or(End::Gone)?.map_err(|_| Disconnect::Garbled)? {
                    Message::Close(_) => return Err(End::Gone),
                    Message::Ping(_) | Message::Pong(_) => r#""Beat""#.into(),
                    message => message.into_data(),
                };
                match session.hear(&message, Instant::now())? {
                    None => continue,
                    reply => reply,
                }
            }
        };
        changes.mark_unchanged();
        if let Some(view) = session.news()? {
            send(socket, view).await?;
            next_view = Instant::now() + BETWEEN_VIEWS;
        }
        if let Some(reply) = reply {
            send(socket, reply.to_json()).await?;
        }
    }
}

async fn send(socket: &mut WebSocket, json: String) -> Result<(), End> {
    socket.send(Message::text(json)).await.map_err(|_| End::Gone)
}
