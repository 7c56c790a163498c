//! A plain message and a log file when the window cannot open or the program panics.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::words::say;

/// A longer log is begun afresh.
const MOST_BYTES: u64 = 1 << 20;

/// Runs the window, and tells the user if it fails. A panic that no screen waits for is only logged.
pub fn guard<E: Display>(log: PathBuf, window: impl FnOnce() -> Result<(), E>) -> ExitCode {
    let Err(message) = watch(log, window) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "{message}");
    show(&message);
    ExitCode::FAILURE
}

/// The message comes only after unwinding, which is what writes the last moves to disk.
fn watch<E: Display>(log: PathBuf, window: impl FnOnce() -> Result<(), E>) -> Result<(), String> {
    let (usual_hook, for_hook) = (panic::take_hook(), log.clone());
    panic::set_hook(Box::new(move |panic| {
        let thread = std::thread::current();
        let (name, trace) = (thread.name().unwrap_or("unnamed"), Backtrace::capture());
        note(&for_hook, &format!("Thread {name} {panic}\n{trace}"));
        usual_hook(panic);
    }));
    let (message, detail) = match panic::catch_unwind(AssertUnwindSafe(window)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => (say!(crash_no_window), format!("The window could not open: {error}")),
        Err(_) => (say!(crash_panicked), "Closed after a panic.".into()),
    };
    Err(match note(&log, &detail) {
        Some(path) => say!(crash_logged, message, path = path.display().to_string()),
        None => format!("{message}\n\n{detail}"),
    })
}

/// Adds to the log, or to a file among the temporary ones if it must. Returns where.
fn note(log: &Path, detail: &str) -> Option<PathBuf> {
    let entry = format!(
        "{:.0} Parlour {} on {} {}\n{detail}\n\n",
        jiff::Timestamp::now(),
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH,
    );
    let append = |path: &Path| {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        if fs::metadata(path).is_ok_and(|about| about.len() > MOST_BYTES) {
            fs::remove_file(path)?;
        }
        OpenOptions::new().create(true).append(true).open(path)?.write_all(entry.as_bytes())
    };
    if append(log).is_ok() {
        return Some(log.to_owned());
    }
    // Made afresh under a random name, since other users can write in that folder.
    static SPARE: std::sync::OnceLock<Option<PathBuf>> = std::sync::OnceLock::new();
    let spare = SPARE.get_or_init(|| {
        let file = tempfile::Builder::new().prefix("parlour-").suffix(".log").tempfile().ok()?;
        Some(file.keep().ok()?.1)
    });
    spare.clone().filter(|path| append(path).is_ok())
}

#[cfg(any(windows, target_os = "macos"))]
fn show(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Parlour").set_description(message).show();
}

/// No one way to show a message is on every desktop, so this takes the first that works.
#[cfg(not(any(windows, target_os = "macos")))]
fn show(message: &str) {
    use std::process::{Command, Stdio};

    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return;
    }
    let ways: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--title=Parlour", "--no-markup", "--text"]),
        ("kdialog", &["--title", "Parlour", "--error"]),
        ("xmessage", &["-center", "-title", "Parlour"]),
        ("notify-send", &["--urgency=critical", "Parlour"]),
    ];
    for (program, args) in ways {
        let status = Command::new(program).args(args).arg(message).stderr(Stdio::null()).status();
        // Closing a dialog exits with 1. One that needs OpenGL itself dies of a signal.
        if status.is_ok_and(|status| matches!(status.code(), Some(0 | 1))) {
            return;
        }
    }
}

#[cfg(test)]
mod tests;
