//! Every word that a player sees. The messages are in `assets/words/<language>/`.

mod argument;
mod language;
#[cfg(test)]
pub mod stretch;
#[cfg(test)]
mod tests;

pub use argument::Argument;
use jiff::civil::Date;
pub use language::{filled, fixed};

/// A struct for each message, written by `build/messages.rs`.
#[allow(non_camel_case_types)]
pub mod messages {
    pub type Given = std::marker::PhantomData<()>;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message: `say!(back)` is a `&str`, and `say!(wins, name = player.name, count)` a `String`.
macro_rules! say {
    ($id:ident) => {{
        let _ = $crate::words::messages::$id {};
        $crate::words::fixed(stringify!($id))
    }};
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let _ = $crate::words::messages::$id { $($name: std::marker::PhantomData),+ };
        $crate::words::filled(
            stringify!($id),
            &[$((stringify!($name), &$crate::words::say!(@value $name $($value)?))),+],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use say;

/// "Ada", "Ada and Leo", "Ada, Leo and Mei".
pub fn all_of<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    list(items, |rest, last| say!(list_and, rest, last))
}

/// "Ada, Leo or Mei".
pub fn one_of<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    list(items, |rest, last| say!(list_or, rest, last))
}

fn list<S: AsRef<str>>(
    items: impl IntoIterator<Item = S>,
    ending: fn(&str, &str) -> String,
) -> String {
    let items: Vec<S> = items.into_iter().collect();
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, rest)) => ending(&rest.join(", "), last),
    }
}

/// "25 December".
pub fn day(date: Date) -> String {
    say!(date_day, day = date.day(), month = say!(date_month, number = date.month()))
}

/// "25 December 2026".
pub fn day_and_year(date: Date) -> String {
    let month = say!(date_month, number = date.month());
    say!(date_day_and_year, day = date.day(), month, year = date.year())
}

/// The phone page's messages by id, each with `{name}` where the page puts an argument.
pub fn for_page() -> std::collections::BTreeMap<&'static str, String> {
    let template = |&(id, names): &(&'static str, &[&str])| {
        let gaps: Vec<_> = names.iter().map(|name| format!("{{{name}}}")).collect();
        let arguments = names.iter().zip(&gaps).map(|(name, gap)| (*name, gap as &dyn Argument));
        (id, filled(id, &arguments.collect::<Vec<_>>()))
    };
    messages::FOR_PAGE.iter().map(template).collect()
}
