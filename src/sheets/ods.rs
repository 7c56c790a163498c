//! Reading an OpenDocument spreadsheet's `content.xml`.
//!
//! calamine is not used for this: it drops the text that each cell shows, and lays out up to a
//! hundred million cells before any limit can be checked.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::Problem;
use super::table::{Budget, Row, Table};
use super::workbook::damaged;

pub fn tables(xml: &str) -> Result<Vec<Table>, Problem> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut tables, mut budget) = (Vec::<Table>::new(), Budget::default());
    let (mut cells, mut row_repeats) = (Vec::new(), 1);
    let (mut line, mut column) = (1_usize, 0_usize);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    line = 1;
                    tables.push(Table {
                        name: attribute(&tag, "table:name").unwrap_or_default(),
                        ..Table::default()
                    });
                }
                "table:table-row" => {
                    (row_repeats, column) = (repeats(&tag, "table:number-rows-repeated"), 0)
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let end = column.saturating_add(repeats(&tag, "table:number-columns-repeated"));
                    let words = shown(&mut reader)?;
                    if !words.trim().is_empty() {
                        cells.push((column..end, words));
                    }
                    column = end;
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                let table = tables.last_mut().ok_or(Problem::DamagedWorkbook)?;
                let next = line.saturating_add(row_repeats);
                // An empty row is repeated to the foot of the sheet.
                for line in (line..next).take_while(|_| !cells.is_empty()) {
                    let mut row = Row { line, ..Row::default() };
                    for (columns, words) in &cells {
                        columns
                            .clone()
                            .try_for_each(|column| budget.put(&mut row, column, words))?;
                    }
                    table.rows.extend(Some(row).filter(|row| !row.cells.is_empty()));
                }
                cells.clear();
                line = next;
            }
            Event::End(tag) if tag.name().0 == "office:spreadsheet" => return Ok(tables),
            Event::End(tag) if tag.name().0 == "office:body" => {
                return Err(Problem::OtherFormat("odt"));
            }
            Event::Eof => return Err(Problem::DamagedWorkbook),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

/// The text of the cell that has just been opened, without any comment on it.
fn shown(reader: &mut Reader<&[u8]>) -> Result<String, Problem> {
    let (mut words, mut depth) = (String::new(), 0_usize);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.name().0 == "office:annotation" => {
                _ = reader.read_to_end(tag.name()).map_err(damaged)?
            }
            Event::Start(tag) => {
                depth += 1;
                if ["text:p", "text:s", "text:tab", "text:line-break"].contains(&tag.name().0) {
                    words.push(' ');
                }
            }
            Event::Text(text) => words += &text.xml10_content(),
            Event::GeneralRef(name) => {
                words += &unescape(&format!("&{};", &*name)).map_err(damaged)?
            }
            Event::End(_) if depth == 0 => return Ok(words),
            Event::End(_) => depth -= 1,
            Event::Eof => return Err(Problem::DamagedWorkbook),
            _ => {}
        }
    }
}
