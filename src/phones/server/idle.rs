//! How long a connection may lie idle. The time that it spends waiting for us does not count.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// Shared by a connection and its request.
#[derive(Clone, Debug)]
pub struct IdleLimit {
    patience: Duration,
    clock: Arc<Mutex<Clock>>,
}

#[derive(Clone, Copy, Debug)]
enum Clock {
    Until(Instant),
    Paused { left: Duration },
}

impl IdleLimit {
    pub fn new(patience: Duration, now: Instant) -> Self {
        Self { patience, clock: Arc::new(Mutex::new(Clock::Until(now + patience))) }
    }

    /// `None` while it is paused.
    pub fn deadline(&self) -> Option<Instant> {
        match *self.clock.lock() {
            Clock::Until(deadline) => Some(deadline),
            Clock::Paused { .. } => None,
        }
    }

    pub fn renew(&self, now: Instant) {
        match &mut *self.clock.lock() {
            Clock::Until(deadline) => *deadline = now + self.patience,
            Clock::Paused { left } => *left = self.patience,
        }
    }

    /// Stops the clock for as long as `work` takes.
    pub async fn paused<T>(&self, work: impl Future<Output = T>) -> T {
        self.pause(Instant::now());
        let result = work.await;
        self.resume(Instant::now());
        result
    }

    fn pause(&self, now: Instant) {
        let mut clock = self.clock.lock();
        if let Clock::Until(deadline) = *clock {
            *clock = Clock::Paused { left: deadline.saturating_duration_since(now) };
        }
    }

    fn resume(&self, now: Instant) {
        let mut clock = self.clock.lock();
        if let Clock::Paused { left } = *clock {
            *clock = Clock::Until(now + left);
        }
    }
}

#[cfg(test)]
mod tests;
