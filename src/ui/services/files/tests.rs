use super::*;

#[test]
fn any_text_becomes_one_plain_file_name() {
    assert_eq!(safe_name("../../Gran's: who?"), "Gran's who");
    assert_eq!(safe_name("美咲\0\n.pdf"), "美咲 .pdf");
    assert_eq!(safe_name(" .. "), "Parlour");
    assert_eq!(safe_name("con.pdf"), "Parlour con.pdf");
    assert_eq!(safe_name(&"咲".repeat(100)), "咲".repeat(66));
}

#[test]
fn an_ending_is_added_and_never_swapped() {
    let request = Request::save("", "").kind("PDF", &["pdf"]);
    assert_eq!(request.with_ending(Path::new("a/Dr. Who")), Path::new("a/Dr. Who.pdf"));
    assert_eq!(request.with_ending(Path::new("CARDS.PDF")), Path::new("CARDS.PDF"));
}
