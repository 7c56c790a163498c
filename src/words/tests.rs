use jiff::civil::date;

use super::*;

#[test]
fn lists_read_as_sentences() {
    assert_eq!(all_of::<&str>([]), "");
    assert_eq!(all_of(["Ada"]), "Ada");
    assert_eq!(all_of(["Ada", "Leo"]), "Ada and Leo");
    assert_eq!(one_of(["Ada", "Leo", "Mei"]), "Ada, Leo or Mei");
}

#[test]
fn what_a_user_typed_stays_text() {
    assert_eq!(all_of(["{ $last }", "שרה"]), "{ $last } and שרה");
}

#[test]
fn dates_name_their_month() {
    assert_eq!(day(date(2026, 1, 5)), "5 January");
    assert_eq!(day_and_year(date(2026, 12, 25)), "25 December 2026");
}

#[test]
fn stretching_lengthens_our_words_and_not_the_names_in_them() {
    stretch::begin();
    assert_eq!(say!(cancel), "Canceløne");
    assert_eq!(all_of(["Wilhelmina", "Bartholomew"]), "Wilhelmina and Bartholomewøn");
}
