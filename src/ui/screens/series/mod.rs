//! Championships and saved games.

mod champion;
mod dialogs;
mod history;
pub mod list;
pub mod lobby;
pub mod opening;
mod picture;
mod proposal;
mod race;
pub mod seating;

use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

use crate::words::{self, say};

/// "Last played yesterday".
pub fn last_played(time: Timestamp) -> String {
    let (when, date) = day_of(time);
    say!(saves_last_played, when, date)
}

/// Which of a message's variants fits the day, and its date.
pub fn day_of(time: Timestamp) -> (&'static str, String) {
    let (day, today) = (time.to_zoned(TimeZone::system()).date(), Zoned::now().date());
    let when = match day.until(today).map(|since| since.get_days()) {
        Ok(0) => "today",
        Ok(1) => "yesterday",
        _ => "other",
    };
    (when, if day.year() == today.year() { words::day(day) } else { words::day_and_year(day) })
}
