//! Work that must not hold up the window.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use egui::Context;

/// How long work that can wait leaves the processor to the first screen.
pub const HEAD_START: Duration = Duration::from_millis(400);

/// Work on other threads, which wakes the window with each result. The default has none to do.
/// Once it is dropped or replaced, its work runs to the end unheard.
pub struct Task<T> {
    send: Sender<Report<T>>,
    receive: Receiver<Report<T>>,
    running: usize,
    cancelled: Arc<AtomicBool>,
}

/// Boxed, or the code that starts a thread is compiled again for each caller.
type Job<T> = Box<dyn FnOnce(&Reporter<T>) -> T + Send>;

enum Report<T> {
    Piece(T),
    Last(std::thread::Result<T>),
}

/// The working end of a [`Task`].
pub struct Reporter<T> {
    ctx: Context,
    send: Sender<Report<T>>,
    pub cancelled: Arc<AtomicBool>,
}

impl<T> Reporter<T> {
    /// Hands over progress, or a part of the result.
    pub fn send(&self, piece: T) {
        let _ = self.send.send(Report::Piece(piece));
        self.ctx.request_repaint();
    }
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        let (send, receive) = channel();
        Self { send, receive, running: 0, cancelled: Arc::default() }
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::reporting(ctx, |_| work())
    }

    /// For work that reports as it goes, or that can be cancelled. What it returns arrives last.
    pub fn reporting(ctx: &Context, work: impl FnOnce(&Reporter<T>) -> T + Send + 'static) -> Self {
        let mut task = Self::default();
        task.spawn(ctx, Box::new(work));
        task
    }

    /// Starts more work beside what is running.
    pub fn add(&mut self, ctx: &Context, work: impl FnOnce() -> T + Send + 'static) {
        self.spawn(ctx, Box::new(|_| work()));
    }

    fn spawn(&mut self, ctx: &Context, work: Job<T>) {
        let (send, cancelled) = (self.send.clone(), Arc::clone(&self.cancelled));
        let reporter = Reporter { ctx: ctx.clone(), send, cancelled };
        let busy = Busy::new(ctx);
        self.running += 1;
        std::thread::spawn(move || {
            let result = panic::catch_unwind(AssertUnwindSafe(|| work(&reporter)));
            let _ = reporter.send.send(Report::Last(result));
            drop(busy);
        });
    }

    /// The next result that has arrived.
    pub fn take(&mut self) -> Option<T> {
        match self.receive.try_recv().ok()? {
            Report::Piece(piece) => Some(piece),
            Report::Last(result) => {
                self.running -= 1;
                // Passed on, so that the user is told and no screen waits for ever.
                Some(result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
            }
        }
    }

    /// True until the last result has been taken.
    pub fn is_running(&self) -> bool {
        self.running > 0
    }

    /// Asks the work to stop. Its last result still arrives.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// Marks work in the background for as long as it lives, and then wakes the window.
pub struct Busy(Context);

/// How many pieces of work have begun, and how many have ended.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Work {
    begun: u64,
    ended: u64,
}

impl Work {
    fn change(ctx: &Context, change: impl FnOnce(&mut Self)) -> Self {
        ctx.data_mut(|data| {
            let work = data.get_temp_mut_or_default(egui::Id::unique("work"));
            change(work);
            *work
        })
    }

    /// Waits until none is going on. Two results are equal if there was no work between them.
    #[cfg(feature = "test-support")]
    #[track_caller]
    pub fn wait(ctx: &Context, patience: Duration) -> Self {
        let began = std::time::Instant::now();
        loop {
            let work = Self::change(ctx, |_| ());
            let running = work.begun - work.ended;
            if running == 0 {
                return work;
            }
            assert!(began.elapsed() < patience, "{running} pieces of work never ended");
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Busy {
    pub fn new(ctx: &Context) -> Self {
        Work::change(ctx, |work| work.begun += 1);
        Self(ctx.clone())
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        Work::change(&self.0, |work| work.ended += 1);
        self.0.request_repaint();
    }
}
