//! Holds off sleep and the screen saver, which nobody is there to wake the computer from.

use std::sync::mpsc::{Sender, channel};

use crate::words::say;

pub struct Awake {
    /// Starts a request, which lasts as long as what it returns.
    request: fn() -> Sender<()>,
    held: Option<Sender<()>>,
}

impl Awake {
    pub fn system() -> Self {
        Self { request: hold, held: None }
    }

    /// Asks the system for nothing.
    #[cfg(feature = "test-support")]
    pub fn isolated() -> Self {
        Self { request: || channel().0, held: None }
    }

    /// Never waits.
    pub fn set(&mut self, is_wanted: bool) {
        if is_wanted != self.held.is_some() {
            self.held = is_wanted.then(self.request);
        }
    }

    #[cfg(test)]
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }
}

fn hold() -> Sender<()> {
    let (hold, let_go) = channel();
    let _ = std::thread::Builder::new().name("awake".into()).spawn(move || {
        // Apart, since a desktop may offer one and not the other.
        let _held = [true, false].map(ask);
        let _ = let_go.recv();
    });
    hold
}

fn ask(for_screen: bool) -> Option<keepawake::KeepAwake> {
    let mut request = keepawake::Builder::default();
    request.display(for_screen).idle(!for_screen).reason(say!(phones_awake_reason));
    request.app_name("Parlour").app_reverse_domain("Parlour").create().ok()
}
