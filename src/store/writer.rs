//! The one thread that saves, so that no click waits for the disk.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::error::FileError;
use crate::words::say;

/// The rest after each write, so that a burst of moves shares the next one.
const REST: Duration = Duration::from_millis(200);
/// After this long with nothing to do, good copies are made and failed writes are tried again.
const QUIET: Duration = Duration::from_secs(3);

/// One step of a write. It is given a way to tell what it finds on the disk.
pub type Work = Box<dyn Fn(&dyn Fn(Finding)) -> Result<(), FileError> + Send>;

/// What something else has done to a file that was being written.
#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    /// Both versions were kept.
    Changed(PathBuf),
    Deleted,
}

/// Stands for one queued write. Later ones are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

struct Job {
    path: PathBuf,
    /// The first is done at once, and the others when all is quiet.
    steps: Vec<Work>,
    is_new: bool,
}

#[derive(Default)]
struct Queue {
    jobs: Vec<Job>,
    troubles: BTreeMap<PathBuf, String>,
    findings: Vec<Finding>,
    issued: Ticket,
    done: Ticket,
    flushing: bool,
    closed: bool,
}

struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
    on_written: Box<dyn Fn() + Send + Sync>,
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock()
    }

    fn flush(&self) {
        let mut queue = self.queue();
        queue.issued.0 += 1;
        queue.flushing = true;
        let ticket = queue.issued;
        self.changed.notify_all();
        self.changed.wait_while(&mut queue, |queue| queue.done < ticket);
    }

    fn run(&self) {
        while let Some((batch, all_steps, ticket)) = self.next_batch() {
            let wrote = !batch.is_empty();
            for job in batch {
                self.attempt(job, all_steps);
            }
            self.queue().done = ticket;
            self.changed.notify_all();
            if wrote {
                (self.on_written)();
                let resting = |queue: &mut Queue| !queue.flushing && !queue.closed;
                self.changed.wait_while_for(&mut self.queue(), resting, REST);
            }
        }
    }

    fn next_batch(&self) -> Option<(Vec<Job>, bool, Ticket)> {
        let idle = |queue: &mut Queue| queue.done == queue.issued && !queue.closed;
        let mut queue = self.queue();
        let is_quiet = if queue.jobs.is_empty() {
            self.changed.wait_while(&mut queue, idle);
            false
        } else {
            self.changed.wait_while_for(&mut queue, idle, QUIET).timed_out()
        };
        let all_steps = std::mem::take(&mut queue.flushing) || is_quiet;
        let batch = queue.jobs.extract_if(.., |job| job.is_new || all_steps).collect();
        (!queue.closed).then_some((batch, all_steps, queue.issued))
    }

    fn attempt(&self, mut job: Job, all_steps: bool) {
        let tell = |finding| self.queue().findings.push(finding);
        let mut trouble = None;
        for _ in 0..if all_steps { job.steps.len() } else { 1 } {
            // A panic here must not leave everybody waiting for this thread.
            trouble = match catch_unwind(AssertUnwindSafe(|| job.steps[0](&tell))) {
                Ok(result) => result.err().map(|error| error.as_clause()),
                Err(_) => Some(say!(file_writer_panicked).into()),
            };
            if trouble.is_some() {
                break;
            }
            drop(job.steps.remove(0));
        }
        let mut queue = self.queue();
        match trouble {
            Some(cause) => queue.troubles.insert(job.path.clone(), cause),
            None => queue.troubles.remove(&job.path),
        };
        if !job.steps.is_empty() && queue.jobs.iter().all(|newer| newer.path != job.path) {
            queue.jobs.push(Job { is_new: false, ..job });
        }
    }
}

struct Owner(Arc<Shared>);

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.flush();
        let mut queue = self.0.queue();
        // A write that keeps failing still holds its file's lock.
        queue.jobs.clear();
        queue.closed = true;
        self.0.changed.notify_all();
    }
}

/// A handle on the thread. Dropping the last one, also in a panic, writes all that is waiting.
#[derive(Clone)]
pub struct Writer(Arc<Owner>);

impl Writer {
    /// `on_written` runs on the writer's thread after each batch, whether it worked or not.
    pub fn start(on_written: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Arc::new(Shared {
            queue: Mutex::default(),
            changed: Condvar::new(),
            on_written: Box::new(on_written),
        });
        let for_thread = Arc::clone(&shared);
        std::thread::spawn(move || for_thread.run());
        Self(Arc::new(Owner(shared)))
    }

    fn shared(&self) -> &Shared {
        &self.0.0
    }

    /// Queues any work on `path`. It replaces earlier work on that path that has not begun.
    pub fn run(
        &self,
        path: PathBuf,
        work: impl Fn() -> Result<(), FileError> + Send + 'static,
    ) -> Ticket {
        self.run_steps(path, vec![Box::new(move |_| work())])
    }

    /// As [`Self::run`]. The steps after the first wait until all is quiet.
    pub(super) fn run_steps(&self, path: PathBuf, steps: Vec<Work>) -> Ticket {
        let mut queue = self.shared().queue();
        queue.jobs.retain(|older| older.path != path);
        queue.jobs.push(Job { path, steps, is_new: true });
        queue.issued.0 += 1;
        self.shared().changed.notify_all();
        queue.issued
    }

    /// Drops what is still to be done to a file that has been deleted.
    pub fn forget(&self, path: &Path) {
        let mut queue = self.shared().queue();
        queue.jobs.retain(|job| job.path != path);
        queue.troubles.remove(path);
    }

    /// Whether that write has succeeded, or has failed and set [`Self::trouble`].
    pub fn is_done(&self, ticket: Ticket) -> bool {
        self.shared().queue().done >= ticket
    }

    /// Why something is not saved, for as long as it is not.
    pub fn trouble(&self) -> Option<String> {
        self.shared().queue().troubles.values().next().cloned()
    }

    pub fn take_findings(&self) -> Vec<Finding> {
        std::mem::take(&mut self.shared().queue().findings)
    }

    /// Waits until all that is queued or has failed has been tried.
    pub fn flush(&self) {
        self.shared().flush();
    }
}
