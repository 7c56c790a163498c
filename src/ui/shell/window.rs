//! What the system's window holds: the app, or the wait for another window to close.

use egui::{Context, Ui};

use super::{Options, Shell};
use crate::store::lock::Lock;
use crate::table::Ticker;
use crate::ui::screens::second_window::SecondWindow;

/// One window at a time has a data folder.
pub enum Window {
    /// The ticker stops first, so that the shell’s last save is of the last move.
    First {
        _ticker: Ticker,
        shell: Box<Shell>,
        _lock: Lock,
    },
    Second(Box<SecondWindow>, Option<Box<Options>>),
}

impl Window {
    pub fn new(ctx: &Context, mut options: Options) -> Self {
        match Lock::take(&options.folder.root().join("window")) {
            Ok(lock) => {
                let shell = Box::new(Shell::new(ctx, options));
                Self::First { _ticker: Ticker::start(shell.app.table.clone()), shell, _lock: lock }
            }
            Err(_) => {
                let waiting = SecondWindow::new(ctx, &options.folder, &mut options.file);
                Self::Second(waiting.into(), Some(options.into()))
            }
        }
    }
}

impl eframe::App for Window {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        if let Self::First { shell, .. } = self {
            shell.logic();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        match self {
            Self::First { shell, .. } => shell.frame(ui),
            Self::Second(waiting, options) => {
                if let Some(options) = options.take_if(|_| waiting.try_again(ui)) {
                    *self = Self::new(ui.ctx(), *options);
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
