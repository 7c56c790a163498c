//! Tagging a set's faces from a sheet with a row for each face and a column for each trait.

mod column;
mod rows;

use super::arrangement::{Arrangement, Role};
use super::table::{Row, Table};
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

/// Faces without a row keep their tags. After an error the set is as it was.
pub fn apply(sheet: &Sheet, set: &mut FaceSet) -> Result<Report, Problem> {
    let (tagged, notes) = sheet.first(|table| tagged(table, set.clone()));
    let (tagged, mut report) = tagged?;
    *set = tagged;
    // First, so that no run of lesser notes can crowd them out.
    report.notes = [notes, report.notes].concat();
    Ok(report)
}

/// As [`apply`], from the columns that the sheet's owner has chosen.
pub fn apply_arranged(
    sheet: &Sheet,
    arrangement: &Arrangement,
    set: &mut FaceSet,
) -> Result<Report, Problem> {
    apply(&sheet.arranged(arrangement, "Name", None), set)
}

/// What choosing the columns starts from.
pub fn likely_arrangement(sheet: &Sheet, set: &FaceSet) -> Arrangement {
    let names = name_column(sheet.longest(), &set.faces).map_or(0, |(column, _)| column);
    let role = |column| if column == names { Role::Main } else { Role::Detail };
    Arrangement { has_headings: true, roles: (0..sheet.samples().len()).map(role).collect() }
}

fn tagged(table: &Table, mut set: FaceSet) -> Result<(FaceSet, Report), Problem> {
    let (names, first) = name_column(table, &set.faces).ok_or(Problem::NoNamesMatch)?;
    let top = headings(&table.rows[..first], names).ok_or(Problem::NoHeadings)?;
    let headings = &table.rows[top];
    if is_somebody(headings, names, &table.rows[top + 1..]) {
        return Err(Problem::NoHeadings);
    }
    let mut report = Report::default();
    let rows = table.rows[top + 1..].iter().filter(|row| row.cells != headings.cells);
    let matched = match_rows(rows, names, &set.faces, &mut report);
    let rows: Vec<&Row> = matched.iter().map(|&(_, row)| row).collect();

    for (at, heading) in headings.filled().filter(|&(at, _)| at != names) {
        let left_out =
            |cause: String| say!(sheet_column_left_out, heading = quoted(heading), cause);
        let columns =
            Column::read(heading, at, &rows).map_err(|cause| report.notes.push(left_out(cause)));
        for column in columns.unwrap_or_default() {
            let faces = matched.iter().map(|&(face, _)| face);
            let outcome = match report.traits.iter().any(|name| text::name_key(name) == column.name)
            {
                true => Err(say!(sheet_column_again).to_owned()),
                false => put(&column, faces, report.missing.is_empty(), &mut set),
            };
            match outcome {
                Ok(name) => {
                    report.traits.push(name);
                    report.notes.extend(column.doubt);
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
    faces: impl Iterator<Item = usize>,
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
    for (face, tag) in faces.zip(&column.tags) {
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
