use super::*;

#[test]
fn right_to_left_words_swap_but_our_sentence_does_not() {
    let (first, last) = ("שרה", "לוי");
    assert_eq!(reordered(&format!("{first} {last}")), format!("{last} {first}"));
    assert_eq!(reordered(&format!("{first} {last} wins!")), format!("{last} {first} wins!"));
    assert_eq!(reordered("美咲 and Zoë"), "美咲 and Zoë");
}
