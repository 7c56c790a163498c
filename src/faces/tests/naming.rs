use crate::base::text;
use crate::faces::naming::{apart, from_file, is_missing};
use crate::faces::set::MAX_NAME;

#[test]
fn files_give_their_people_s_names() {
    for (file, name) in [
        ("Dr. Okafor.png", "Dr. Okafor"),
        ("Dr. Okafor", "Dr. Okafor"),
        ("Aunt_Bea.jpg", "Aunt Bea"),
        ("Sam (1).jpg", "Sam"),
        ("Sam - Copy (2).JPG.jpg", "Sam"),
        ("Gran (1952).tiff", "Gran (1952)"),
        ("Mary-Jane.HEIC", "Mary-Jane"),
        ("Zoe\u{308}.jpeg", "Zoë"),
        ("שרה לוי.png", "שרה לוי"),
    ] {
        assert_eq!(from_file(file), name);
    }
    assert_eq!(from_file(&format!("{}.png", "👩‍👧".repeat(50))), "👩‍👧".repeat(MAX_NAME));
}

#[test]
fn a_camera_s_name_is_no_name() {
    let cameras = ["IMG_2041.jpg", "PXL_20240101_1234.jpg", "DSC00017.JPG", "7.png", ".png"];
    for file in cameras.into_iter().chain(["3F2504E0-4F89-11D3.heic", "WhatsApp Image 2024.jpg"]) {
        assert!(is_missing(&from_file(file)), "{file}");
    }
    for name in ["Imogen", "Sam 2", "R2-D2", "Ada", "美咲", "🐶", "Win", "Dad 1985"] {
        assert!(!is_missing(name), "{name}");
    }
}

#[test]
fn a_second_sam_gets_a_number() {
    assert_eq!(apart("Sam", ["sam", "Sam 2"]), "Sam 3");
    let longest = "x".repeat(MAX_NAME);
    assert!(text::fits(&apart(&longest, [&longest]), MAX_NAME));
}
