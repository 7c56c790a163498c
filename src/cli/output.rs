//! What a command prints.

use std::fmt::Display;
use std::io::{ErrorKind, Write, stderr, stdout};

/// A refusal's message names the file and the cause.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints the command's one result, in whichever form was asked for.
    pub fn show(self, json: &serde_json::Value, text: impl Display) -> Outcome {
        let written = if self.json {
            writeln!(stdout(), "{json}")
        } else {
            writeln!(stdout(), "{}", text.to_string().trim_end())
        };
        match written {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            other => Ok(other?),
        }
    }

    pub fn warn(self, warning: impl Display) {
        let _ = writeln!(stderr(), "warning: {warning}");
    }

    pub fn refuse(self, error: impl Display) {
        let _ = writeln!(stderr(), "error: {error}");
    }
}

/// "1 game", "2 games". The command line's own output is always English.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
