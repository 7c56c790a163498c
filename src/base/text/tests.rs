use super::*;

#[test]
fn names_match_whatever_their_case_spacing_or_composition() {
    assert_eq!(name_key(" anna "), name_key("Anna"));
    assert_eq!(name_key("Zoe\u{308}"), name_key("Zoë"));
    assert_ne!(name_key("Zoe"), name_key("Zoë"));
}

#[test]
fn accents_do_not_move_a_name_in_the_alphabet() {
    assert!(alphabet_key("Émile") < alphabet_key("finn"));
    assert_ne!(alphabet_key("राम"), alphabet_key("रमा"));
    assert_ne!(alphabet_key("けんと"), alphabet_key("げんと"));
}

#[test]
fn numbers_in_names_sort_by_size() {
    assert!(board_key("Face 2") < board_key("Face 10"));
}

#[test]
fn clipping_keeps_characters_whole() {
    assert_eq!(clip("👩‍👩‍👧x", 1), "👩‍👩‍👧");
    assert_eq!(clip("美咲", 5), "美咲");
}
