//! Excel 97's workbook: a list of numbered records, in a compound file.

use super::*;

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000a;
const TAB: u16 = 0x0085;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;

fn words(numbers: impl IntoIterator<Item = u16>) -> Vec<u8> {
    numbers.into_iter().flat_map(u16::to_le_bytes).collect()
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&words([kind, data.len() as u16]), data].concat()
}

fn cell(line: u16, column: u16, text: &str) -> Vec<u8> {
    let place = words([line, column, 0]);
    if let Ok(number) = text.parse::<f64>() {
        return record(NUMBER, &[place, number.to_le_bytes().into()].concat());
    }
    let (length, is_utf16) = (words([text.encode_utf16().count() as u16]), vec![1]);
    record(LABEL, &[place, length, is_utf16, words(text.encode_utf16())].concat())
}

pub fn of(rows: &[Vec<&str>]) -> Vec<u8> {
    let begin = |part| record(BEGIN, &words([0x0600, part, 0, 0, 0, 0, 0, 0]));
    let contents = |tab_starts: usize| {
        let tab = [&(tab_starts as u32).to_le_bytes()[..], &[0, 0, 1, 0], b"A"].concat();
        [begin(0x05), record(TAB, &tab), record(END, &[])].concat()
    };
    let mut book = [contents(contents(0).len()), begin(0x10)].concat();
    for (line, row) in (0..).zip(rows) {
        book.extend((0..).zip(row).flat_map(|(column, text)| cell(line, column, text)));
    }
    book.extend(record(END, &[]));
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&book).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn only_a_tab_with_numbers_is_warned_of_their_formats() {
    let table = |answer| read(&of(&[vec!["How full?", answer]])).unwrap().tables.remove(0);
    assert_eq!(table("Half").note, None);
    assert_eq!(table("0.5").rows[0].cells, ["How full?", "0.5"]);
    assert!(table("0.5").note.unwrap().contains("without their formats"));
}

#[test]
fn a_file_that_is_cut_off_is_refused() {
    let whole = of(&[vec!["Best pet?", "Cat", "Dog", "Fish"]]);
    for end in [8, 512, whole.len() / 2] {
        assert!(read(&whole[..end]).is_err(), "{end}");
    }
}
