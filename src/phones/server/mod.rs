//! Serves a room to the network, on one thread of its own.

mod conversation;
mod gate;
mod guard;
mod idle;
mod relay;
mod routes;
mod upload;
mod wire;

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::{Mutex, Semaphore, oneshot};

use super::{Room, limits};
use crate::import::Reader;
use crate::store::folder::DataFolder;
use crate::words::say;
use gate::{Ends, Gate};

/// PARL on a telephone's keys.
const USUAL_PORT: u16 = 7275;

#[derive(Debug, thiserror::Error)]
#[error("{}", say!(serve_failed, address = .address.to_string(), cause = plain(.cause)))]
pub struct CannotServe {
    address: SocketAddr,
    cause: io::Error,
}

fn plain(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrInUse => say!(serve_port_in_use).into(),
        io::ErrorKind::AddrNotAvailable => say!(serve_no_address).into(),
        io::ErrorKind::PermissionDenied => say!(serve_not_allowed).into(),
        _ => cause.to_string(),
    }
}

pub fn listen(address: SocketAddr) -> Result<TcpListener, CannotServe> {
    TcpListener::bind(address).map_err(|cause| CannotServe { address, cause })
}

/// What every request can reach.
#[derive(Clone)]
struct Site {
    room: Room,
    folder: DataFolder,
    reader: Reader,
    heartbeat: Duration,
    relays: relay::Relays,
    /// A place for each photo that is being spooled or read.
    uploads: Arc<Semaphore>,
    /// Photos are unpacked one at a time, since one may take hundreds of megabytes.
    reading: Arc<Mutex<()>>,
}

/// The port is open for as long as this lives.
pub struct Server {
    room: Room,
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Port 0 means the room's last port if that is free, so that phones find their way back.
    pub fn start(
        room: Room,
        address: SocketAddr,
        folder: &DataFolder,
        reader: &Reader,
        heartbeat: Duration,
    ) -> Result<Self, CannotServe> {
        let at = |port| listen(SocketAddr::new(address.ip(), port));
        let listener = match (address.port(), room.last_address()) {
            (0, Some(last)) => at(last.port()).or_else(|_| at(0)),
            (port, _) => at(port),
        };
        let ((relays, reading), uploads) =
            (Default::default(), Semaphore::new(limits::UPLOADS).into());
        let (folder, reader) = (folder.clone(), reader.clone());
        let site = Site { room, folder, reader, heartbeat, relays, uploads, reading };
        Self::run(listener?, site).map_err(|cause| CannotServe { address, cause })
    }

    /// As [`Self::start`], on a port that is easy to type if the room has had none.
    pub fn start_on(
        room: Room,
        ip: IpAddr,
        folder: &DataFolder,
        reader: &Reader,
    ) -> Result<Self, CannotServe> {
        let port = room.last_address().map_or(USUAL_PORT, |last| last.port());
        let at = |port| {
            Self::start(room.clone(), SocketAddr::new(ip, port), folder, reader, limits::HEARTBEAT)
        };
        at(port).or_else(|_| at(0))
    }

    fn run(listener: TcpListener, site: Site) -> io::Result<Self> {
        let (room, address) = (site.room.clone(), listener.local_addr()?);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let gate = {
            let _inside = runtime.enter();
            Gate::new(listener, site.heartbeat * limits::MISSED_BEATS)?
        };
        let (stop, stopped) = oneshot::channel();
        let serve = async move {
            let review = review_seats(site.room.clone());
            let app = routes::router(site).into_make_service_with_connect_info::<Ends>();
            tokio::select! {
                _ = axum::serve(gate, app).into_future() => {}
                () = review => {}
                _ = stopped => {}
            }
        };
        let thread = std::thread::Builder::new().name("phones".into());
        let thread = thread.spawn(move || {
            runtime.block_on(serve);
            // A photo that is being read still lands, and closing the port does not wait for it.
            runtime.shutdown_background();
        })?;
        room.set_serving(Some(address));
        Ok(Self { room, address, running: Some((stop, thread)) })
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What the QR code holds. `ip` is the address that phones are to use.
    pub fn link(&self, ip: IpAddr) -> String {
        format!("http://{}/?room={}", SocketAddr::new(ip, self.address.port()), self.room.code())
    }
}

async fn review_seats(room: Room) {
    let mut changes = room.changes();
    changes.mark_changed();
    while changes.changed().await.is_ok() {
        room.review_seats();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
        self.room.set_serving(None);
    }
}
