//! The one thread that saves, so that no click waits for the disk.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::document::{self, Document};
use super::error::FileError;

/// How often a failed write is tried again, so that freeing the disk is all it takes.
const RETRY: Duration = Duration::from_secs(3);

type Work = Box<dyn Fn() -> Result<(), FileError> + Send>;

/// Stands for one queued write. Later ones are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

#[derive(Default)]
struct Queue {
    waiting: Vec<(PathBuf, Work)>,
    failed: BTreeMap<PathBuf, (Work, String)>,
    news: Vec<String>,
    issued: Ticket,
    done: Ticket,
    retry_now: bool,
    closed: bool,
}

struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
    on_written: Box<dyn Fn() + Send + Sync>,
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn flush(&self) {
        let mut queue = self.queue();
        queue.issued.0 += 1;
        queue.retry_now = true;
        let ticket = queue.issued;
        self.changed.notify_all();
        drop(self.changed.wait_while(queue, |queue| queue.done < ticket));
    }

    fn run(&self) {
        while let Some((batch, ticket)) = self.next_batch() {
            let wrote = !batch.is_empty();
            for (path, work) in batch {
                // A panic here must not leave everybody waiting for this thread.
                let result = match std::panic::catch_unwind(std::panic::AssertUnwindSafe(&work)) {
                    Ok(result) => result.map_err(|error| error.as_clause()),
                    Err(_) => Err("something went wrong inside Parlour".into()),
                };
                match result {
                    Ok(()) => self.queue().failed.remove(&path),
                    Err(cause) => self.queue().failed.insert(path, (work, cause)),
                };
            }
            self.queue().done = ticket;
            self.changed.notify_all();
            if wrote {
                (self.on_written)();
            }
        }
    }

    fn next_batch(&self) -> Option<(Vec<(PathBuf, Work)>, Ticket)> {
        let idle = |queue: &mut Queue| queue.done == queue.issued && !queue.closed;
        let queue = self.queue();
        let (mut queue, timed_out) = if queue.failed.is_empty() {
            (self.changed.wait_while(queue, idle).ok()?, false)
        } else {
            let (queue, wait) = self.changed.wait_timeout_while(queue, RETRY, idle).ok()?;
            (queue, wait.timed_out())
        };
        if queue.closed {
            return None;
        }
        let mut batch = std::mem::take(&mut queue.waiting);
        if std::mem::take(&mut queue.retry_now) || timed_out {
            // The entry stays, so that its warning does not flicker during the retry.
            for (path, (work, _)) in &mut queue.failed {
                if batch.iter().all(|(newer, _)| newer != path) {
                    batch.push((path.clone(), std::mem::replace(work, Box::new(|| Ok(())))));
                }
            }
        }
        Some((batch, queue.issued))
    }
}

struct Owner(Arc<Shared>);

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.flush();
        self.0.queue().closed = true;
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

    pub fn save<T: Document + Send + 'static>(&self, path: PathBuf, value: T) -> Ticket {
        self.run(path.clone(), move || document::save(&path, &value))
    }

    /// Queues any work on `path`. It replaces earlier work on that path that has not begun.
    pub fn run(
        &self,
        path: PathBuf,
        work: impl Fn() -> Result<(), FileError> + Send + 'static,
    ) -> Ticket {
        let mut queue = self.shared().queue();
        queue.waiting.retain(|(older, _)| *older != path);
        queue.waiting.push((path, Box::new(work)));
        queue.issued.0 += 1;
        self.shared().changed.notify_all();
        queue.issued
    }

    /// Whether that write has succeeded, or has failed and set [`Self::trouble`].
    pub fn is_done(&self, ticket: Ticket) -> bool {
        self.shared().queue().done >= ticket
    }

    /// Why something is not saved, for as long as it is not.
    pub fn trouble(&self) -> Option<String> {
        let queue = self.shared().queue();
        queue.failed.values().next().map(|(_, cause)| cause.clone())
    }

    /// What the user should hear of, once each, such as that both versions of a file were kept.
    pub fn take_news(&self) -> Vec<String> {
        std::mem::take(&mut self.shared().queue().news)
    }

    /// Waits until all that is queued or has failed has been tried.
    pub fn flush(&self) {
        self.shared().flush();
    }
}
