use std::collections::BTreeSet;

use jiff::civil::date;

use super::*;

#[path = "../../build/arguments.rs"]
mod arguments;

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

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let messages =
        |language: &Language| BTreeSet::from_iter(arguments::messages_in(language.source).unwrap());
    let english = messages(&Language::all()[0]);
    assert_eq!(Language::all()[0].tag, "en");
    for language in Language::all() {
        let theirs = messages(language);
        let differing = Vec::from_iter(english.symmetric_difference(&theirs));
        assert!(differing.is_empty(), "{}: {differing:?}", language.tag);
    }
}

#[test]
fn the_first_language_of_the_system_that_parlour_has_is_taken() {
    assert_eq!(Language::best(["nl-BE", "fr_BE", "de"]).tag, "fr");
    assert_eq!(Language::best(["ja-JP", "C", ""]).tag, "en");
}

#[test]
fn lists_dates_and_the_alphabet_are_the_languages_own() {
    assert!(board_key("Ñaña") < board_key("Nora") && board_key("Œuf") < board_key("Olga"));
    Language::best(["es"]).speak(Reach::Thread);
    assert!(board_key("Nuria") < board_key("Ñaña") && board_key("Ñaña") < board_key("Olga"));
    assert_eq!([all_of(["Ana", "Inés"]), one_of(["Ana", "Óscar"])], ["Ana e Inés", "Ana u Óscar"]);
    assert_eq!(day_and_year(date(2026, 12, 25)), "25 de diciembre de 2026");
    Language::best(["de"]).speak(Reach::Thread);
    assert_eq!(day(date(2026, 3, 1)), "1. März");
}
