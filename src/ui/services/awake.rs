//! Holds off sleep and the screen saver, which nobody is there to wake the computer from.

use std::sync::mpsc::{Sender, channel};

use crate::words::say;

#[derive(Default)]
pub struct Awake(Option<Sender<()>>);

impl Awake {
    /// Never waits.
    pub fn set(&mut self, is_wanted: bool) {
        if !is_wanted {
            self.0 = None;
        } else if self.0.is_none() {
            let (hold, let_go) = channel();
            self.0 = Some(hold);
            let _ = std::thread::Builder::new().name("awake".into()).spawn(move || {
                // Apart, since a desktop may offer one and not the other.
                let _held = (!cfg!(test)).then(|| [true, false].map(ask));
                let _ = let_go.recv();
            });
        }
    }

    #[cfg(test)]
    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }
}

fn ask(for_screen: bool) -> Option<keepawake::KeepAwake> {
    let mut request = keepawake::Builder::default();
    request.display(for_screen).idle(!for_screen).reason(say!(phones_awake_reason));
    request.app_name("Parlour").app_reverse_domain("Parlour").create().ok()
}
