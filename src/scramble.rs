//! Hides secrets in a save from a glance. This is no encryption: the key is in the file.

/// A fixed jumble of `seed`. Saves depend on it, so it must never change.
pub fn jumble(seed: u32) -> u64 {
    const ODD: u64 = 0xd6e8_feb8_6659_fd93;
    (0..3).fold(u64::from(seed) + 1, |x, _| {
        let x = x.wrapping_mul(ODD);
        x ^ (x >> 32)
    })
}
