//! Makes every message 40% longer on one test's thread, as another language would.

use std::cell::Cell;

use fluent_bundle::{FluentArgs, FluentValue};

/// In no message, so it tells a stretched message from what a user typed.
pub const MARK: char = 'ø';
const FILLER: &str = "øne tilse ra bunden ";

thread_local!(static ON: Cell<bool> = const { Cell::new(false) });

/// Lasts as long as the thread.
pub fn begin() {
    ON.set(true);
}

/// Says whether it had begun.
pub fn end() -> bool {
    ON.replace(false)
}

pub(super) fn fixed(words: &'static str) -> &'static str {
    if ON.get() { stretched(words, 0).leak() } else { words }
}

pub(super) fn filled(words: String, arguments: &FluentArgs<'_>) -> String {
    let typed = arguments.iter().map(|(_, value)| match value {
        FluentValue::String(text) if words.contains(text.as_ref()) => text.chars().count(),
        _ => 0,
    });
    if ON.get() { stretched(&words, typed.sum()) } else { words }
}

/// The filler goes last, so that tests still find a control by how its label starts.
fn stretched(words: &str, typed: usize) -> String {
    let more = (words.chars().count().saturating_sub(typed) * 2).div_ceil(5);
    words.chars().chain(FILLER.chars().cycle().take(more)).collect()
}
