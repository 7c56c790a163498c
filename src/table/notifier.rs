//! Tells whoever is watching that something has changed.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

type Listener = dyn Fn() + Send + Sync;

#[derive(Clone, Default)]
pub struct Notifier(Arc<Mutex<Vec<Weak<Listener>>>>);

/// Listens until dropped.
#[must_use]
pub struct Watch {
    _listener: Arc<Listener>,
}

impl Notifier {
    pub fn listen(&self, listener: impl Fn() + Send + Sync + 'static) -> Watch {
        let listener: Arc<Listener> = Arc::new(listener);
        let mut listeners = self.0.lock();
        listeners.retain(|old| old.strong_count() > 0);
        listeners.push(Arc::downgrade(&listener));
        Watch { _listener: listener }
    }

    pub fn notify(&self) {
        let listeners = self.0.lock().clone();
        for listener in listeners.iter().filter_map(Weak::upgrade) {
            listener();
        }
    }
}
