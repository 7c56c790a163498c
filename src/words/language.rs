//! One language's messages, read once.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Argument;

static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::read("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));

struct Language {
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    fn read(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // egui would draw the marks, and `widgets::text` orders right-to-left names itself.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).expect("the build has parsed it");
        bundle.add_resource_overriding(resource);
        Self { bundle }
    }

    fn format(&'static self, id: &str, arguments: Option<&FluentArgs<'_>>) -> Cow<'static, str> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("`say!` takes only ids that exist");
        self.bundle.format_pattern(pattern, arguments, &mut Vec::new())
    }
}

/// A message with no arguments. Use `say!`.
pub fn fixed(id: &'static str) -> &'static str {
    /// Fluent lends a message of one line, and makes a longer one afresh each time.
    static MADE: LazyLock<Mutex<HashMap<&str, &str>>> = LazyLock::new(Mutex::default);
    let words = match ENGLISH.format(id, None) {
        Cow::Borrowed(words) => words,
        Cow::Owned(words) => {
            let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
            *made.entry(id).or_insert_with(|| words.leak())
        }
    };
    #[cfg(test)]
    let words = super::stretch::fixed(words);
    words
}

/// A message with its gaps filled. Use `say!`.
pub fn filled(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let values = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    let words = ENGLISH.format(id, Some(&values)).into_owned();
    #[cfg(test)]
    let words = super::stretch::filled(words, &values);
    words
}
