//! Makes writes fail.

use parking_lot::Mutex;

use super::*;

static PLANNED: Mutex<Vec<(PathBuf, Plan)>> = Mutex::new(Vec::new());

enum Plan {
    FailAt(WriteStep),
    StepsLeft(usize),
    Killed,
}

/// While this lives, writes at or under its path go wrong.
pub struct Fault(PathBuf);

/// They find the disk full at one step.
pub fn fail(under: &Path, step: WriteStep) -> Fault {
    plan(under, Plan::FailAt(step))
}

/// Nothing reaches the disk after this many steps, as if the program had been killed.
pub fn kill_after(under: &Path, steps: usize) -> Fault {
    plan(under, Plan::StepsLeft(steps))
}

fn plan(under: &Path, plan: Plan) -> Fault {
    PLANNED.lock().push((under.to_owned(), plan));
    Fault(under.to_owned())
}

impl Fault {
    pub fn has_killed(&self) -> bool {
        PLANNED.lock().iter().any(|(path, plan)| *path == self.0 && matches!(plan, Plan::Killed))
    }
}

impl Drop for Fault {
    fn drop(&mut self) {
        PLANNED.lock().retain(|(path, _)| *path != self.0);
    }
}

pub(super) fn check(path: &Path, step: WriteStep) -> io::Result<()> {
    for (_, plan) in PLANNED.lock().iter_mut().filter(|(under, _)| path.starts_with(under)) {
        match plan {
            Plan::FailAt(at) if *at == step => return Err(io::ErrorKind::StorageFull.into()),
            Plan::FailAt(_) => {}
            Plan::StepsLeft(0) | Plan::Killed => {
                *plan = Plan::Killed;
                return Err(io::ErrorKind::Interrupted.into());
            }
            Plan::StepsLeft(left) => *left -= 1,
        }
    }
    Ok(())
}
