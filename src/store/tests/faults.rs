//! Makes writes fail.

use std::sync::Mutex;

use super::*;

static PLANNED: Mutex<Vec<(PathBuf, WriteStep)>> = Mutex::new(Vec::new());

/// While this lives, writes at or under its path find the disk full at one step.
pub struct Fault(PathBuf);

pub fn fail(under: &Path, step: WriteStep) -> Fault {
    PLANNED.lock().unwrap().push((under.to_owned(), step));
    Fault(under.to_owned())
}

impl Drop for Fault {
    fn drop(&mut self) {
        PLANNED.lock().unwrap().retain(|(path, _)| *path != self.0);
    }
}

pub(super) fn check(path: &Path, step: WriteStep) -> io::Result<()> {
    let planned = PLANNED.lock().unwrap();
    if planned.iter().any(|(under, at)| path.starts_with(under) && *at == step) {
        return Err(io::ErrorKind::StorageFull.into());
    }
    Ok(())
}
