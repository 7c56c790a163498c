//! Rate limits.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Rate {
    /// How many may come at once.
    pub burst: u32,
    pub one_per: Duration,
}

pub struct Allowance {
    rate: Rate,
    /// When all that has been spent will have grown back.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, whole_at: now }
    }

    pub fn is_whole(&self, now: Instant) -> bool {
        self.whole_at <= now
    }

    pub fn is_spent(&self, now: Instant) -> bool {
        self.whole_at > now + self.rate.one_per * (self.rate.burst - 1)
    }

    /// Says whether there was one left to spend.
    pub fn spend(&mut self, now: Instant) -> bool {
        let left = !self.is_spent(now);
        if left {
            self.whole_at = self.whole_at.max(now) + self.rate.one_per;
        }
        left
    }
}

#[cfg(test)]
mod tests;
