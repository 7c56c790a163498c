//! Work that must not hold up the window.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use egui::Context;

/// How long work that can wait leaves the processor to the first screen.
pub const HEAD_START: Duration = Duration::from_millis(400);

/// Runs on a thread of its own, and wakes the window when it is done.
pub struct Task<T>(Receiver<std::thread::Result<T>>);

impl<T: Send + 'static> Task<T> {
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (send, receive) = channel();
        let busy = Busy::new(ctx);
        std::thread::spawn(move || {
            let _ = send.send(panic::catch_unwind(AssertUnwindSafe(work)));
            drop(busy);
        });
        Self(receive)
    }

    /// The result, once. The slot is then empty.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        // Passed on, so that the user is told and no screen waits for ever.
        Some(result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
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
    pub fn wait(ctx: &Context, patience: Duration) -> Self {
        let began = std::time::Instant::now();
        loop {
            let work = Self::change(ctx, |_| ());
            if work.begun == work.ended || began.elapsed() > patience {
                return work;
            }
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
