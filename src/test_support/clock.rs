//! A clock for a table that is not to wait for real time.

use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;

use crate::table::Clock;

/// Its pauses pass only when it is turned.
#[derive(Default)]
pub struct ManualClock(Mutex<Duration>);

impl ManualClock {
    pub fn set(&self, elapsed: Duration) {
        *self.0.lock() = elapsed;
    }

    pub fn advance(&self, by: Duration) {
        *self.0.lock() += by;
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn elapsed(&self) -> Duration {
        *self.0.lock()
    }
}
