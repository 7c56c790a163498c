use super::*;
use crate::ui::theme::size;

#[test]
fn a_set_is_copied_renamed_deleted_and_brought_back() {
    let mut app = Driver::new();
    let set_names = |app: &mut Driver| -> Vec<_> {
        saved_sets(app).into_iter().map(|it| it.set.name).collect()
    };
    for label in ["Face sets", "New set", "Back"] {
        app.click(label);
    }
    assert!(set_names(&mut app).is_empty());
    for label in
        ["New random cast", "Back", "More: A new cast", "Make a copy", "More: A new cast 2"]
    {
        app.click(label);
    }
    app.fill("Name of the set", "Pirates");
    for label in ["Done", "More: A new cast", "Delete the set"] {
        app.click(label);
    }
    assert_eq!(set_names(&mut app), ["Pirates"]);
    assert!(!app.sees("Play with A new cast"));
    app.click("Undo");
    app.expect("Play with A new cast");
    assert_eq!(set_names(&mut app), ["A new cast", "Pirates"]);
}

#[test]
fn a_damaged_shared_file_is_refused_and_nothing_is_added() {
    let (mut app, (top, _)) = (Driver::new(), photos(&[]));
    let file = top.path().join("torn.parlour");
    fs::write(&file, b"PK\x03\x04 and no more").unwrap();
    drop_on(&mut app, &file);
    app.expect("damaged or cut off");
    assert!(!app.app().folder.sets().exists());
}

#[test]
fn photos_become_a_game_and_a_file_that_opens_elsewhere() {
    let (mut app, (top, folder)) = (Driver::new(), photos(&SIX));
    for label in ["Face sets", "New set", "Add a folder"] {
        app.click(label);
    }
    choose(&mut app, &folder, "Choose");
    app.click("Rename Gran");
    type_and_enter(&mut app, "Nana");
    app.click("Rename the set");
    type_and_enter(&mut app, "The Okafors");
    app.click("Traits");
    app.click("New trait…");
    type_and_enter(&mut app, "lives in Leeds");
    for label in ["Bo", "Nana", "Tom", "Tagging is finished", "Share…"] {
        app.click(label);
    }
    let file = top.path().join("okafors.parlour");
    choose(&mut app, &file, "Save here");
    app.expect("Saved as okafors.parlour");
    app.click("Play");
    app.expect("Faces: The Okafors");
    panic!("{:?}", app.labels());
    let _ = size::USUAL_WINDOW;
}
