//! The table's time, and the thread that has it take each step when that is due.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::{Table, Watch};

pub trait Clock: Send + Sync {
    /// For the records. It may jump either way.
    fn now(&self) -> Timestamp;

    /// For pauses. It never goes back.
    fn elapsed(&self) -> Duration;
}

/// The system's clock, from this moment.
impl Clock for Instant {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn elapsed(&self) -> Duration {
        Instant::elapsed(self)
    }
}

/// Calls [`Table::tick`] for as long as it lives, and sleeps while nothing is due.
pub struct Ticker(Option<(Watch, JoinHandle<()>)>);

impl Ticker {
    pub fn start(table: Table) -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        let watch = table.watch(move || _ = wake.try_send(()));
        let thread = thread::spawn(move || {
            let wait = || woken.recv_timeout(table.tick().unwrap_or(Duration::MAX));
            while wait() != Err(RecvTimeoutError::Disconnected) {}
        });
        Self(Some((watch, thread)))
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        if let Some((watch, thread)) = self.0.take() {
            drop(watch);
            let _ = thread.join();
        }
    }
}
