//! Limits how many connections are open, and how long one may lie idle.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::Sleep;

use super::idle::IdleLimit;
use crate::phones::limits;

pub struct Gate {
    listener: TcpListener,
    patience: Duration,
    in_all: Arc<Semaphore>,
    each: HashMap<IpAddr, Arc<Semaphore>>,
}

#[derive(Clone, Debug)]
pub struct Ends {
    pub phone: IpAddr,
    pub here: SocketAddr,
    pub idle: IdleLimit,
}

/// Fails once nothing has been written for a while. A socket's heartbeats keep it going, and so
/// does a photo that is coming in.
pub struct Connection {
    stream: TcpStream,
    idle: IdleLimit,
    timer: Pin<Box<Sleep>>,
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

    fn ends(&self, phone: IpAddr, here: SocketAddr) -> Ends {
        Ends { phone, here, idle: IdleLimit::new(self.patience, Instant::now()) }
    }

    /// When all places are taken, the next connection waits. One address too many is dropped.
    async fn try_accept(&mut self) -> Option<(Connection, Ends)> {
        let place = self.in_all.clone().acquire_owned().await.ok()?;
        let (stream, from) = Listener::accept(&mut self.listener).await;
        let ends = self.ends(from.ip(), stream.local_addr().ok()?);
        self.each.retain(|_, places| places.available_permits() < limits::CONNECTIONS_EACH);
        let fresh = || Arc::new(Semaphore::new(limits::CONNECTIONS_EACH));
        let own = self.each.entry(ends.phone).or_insert_with(fresh).clone().try_acquire_owned();
        stream.set_nodelay(true).ok()?;
        let (idle, timer) = (ends.idle.clone(), Box::pin(tokio::time::sleep(self.patience)));
        Some((Connection { stream, idle, timer, bytes_read: 0, _places: [place, own.ok()?] }, ends))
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
        self.listener.local_addr().map(|here| self.ends(here.ip(), here))
    }
}

impl Connected<IncomingStream<'_, Gate>> for Ends {
    fn connect_info(stream: IncomingStream<'_, Gate>) -> Self {
        stream.remote_addr().clone()
    }
}

type Polled<T> = Poll<io::Result<T>>;

impl Connection {
    fn renew(&mut self) {
        self.bytes_read = 0;
        self.idle.renew(Instant::now());
    }

    fn unless_late<T>(&mut self, cx: &mut Context<'_>, polled: Polled<T>) -> Polled<T> {
        let (Poll::Pending, Some(deadline)) = (&polled, self.idle.deadline()) else {
            return polled;
        };
        self.timer.as_mut().reset(deadline.into());
        self.timer.as_mut().poll(cx).map(|()| Err(io::ErrorKind::TimedOut.into()))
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
