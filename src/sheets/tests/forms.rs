//! What the reader makes of bytes, before any columns are looked for.

use super::*;

fn cells(bytes: &[u8]) -> Vec<Vec<String>> {
    let mut sheet = read(bytes).unwrap();
    sheet.tables.remove(0).rows.into_iter().map(|row| row.cells).collect()
}

#[test]
fn quotes_that_are_only_punctuation_stay_and_swallow_nothing() {
    let text = "\"Up\" or down?,12\" pizza,\"a \"\"b\"\", c\"\n\"never closed,x\ny,\"z, z\"";
    let expected = [
        &["\"Up\" or down?", "12\" pizza", "a \"b\", c"][..],
        &["\"never closed", "x"],
        &["y", "z, z"],
    ];
    assert_eq!(cells(text.as_bytes()), expected);
}

#[test]
fn lines_are_numbered_as_an_editor_shows_them() {
    let sheet = sheet("a,b\r\n\r\n\"two\r\nlines\",c\r\nd,e");
    let rows = &sheet.tables[0].rows;
    assert_eq!(rows.iter().map(|row| row.line).collect::<Vec<_>>(), [1, 3, 5]);
    assert_eq!(rows[1].cell(0), "two lines");
}

#[test]
fn older_encodings_are_read_by_the_users_country_and_always_get_a_note() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
    for (locale, encoding, row) in [
        ("cs-CZ", WINDOWS_1250, "Jiří;ano"),
        ("en-GB", WINDOWS_1252, "Zoë;£5"),
        ("de-DE", WINDOWS_1252, "Jürgen;groß"),
        ("es-MX", WINDOWS_1252, "Begoña;sí"),
        ("fr-FR", WINDOWS_1252, "Françoise;bouclés"),
        ("tr-TR", WINDOWS_1254, "Ayşe;sarışın"),
        ("ru-RU", WINDOWS_1251, "Юля;да"),
        ("en-US", WINDOWS_1251, "Какое животное самое лучшее?;Кошка;Собака;Рыбка"),
        ("", SHIFT_JIS, "いちばん好きなペットは？;ねこ;いぬ;さかな"),
        ("C.not a locale", WINDOWS_1250, "Które zwierzę jest najmilsze?;Żółw;Pająk;Świnka"),
    ] {
        let text = format!("Name;Hair\n{row}\n");
        let sheet = Sheet::from_file(&encoding.encode(&text).0, locale).unwrap();
        assert_eq!(sheet.tables[0].rows[1].cells.join(";"), row, "{locale}");
        assert!(sheet.encoding_note.unwrap().contains(encoding.name()), "{locale}");
    }
}

#[test]
fn unicode_gets_no_note_in_any_country() {
    let utf16 = "\u{feff}Jiří".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["Jiří".into(), "\u{feff}Jiří".into(), utf16] {
        let bytes: Vec<u8> = bytes;
        let sheet = Sheet::from_file(&bytes, "ru-RU").unwrap();
        assert_eq!((sheet.tables[0].rows[0].cell(0), &sheet.encoding_note), ("Jiří", &None));
    }
    assert_eq!(read(b"plain").unwrap().encoding_note, None);
}

#[test]
fn a_workbooks_numbers_read_as_they_are_shown() {
    let row = r#"<row><c><v>3</v></c><c s="1"><v>0.07</v></c><c s="2"><v>0.3125</v></c>
        <c s="3"><v>2.5</v></c><c><f>0.1+0.2</f><v>0.30000000000000004</v></c></row>"#;
    assert_eq!(cells(&workbook(&[row])), [["3", "7%", "7:30", "£2.50", "0.3"]]);
}

#[test]
fn other_kinds_of_file_are_refused_by_name() {
    let refusal = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    assert!(refusal(b"\xD0\xCF\x11\xE0\xA1\xB1").contains(".xls"));
    assert!(
        refusal(&zipped(&[("content.xml".into(), "<office:body></office:body>".into())]))
            .contains("OpenDocument")
    );
    assert!(refusal(&(0..=255).collect::<Vec<u8>>()).contains("not text"));
    assert_eq!(refusal(b" \n,,\n"), "it is empty");
    let cut_in_a_letter = &"\u{feff}Zoë,美咲\nשרה".as_bytes()[..20];
    assert_eq!(read(cut_in_a_letter).unwrap_err(), Problem::BrokenText(2));
}
