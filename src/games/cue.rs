//! A place in the showing of a result, such as a card turning over.

/// A show is made of beats, which a press can skip, and a beat of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub beat: usize,
    pub step: usize,
}
