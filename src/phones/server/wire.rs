//! What carries a phone's messages: a socket, or else plain requests.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use tokio::sync::mpsc::{Receiver, Sender};

use crate::phones::message::Disconnect;

pub enum Wire {
    Socket(Box<WebSocket>),
    /// The far ends are a [`super::relay`]'s.
    Requests {
        heard: Receiver<Bytes>,
        told: Sender<String>,
    },
}

pub enum End {
    Gone,
    Disconnect(Disconnect),
}

impl From<Disconnect> for End {
    fn from(reason: Disconnect) -> Self {
        Self::Disconnect(reason)
    }
}

impl Wire {
    pub async fn receive(&mut self) -> Result<Bytes, End> {
        match self {
            Self::Socket(socket) => {
                match socket.recv().await.ok_or(End::Gone)?.map_err(|_| Disconnect::Garbled)? {
                    Message::Close(_) => Err(End::Gone),
                    Message::Ping(_) | Message::Pong(_) => Ok(r#""Beat""#.into()),
                    message => Ok(message.into_data()),
                }
            }
            Self::Requests { heard, .. } => heard.recv().await.ok_or(End::Gone),
        }
    }

    pub async fn send(&mut self, json: String) -> Result<(), End> {
        match self {
            Self::Socket(socket) => socket.send(Message::text(json)).await.map_err(|_| End::Gone),
            Self::Requests { told, .. } => told.try_send(json).map_err(|_| End::Gone),
        }
    }

    /// Gives the last message time to arrive.
    pub async fn close(mut self, patience: Duration) {
        if let Self::Socket(socket) = &mut self {
            let _ = socket.send(Message::Close(None)).await;
        }
        // Closing a socket on unread input resets the connection, which can lose those last words.
        let drain = async { while self.receive().await.is_ok() {} };
        let _ = tokio::time::timeout(patience, drain).await;
    }
}
