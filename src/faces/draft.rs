//! A set in the editor, with undo and redo for every change.

use std::collections::VecDeque;
use std::sync::Arc;

use super::set::FaceSet;

const MOST_STEPS: usize = 200;

struct Snapshot {
    set: Arc<FaceSet>,
    /// What was done, as in "remove Sam".
    what: String,
}

pub struct Draft {
    now: Arc<FaceSet>,
    earlier: VecDeque<Snapshot>,
    undone: Vec<Snapshot>,
}

impl Draft {
    pub fn new(set: FaceSet) -> Self {
        Self { now: Arc::new(set), earlier: VecDeque::new(), undone: Vec::new() }
    }

    pub fn set(&self) -> &Arc<FaceSet> {
        &self.now
    }

    /// Makes one step. A change that no file could hold is refused, and changes nothing.
    pub fn edit(&mut self, what: &str, change: impl FnOnce(&mut FaceSet)) -> Result<(), String> {
        let set = self.now.clone();
        self.amend(change)?;
        if !Arc::ptr_eq(&set, &self.now) {
            if self.earlier.len() == MOST_STEPS {
                self.earlier.pop_front();
            }
            self.earlier.push_back(Snapshot { set, what: what.to_owned() });
            self.undone.clear();
        }
        Ok(())
    }

    /// Adds to the last step, as each further letter of a name does.
    pub fn amend(&mut self, change: impl FnOnce(&mut FaceSet)) -> Result<(), String> {
        let mut next = FaceSet::clone(&self.now);
        change(&mut next);
        next.check()?;
        if next != *self.now {
            self.now = Arc::new(next);
        }
        Ok(())
    }

    pub fn to_undo(&self) -> Option<&str> {
        self.earlier.back().map(|step| step.what.as_str())
    }

    pub fn to_redo(&self) -> Option<&str> {
        self.undone.last().map(|step| step.what.as_str())
    }

    pub fn undo(&mut self) {
        if let Some(mut step) = self.earlier.pop_back() {
            std::mem::swap(&mut step.set, &mut self.now);
            self.undone.push(step);
        }
    }

    pub fn redo(&mut self) {
        if let Some(mut step) = self.undone.pop() {
            std::mem::swap(&mut step.set, &mut self.now);
            self.earlier.push_back(step);
        }
    }
}
