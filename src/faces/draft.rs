//! A set in the editor, with undo and redo for every change.

use std::collections::VecDeque;
use std::sync::Arc;

use super::set::FaceSet;

const MOST_STEPS: usize = 200;

struct Step {
    set: Arc<FaceSet>,
    /// What was done, as in "remove Sam".
    what: String,
}

pub struct Draft {
    now: Arc<FaceSet>,
    earlier: VecDeque<Step>,
    undone: Vec<Step>,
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
        let mut next = FaceSet::clone(&self.now);
        change(&mut next);
        next.check()?;
        if next != *self.now {
            let set = std::mem::replace(&mut self.now, Arc::new(next));
            if self.earlier.len() == MOST_STEPS {
                self.earlier.pop_front();
            }
            self.earlier.push_back(Step { set, what: what.to_owned() });
            self.undone.clear();
        }
        Ok(())
    }

    /// Adds to the last step, as each further letter of a name does.
    pub fn amend(&mut self, change: impl FnOnce(&mut FaceSet)) -> Result<(), String> {
        let mut next = FaceSet::clone(&self.now);
        change(&mut next);
        next.check()?;
        self.now = Arc::new(next);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::faces::edit::tests::own_trait;
    use crate::faces::standard;

    #[test]
    fn undo_and_redo_retrace_every_step() {
        let mut draft = Draft::new(standard::set().clone());
        let ada = draft.set().faces[0].id;
        let mut states = vec![draft.set().clone()];
        let changes: [&dyn Fn(&mut FaceSet); 3] =
            [&|set| set.rename_face(ada, "Gran"), &|set| set.remove_trait("hat"), &|set| {
                set.remove_face(ada)
            }];
        for change in changes {
            draft.edit("change", change).unwrap();
            states.push(draft.set().clone());
        }
        for state in states.iter().rev().skip(1) {
            draft.undo();
            assert_eq!(draft.set(), state);
        }
        assert_eq!(draft.to_undo(), None);
        for state in &states[1..] {
            draft.redo();
            assert_eq!(draft.set(), state);
        }
    }

    #[test]
    fn a_refused_or_empty_change_is_no_step() {
        let mut draft = Draft::new(standard::set().clone());
        let refusal = draft.edit("add", |set| set.traits.push(own_trait("Hat", &[])));
        assert_eq!(refusal.unwrap_err(), "there is already a trait called Hat");
        draft.edit("nothing", |_| ()).unwrap();
        assert_eq!((&**draft.set(), draft.to_undo()), (standard::set(), None));
    }
}
