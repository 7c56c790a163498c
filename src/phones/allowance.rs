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
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_grows_back_no_further() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let mut allowance = Allowance::new(Rate { burst: 3, one_per: second }, start);
        let mut spent = |now| (0..10).filter(|_| allowance.spend(now)).count();
        assert_eq!([0, 1, 1, 3, 60].map(|later| spent(start + second * later)), [3, 1, 0, 2, 3]);
    }
}
