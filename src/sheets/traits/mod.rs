//! Tagging a set's faces from a sheet with a row for each face and a column for each trait.

mod column;
mod numbers;
mod rows;

use super::arrangement::{Arrangement, Role, Shape};
use super::{Problem, Sheet, quoted};
use crate::base::text;
use crate::faces::set::{FaceSet, MAX_TRAITS, MAX_VALUES};
use crate::faces::traits::{Tag, Trait};
use crate::words::{self, say};
use column::Column;
use rows::{headings, is_somebody, match_rows, name_column};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// How many faces had a row.
    pub matched: usize,
    /// The traits that were added or updated.
    pub traits: Vec<String>,
    /// Names in the sheet that no face has.
    pub unknown: Vec<String>,
    /// Faces that have no row.
    pub missing: Vec<String>,
    /// Columns, rows and cells that were passed over, and why.
    pub notes: Vec<String>,
}

impl Report {
    pub fn summary(&self) -> String {
        say!(sheet_tagged, faces = self.matched, traits = self.traits.len())
    }

    pub fn warnings(&self) -> Vec<String> {
        const MOST_NOTES: usize = 5;
        let mut warnings = Vec::new();
        if !self.unknown.is_empty() {
            warnings.push(say!(sheet_unknown_faces, names = some_of(&self.unknown)));
        }
        if !self.missing.is_empty() {
            warnings.push(say!(sheet_faces_without_rows, names = some_of(&self.missing)));
        }
        warnings.extend(self.notes.iter().take(MOST_NOTES).cloned());
        if let count @ 1.. = self.notes.len().saturating_sub(MOST_NOTES) {
            warnings.push(say!(sheet_more_problems, count));
        }
        warnings
    }
}

fn some_of(names: &[String]) -> String {
    const SHOWN: usize = 12;
    let more = (names.len() > SHOWN).then(|| say!(sheet_more_names, count = names.len() - SHOWN));
    words::one_of(names.iter().take(SHOWN).map(|name| quoted(name)).chain(more))
}

/// Of the first tab that names any face.
pub fn guess(sheet: &Sheet, set: &FaceSet) -> Arrangement {
    let named = sheet.tables.iter().position(|table| name_column(table, &set.faces).is_some());
    guess_tab(sheet, named.unwrap_or(sheet.longest()), set)
}

pub fn guess_tab(sheet: &Sheet, tab: usize, set: &FaceSet) -> Arrangement {
    let (table, rows) = (&sheet.tables[tab], &sheet.tables[tab].rows);
    let (names, first) = name_column(table, &set.faces).unwrap_or((0, rows.len().min(5)));
    let top = headings(&rows[..first], names);
    let has_headings = top.is_some_and(|top| !is_somebody(&rows[top], names, &rows[top + 1..]));
    let top = top.unwrap_or(0);
    let role = |column| match column == names {
        true => Role::Main,
        false if column::is_label(&rows[top..], column) => Role::Unused,
        false => Role::Detail,
    };
    Arrangement {
        tab,
        shape: Shape::Rows,
        top,
        has_headings,
        roles: (0..table.width()).map(role).collect(),
    }
}

/// The set with the sheet's tags. Faces without a row keep theirs.
pub fn apply(sheet: &Sheet, by: &Arrangement, set: &FaceSet) -> Result<(FaceSet, Report), Problem> {
    let (headings, rows) = by.split(sheet);
    let (headings, names) =
        (headings.ok_or(Problem::NoHeadings)?, by.main().ok_or(Problem::NoNamesMatch)?);
    if rows.iter().all(|row| row.filled().all(|(at, _)| at == names)) && headings.cells.len() > 1 {
        return Err(Problem::OnlyHeadings);
    }
    // The sheet's own notes come first, so that no run of lesser ones can crowd them out.
    let (mut set, mut report) =
        (set.clone(), Report { notes: sheet.notes(by.tab), ..Report::default() });
    let (faces, rows): (Vec<_>, Vec<_>) =
        match_rows(rows, names, &set.faces, &mut report).into_iter().unzip();
    if faces.is_empty() {
        return Err(Problem::NoNamesMatch);
    }
    for at in
        by.columns(Role::Unused).filter(|&at| column::is_label(std::slice::from_ref(headings), at))
    {
        let (heading, cause) = (quoted(headings.cell(at)), say!(sheet_column_of_names));
        report.notes.push(say!(sheet_column_left_out, heading, cause));
    }
    for group in column::grouped(headings, by.columns(Role::Detail), &rows) {
        let heading = headings.cell(group[0]);
        let left_out =
            |cause: String| say!(sheet_column_left_out, heading = quoted(heading), cause);
        let columns = Column::read(heading, &group, &rows)
            .map_err(|cause| report.notes.push(left_out(cause)));
        for column in columns.unwrap_or_default() {
            let outcome = match report.traits.iter().any(|name| text::name_key(name) == column.name)
            {
                true => Err(say!(sheet_column_again).to_owned()),
                false => put(&column, &faces, report.missing.is_empty(), &mut set),
            };
            match outcome {
                Ok(name) => {
                    report.traits.push(name);
                    report
                        .notes
                        .extend(column.doubt.filter(|doubt| report.notes.last() != Some(doubt)));
                }
                Err(cause) => report.notes.push(left_out(cause)),
            }
        }
    }
    if report.traits.is_empty() {
        return Err(Problem::NoTraits);
    }
    Ok((set, report))
}

/// Adds the column's trait, or updates the one of that name, and returns the name.
fn put(
    column: &Column,
    faces: &[usize],
    covers_all: bool,
    set: &mut FaceSet,
) -> Result<String, String> {
    let known = set.traits.iter().position(|one| text::name_key(&one.name) == column.name);
    let at = known.unwrap_or(set.traits.len());
    if known.is_none() {
        if at >= MAX_TRAITS {
            return Err(say!(sheet_column_set_full, most = MAX_TRAITS));
        }
        set.traits.push(Trait {
            question: column.question.clone(),
            values: column.values.clone(),
            ..Trait::named(&column.name)
        });
    }
    let target = &mut set.traits[at];
    if target.values.is_empty() != column.values.is_empty()
        && column.tags.iter().any(Option::is_some)
    {
        return Err(say!(sheet_column_other_kind, choices = target.values.len()));
    }
    let is_new = |value: &&String| {
        target.values.iter().all(|known| text::name_key(known) != text::name_key(value))
    };
    if target.values.len() + column.values.iter().filter(is_new).count() > MAX_VALUES {
        return Err(say!(sheet_column_trait_full, most = MAX_VALUES));
    }
    for (&face, tag) in faces.iter().zip(&column.tags) {
        let face = &mut set.faces[face];
        face.unasked.remove(&target.name);
        if face.draws(target) {
            continue;
        }
        match tag {
            None => face.tags.remove(&target.name),
            Some(Tag::Yes) => face.tags.insert(target.name.clone(), Tag::Yes),
            Some(Tag::Value(value)) => {
                let same = |known: &&String| text::name_key(known) == text::name_key(value);
                let value = target.values.iter().find(same).unwrap_or(value).clone();
                if !target.values.contains(&value) {
                    target.values.push(value.clone());
                }
                face.tags.insert(target.name.clone(), Tag::Value(value))
            }
        };
    }
    target.finished = (target.finished || covers_all) && column.doubt.is_none();
    Ok(target.name.clone())
}
