//! Reading a document's text, and saying what is wrong with it in plain words.

use ron::error::{SpannedError, SpannedResult};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_ignored::Path;

use super::document::Document;
use super::error::Cause;
use crate::base::id::BAD_ID;
use crate::base::text;
use crate::words::say;

/// The text of a file of some version.
pub struct Source<'a> {
    pub version: u32,
    text: &'a str,
    /// Asked only on a fault, so that reading the settings needs no language to be loaded.
    kind: fn() -> &'static str,
    retired: Vec<&'static str>,
    unknown_fields: Vec<String>,
}

/// A document, and a clause for each thing in its text that it has no place for.
pub struct Parsed<T> {
    pub value: T,
    pub typos: Vec<String>,
}

/// Reads any version, also as Notepad saves it: with a byte-order mark, or in UTF-16.
pub fn parse<T: Document>(bytes: &[u8]) -> Result<Parsed<T>, Cause> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let (version, kind) = (stated_version(&text).unwrap_or(1), T::kind);
    let mut source =
        Source { version, text: &text, kind, retired: Vec::new(), unknown_fields: Vec::new() };
    let value: T = match version {
        _ if version > T::VERSION => return Err(Cause::Newer(version)),
        _ if malformed => return Err(source.damaged(say!(file_not_text))),
        0 => return Err(source.damaged(say!(file_version_zero))),
        _ if version < T::VERSION => T::from_older(&mut source)?,
        _ => source.read()?,
    };
    value.check().map_err(|why| source.damaged(&why))?;
    let fields = source.unknown_fields.iter().filter(|it| !source.retired.contains(&it.as_str()));
    let fields = fields.map(|field| say!(file_unknown_field, field = text::clip(field, 60)));
    Ok(Parsed { typos: fields.chain(value.typos()).collect(), value })
}

impl Source<'_> {
    /// The whole text as a `T`. A field that `T` does not have is reported as misspelt.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T, Cause> {
        let value = from_ron(self.text, &mut |path| {
            if let Path::Map { key, .. } = path {
                self.unknown_fields.push(key);
            }
        });
        value.map_err(|error| self.refusal(error))
    }

    /// Only the parts of the text that `T` has.
    pub fn peek<T: DeserializeOwned>(&self) -> Result<T, Cause> {
        from_ron(self.text, &mut |_| {}).map_err(|error| self.refusal(error))
    }

    /// Says that this version had such a field, so it is no misspelling.
    pub fn retire(&mut self, field: &'static str) {
        self.retired.push(field);
    }

    pub fn damaged(&self, detail: &str) -> Cause {
        Cause::Damaged { kind: (self.kind)(), detail: text::tidy(text::clip(detail, 200)) }
    }

    fn refusal(&self, error: SpannedError) -> Cause {
        use ron::Error::*;
        let cause = match error.code {
            Message(words) if words == BAD_ID => say!(file_bad_id).into(),
            // Our own words, from a type that refused its value.
            Message(words) => words,
            NoSuchEnumVariant { found, .. } => say!(file_unknown_value, value = found),
            MissingStructField { field, .. } => match self.unknown_fields.last() {
                Some(found) if !self.retired.contains(&found.as_str()) => {
                    say!(file_field_misspelt, field, found)
                }
                _ => say!(file_field_missing, field),
            },
            DuplicateStructField { field, .. } => say!(file_field_twice, field),
            IntegerOutOfBounds => say!(file_number_too_large).into(),
            _ => {
                let line = self.text.lines().nth(error.span.end.line.saturating_sub(1));
                let rest = line.unwrap_or_default().chars().skip(error.span.end.col.max(1) - 1);
                match rest.take(20).collect::<String>().trim() {
                    "" => say!(file_cut_short).into(),
                    text => say!(file_makes_no_sense, text),
                }
            }
        };
        self.damaged(&say!(file_at_line, line = error.span.end.line, cause))
    }
}

/// `dyn`, so that a type that several documents hold is compiled once.
fn from_ron<T: DeserializeOwned>(text: &str, skipped: &mut dyn FnMut(Path)) -> SpannedResult<T> {
    let mut reader = ron::Deserializer::from_str(text)?;
    let value = serde_ignored::deserialize(&mut reader, skipped);
    value.and_then(|value| reader.end().map(|()| value)).map_err(|error| reader.span_error(error))
}

/// Looked for without parsing, since a newer format may not parse at all.
fn stated_version(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Stated {
        version: u32,
    }
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
    let mut words = words.filter(|word| !word.is_empty());
    if words.by_ref().take(2).any(|word| word == "version") {
        words.next()?.parse().ok()
    } else {
        Some(from_ron::<Stated>(text, &mut |_| {}).ok()?.version)
    }
}
