//! Limits how many connections are open, and how long one may lie idle.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, Sleep};

use crate::phones::limits;

pub struct Gate {
    listener: TcpListener,
    patience: Duration,
    in_all: Arc<Semaphore>,
    each: HashMap<IpAddr, Arc<Semaphore>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ends {
    pub phone: IpAddr,
    pub here: SocketAddr,
}

/// Fails once nothing has been written for a while. A socket's heartbeats keep it going, and so
/// does a photo that is coming in.
pub struct Connection {
    stream: TcpStream,
    patience: Duration,
    deadline: Pin<Box<Sleep>>,
    /// Since the deadline last moved.
    bytes_read: usize,
    _places: [OwnedSemaphorePermit; 2],
}

impl Gate {
    pub fn new(listener: std::net::TcpListener, patience: Duration) -> io::Result<Self> {
        listener.set_nonblocking(true)?;
        Ok(Self {
            listener: TcpListener::from_std(listener)?,
            patience,
            in_all: Arc::new(Semaphore::new(limits::CONNECTIONS)),
            each: HashMap::new(),
        })
    }

    /// When all places are taken, the next connection waits. One address too many is dropped.
    async fn try_accept(&mut self) -> Option<(Connection, Ends)> {
        let place = self.in_all.clone().acquire_owned().await.ok()?;
        let (stream, from) = Listener::accept(&mut self.listener).await;
        let ends = Ends { phone: from.ip(), here: stream.local_addr().ok()? };
        self.each.retain(|_, places| places.available_permits() < limits::CONNECTIONS_EACH);
        let fresh = || Arc::new(Semaphore::new(limits::CONNECTIONS_EACH));
        let own = self.each.entry(ends.phone).or_insert_with(fresh).clone().try_acquire_owned();
        stream.set_nodelay(true).ok()?;
        let (patience, deadline) = (self.patience, Box::pin(tokio::time::sleep(self.patience)));
        Some((
            Connection { stream, patience, deadline, bytes_read: 0, _places: [place, own.ok()?] },
            ends,
        ))
    }
}

impl Listener for Gate {
    type Io = Connection;
    type Addr = Ends;

    async fn accept(&mut self) -> (Connection, Ends) {
        loop {
            if let Some(accepted) = self.try_accept().await {
                return accepted;
            }
        }
    }

    fn local_addr(&self) -> io::Result<Ends> {
        self.listener.local_addr().map(|here| Ends { phone: here.ip(), here })
    }
}

impl Connected<IncomingStream<'_, Gate>> for Ends {
    fn connect_info(stream: IncomingStream<'_, Gate>) -> Self {
        *stream.remote_addr()
    }
}

type Polled<T> = Poll<io::Result<T>>;

impl Connection {
    fn renew(&mut self) {
        self.bytes_read = 0;
        self.deadline.as_mut().reset(Instant::now() + self.patience);
    }

    fn unless_late<T>(&mut self, cx: &mut Context<'_>, polled: Polled<T>) -> Polled<T> {
        match polled {
            Poll::Pending => {
                self.deadline.as_mut().poll(cx).map(|()| Err(io::ErrorKind::TimedOut.into()))
            }
            ready => ready,
        }
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        to: &mut ReadBuf<'_>,
    ) -> Polled<()> {
        let before = to.filled().len();
        let polled = Pin::new(&mut self.stream).poll_read(cx, to);
        self.bytes_read += to.filled().len() - before;
        if self.bytes_read >= limits::UPLOAD_PROGRESS_BYTES {
            self.renew();
        }
        self.unless_late(cx, polled)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Polled<usize> {
        let polled = Pin::new(&mut self.stream).poll_write(cx, bytes);
        if polled.is_ready() {
            self.renew();
        }
        self.unless_late(cx, polled)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Polled<()> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Polled<()> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
