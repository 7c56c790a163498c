//! Questions from any file that may hold them: a pack, a sheet or plain text.

use std::path::Path;

use crate::base::text;
use crate::games::split::pack::Pack;
use crate::sheets::questions::{self, Entry, Found};
use crate::sheets::{FileProblem, MAX_BYTES, Sheet};
use crate::store::error::FileError;
use crate::store::{disk, document};

pub struct Imported {
    /// The pack's name, or else the file's.
    pub name: String,
    pub found: Found,
}

pub fn read_questions(path: &Path) -> Result<Imported, FileProblem> {
    let bytes = disk::read(path, MAX_BYTES)?;
    let (words, ..) = encoding_rs::UTF_8.decode(&bytes);
    let ends_in_ron = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
    match document::parse::<Pack>(&bytes) {
        Ok(pack) => Ok(Imported { found: in_pack(&pack, &words), name: pack.name }),
        Err(cause) if ends_in_ron => Err(FileError::new(path, cause).into()),
        Err(_) => {
            let sheet = Sheet::from_bytes(&bytes).map_err(|problem| problem.in_file(path))?;
            let name = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
            Ok(Imported { name: text::capitalised(&name), found: questions::find(&sheet) })
        }
    }
}

fn in_pack(pack: &Pack, source: &str) -> Found {
    // RON keeps no places, so each question is found again by its `text: "`.
    let mut lines = source.lines().zip(1..).flat_map(|(line, number)| {
        let fields = line.split("text:").skip(1).filter(|rest| rest.trim_start().starts_with('"'));
        let is_comment = line.trim_start().starts_with("//");
        fields.filter(move |_| !is_comment).map(move |_| number)
    });
    Found::from_entries(pack.questions.iter().map(|question| Entry {
        line: lines.next().unwrap_or(1),
        words: question.text.clone(),
        question: question.checked().map_err(Into::into),
    }))
}
