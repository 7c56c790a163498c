//! A few soft sounds.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Flip,
    Reveal,
    Win,
}

#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    pub fn play(&mut self, _sound: Sound) {}
}
