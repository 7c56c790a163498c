//! Work that must not hold up the window.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use egui::Context;

/// How long work that can wait leaves the processor to the first screen.
pub const HEAD_START: Duration = Duration::from_millis(400);

/// Runs on a thread of its own, and wakes the window when it is done.
pub struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (send, receive) = channel();
        let busy = Busy::new(ctx);
        std::thread::spawn(move || {
            let _ = send.send(work());
            drop(busy);
        });
        Self(receive)
    }

    /// The result, once. The slot is then empty.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

/// Marks work in the background for as long as it lives, and then wakes the window.
pub struct Busy {
    ctx: Context,
    count: Option<std::sync::Arc<()>>,
}

impl Busy {
    pub fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), count: Some(Self::counter(ctx)) }
    }

    fn counter(ctx: &Context) -> std::sync::Arc<()> {
        let key = egui::Id::unique("busy");
        ctx.data_mut(|data| data.get_temp_mut_or_default::<std::sync::Arc<()>>(key).clone())
    }

    /// Whether any work is going on, so that a test can wait for it.
    #[cfg(any(test, feature = "test-support"))]
    pub fn any(ctx: &Context) -> bool {
        std::sync::Arc::strong_count(&Self::counter(ctx)) > 2
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.count = None;
        self.ctx.request_repaint();
    }
}
