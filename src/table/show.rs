//! A result while it is being shown. It has been saved already, so a restart only ends its show.

use std::collections::VecDeque;
use std::time::Duration;

use crate::games::Cue;

/// How long the deciding game's result stands by itself.
const BEFORE_THE_CROWN: Duration = Duration::from_secs(10);

/// What is being held back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// All of the game that comes after this, and its result.
    Game(Cue),
    /// Only who is the Champion.
    Crown,
}

impl Phase {
    pub(super) fn cue(self) -> Option<Cue> {
        let Self::Game(cue) = self else { return None };
        Some(cue)
    }

    fn beat(self) -> Option<usize> {
        self.cue().map(|cue| cue.beat)
    }
}

#[derive(Default)]
pub struct Show {
    steps: VecDeque<(Phase, Duration)>,
    /// When the first step began, once it is in sight.
    began: Option<Duration>,
}

impl Show {
    pub fn new(steps: Vec<(Cue, Duration)>, crowns: bool) -> Self {
        let steps = steps.into_iter().map(|(cue, lasts)| (Phase::Game(cue), lasts));
        let crown = crowns.then_some((Phase::Crown, BEFORE_THE_CROWN));
        Self { steps: steps.chain(crown).collect(), began: None }
    }

    pub fn phase(&self) -> Option<Phase> {
        self.steps.front().map(|&(phase, _)| phase)
    }

    /// When this step ends.
    pub fn due(&mut self, now: Duration) -> Option<Duration> {
        let &(_, lasts) = self.steps.front()?;
        Some(*self.began.get_or_insert(now) + lasts)
    }

    /// This step starts again when it is next asked about.
    pub fn pause(&mut self) {
        self.began = None;
    }

    pub fn step(&mut self) {
        self.began =
            self.began.zip(self.steps.pop_front()).map(|(began, (_, lasts))| began + lasts);
    }

    /// Ends the beat that `seen` belongs to, unless that has ended by itself.
    pub fn skip(&mut self, seen: Phase) {
        while self.steps.pop_front_if(|(phase, _)| phase.beat() == seen.beat()).is_some() {
            self.began = None;
        }
    }
}
