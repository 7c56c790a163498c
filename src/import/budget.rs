//! Shares memory among an import's threads.

use parking_lot::{Condvar, Mutex};

pub struct Budget {
    limit: u64,
    used: Mutex<u64>,
    freed: Condvar,
}

/// Given back when dropped.
pub struct Share<'a> {
    of: &'a Budget,
    bytes: u64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, used: Mutex::new(0), freed: Condvar::new() }
    }

    /// Waits for room. Work that is larger than the whole budget runs alone.
    pub fn take(&self, bytes: u64) -> Share<'_> {
        let mut used = self.used.lock();
        self.freed.wait_while(&mut used, |used| *used > 0 && *used + bytes > self.limit);
        *used += bytes;
        Share { of: self, bytes }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.of.used.lock() -= self.bytes;
        self.of.freed.notify_all();
    }
}

#[cfg(test)]
mod tests;
