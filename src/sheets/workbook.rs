//! Reading `.xlsx` workbooks.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::Problem;
use super::table::{Budget, Row, Table};

pub const MAX_UNPACKED: u64 = 64 << 20;
const MAX_TABS: usize = 32;

/// The visible tabs.
pub fn tables(bytes: &[u8]) -> Result<Vec<Table>, Problem> {
    check_archive(bytes)?;
    // The workbook reader trusts some numbers in the file further than it should.
    std::panic::catch_unwind(|| read(bytes)).unwrap_or(Err(Problem::DamagedWorkbook))
}

/// The libraries' own words would tell a user nothing more.
fn damaged<E>(_: E) -> Problem {
    Problem::DamagedWorkbook
}

/// Unpacks everything once into nowhere, since the sizes that a zip states may be untrue.
fn check_archive(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |name| archive.index_for_name(name).is_some();
    for (part, format) in [
        ("content.xml", "ods"),
        ("word/document.xml", "docx"),
        ("Index/Document.iwa", "iwork"),
        ("xl/workbook.bin", "xlsb"),
    ] {
        if has(part) {
            return Err(Problem::OtherFormat(format));
        }
    }
    if !has("[Content_Types].xml") {
        return Err(Problem::NotASheet);
    }
    let mut left = MAX_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(Problem::UnpacksTooLarge)?;
    }
    Ok(())
}

fn read(bytes: &[u8]) -> Result<Vec<Table>, Problem> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let tabs = book.sheets_metadata().iter();
    let tabs = tabs.filter(|tab| tab.typ == SheetType::WorkSheet);
    let tabs = tabs.filter(|tab| tab.visible == SheetVisible::Visible);
    let names: Vec<String> = tabs.take(MAX_TABS).map(|tab| tab.name.clone()).collect();

    let mut budget = Budget::default();
    let mut tables = Vec::new();
    for name in names {
        // Cell by cell: one stray cell in a far corner would make a whole range enormous.
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut rows = Vec::new();
        let mut row = Row::default();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (line, column) = cell.get_position();
            let line = line as usize + 1;
            if line != row.line {
                let done = std::mem::replace(&mut row, Row { line, ..Row::default() });
                if !done.cells.is_empty() {
                    rows.push(done);
                }
            }
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let shown = shown(cell.get_value(), format.map_or("", |format| &format.format_code));
            budget.put(&mut row, column as usize, &shown)?;
        }
        if !row.cells.is_empty() {
            rows.push(row);
        }
        tables.push(Table { name, rows });
    }
    Ok(tables)
}

/// Close to what the spreadsheet shows, since it turns answers such as `50%` into numbers.
fn shown(value: &DataRef, format: &str) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(words) => (*words).to_owned(),
        DataRef::String(words) | DataRef::DateTimeIso(words) | DataRef::DurationIso(words) => {
            words.clone()
        }
        DataRef::Bool(yes) => if *yes { "TRUE" } else { "FALSE" }.to_owned(),
        DataRef::Int(whole) => number(*whole as f64, format),
        DataRef::Float(value) => number(*value, format),
        DataRef::DateTime(moment) => date_or_time(moment),
        DataRef::Error(error) => error.to_string(),
    }
}

fn number(value: f64, format: &str) -> String {
    let plain = |value: f64| ((value * 1e9).round() / 1e9).to_string();
    // `[$` opens a locale's code, and is not a dollar.
    let currency = format.replace("[$", "").chars().find(|c| "£€$¥₹".contains(*c));
    // In quotes or after a backslash, the sign is only text.
    let scales = format.replace("\\%", "").split('"').step_by(2).any(|code| code.contains('%'));
    match currency {
        _ if scales => format!("{}%", plain(value * 100.0)),
        _ if format.contains('%') => format!("{}%", plain(value)),
        Some(sign) if value.fract() == 0.0 => format!("{sign}{value}"),
        Some(sign) => format!("{sign}{value:.2}"),
        None => plain(value),
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    let days = moment.as_f64();
    if !(0.0..=LAST_DAY).contains(&days) {
        return days.to_string();
    }
    if days < 1.0 || moment.is_duration() {
        let minutes = (days * 24.0 * 60.0).round() as u64;
        return format!("{}:{:02}", minutes / 60, minutes % 60);
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let time = if days.fract() == 0.0 { String::new() } else { format!(" {hour}:{minute:02}") };
    format!("{year}-{month:02}-{day:02}{time}")
}
