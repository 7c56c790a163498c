//! Championships and saved games.

mod champion;
mod dialogs;
mod history;
pub mod list;
pub mod lobby;
pub mod opening;
mod race;
pub mod seating;

use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

/// "today", "yesterday", "on 3 March", "on 3 March 2025".
pub fn when(time: Timestamp) -> String {
    let (day, today) = (time.to_zoned(TimeZone::system()).date(), Zoned::now().date());
    if day == today {
        "today".into()
    } else if today.yesterday().is_ok_and(|yesterday| yesterday == day) {
        "yesterday".into()
    } else {
        let form = if day.year() == today.year() { "on %-d %B" } else { "on %-d %B %Y" };
        day.strftime(form).to_string()
    }
}
