use super::*;
use crate::faces::crop::Crop;
use crate::test_support::sets::Head;

fn crop_of(set: &FaceSet, at: usize) -> Crop {
    set.faces[at].photo().unwrap().cut_from.unwrap().crop
}

#[test]
fn camera_names_are_asked_for_one_after_another() {
    let mut app = editing(&["IMG_2041", "IMG_2042", "Sam"]);
    app.expect("2 faces need a name");
    type_and_enter(&mut app, "Gran");
    type_and_enter(&mut app, "sam");
    assert!(app.sees("2 faces are called") && app.control("Name").is_focused());
    type_and_enter(&mut app, "Zoë");
    assert_eq!(names(&saved(&mut app)), ["Gran", "Zoë", "Sam"]);
    app.click("Undo");
    app.click("Undo");
    assert_eq!(names(&saved(&mut app)), ["Gran", "IMG 2042", "Sam"]);
}

#[test]
fn a_cut_off_photo_is_listed_and_the_rest_come_in() {
    let (mut app, (_top, folder)) = (Driver::new(), photos(&["Bo"]));
    let whole = make::jpeg(&make::swatch(1), |_| ());
    fs::write(folder.join("Torn.jpg"), &whole[..whole.len() - 20]).unwrap();
    app.drop_file(&folder);
    app.expect("1 file could not be added");
    assert!(app.sees("Torn.jpg") && app.sees("cut off"));
    app.click("Close");
    app.expect("A game needs 5 more faces");
    app.click("Fill up to 6");
    app.expect("Ready to play");
    assert_eq!(saved(&mut app).faces.len(), 6);
}

#[test]
fn a_crop_is_changed_by_keyboard_after_a_restart_and_undone() {
    let mut app = editing(&["Bo"]).restart();
    let before = saved(&mut app);
    for label in ["Face sets", "Edit: Family", "Change Bo", "Zoom in", "Turn right"] {
        app.press_by_keyboard(label);
    }
    app.tab_to("The photo");
    app.settle();
    app.key(Key::ArrowUp);
    app.wait_until("the move", |app| crop_of(&saved(app), 0).x > 0.5);
    let after = saved(&mut app);
    let crop = crop_of(&after, 0);
    assert!(crop.size < 1.0 && crop.turn == 90.0 && crop.x > 0.5, "{crop:?}");
    assert_ne!(after.faces[0].photo().unwrap().card, before.faces[0].photo().unwrap().card);
    for _ in 0..3 {
        app.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::Z);
        app.settle();
    }
    assert_eq!(saved(&mut app), before);

    let mut app = app.restart();
    let cards = saved_sets(&mut app)[0].folder().unwrap().cards();
    assert_eq!(fs::read_dir(cards).unwrap().count(), 1);
}

#[test]
fn a_dragged_photo_stops_at_its_edge_and_is_one_step() {
    let mut app = editing(&["Bo"]);
    app.click("Change Bo");
    let from = app.control("The photo").rect().center();
    app.harness.hover_at(from);
    app.harness.drag_at(from);
    for across in [40.0, 90.0, 300.0] {
        app.harness.hover_at(from + egui::vec2(across, 0.0));
    }
    app.harness.drop_at(from + egui::vec2(300.0, 0.0));
    app.wait_until("a new crop", |app| crop_of(&saved(app), 0) != Crop::CENTRED);
    assert_eq!(crop_of(&saved(&mut app), 0), Crop { x: 1.0 / 3.0, ..Crop::CENTRED });
    app.click("Undo");
    assert_eq!(crop_of(&saved(&mut app), 0), Crop::CENTRED);
}

#[test]
fn a_group_photo_becomes_a_card_for_each_person() {
    let (top, _) = photos(&[]);
    let heads = [100.0, 240.0, 380.0].map(|x| Head { x, y: 60.0, width: 44.0 });
    let file = top.path().join("party.png");
    fs::write(&file, make::encoded(&make::people(480, 130, &heads), ImageFormat::Png)).unwrap();
    let mut app = Driver::new();
    app.drop_file(&file);
    app.expect("Face 1 of 3");
    type_and_enter(&mut app, "Bo");
    app.click("Leave this one out");
    type_and_enter(&mut app, "Di");
    app.click("Add someone who was missed");
    app.key(Key::ArrowLeft);
    app.key(Key::Enter);
    type_and_enter(&mut app, "Rex");
    app.key(Key::Enter);
    app.expect("Change Rex");
    let set = saved(&mut app);
    assert_eq!(names(&set), ["Bo", "Di", "Rex"]);
    let across = [0, 1, 2].map(|at| crop_of(&set, at).x * 480.0);
    assert!((across[0] - 100.0).abs() < 10.0 && (across[1] - 380.0).abs() < 10.0, "{across:?}");
    assert!(across[2] < 240.0);

    app.click("Rename Rex");
    app.key(Key::Escape);
    for label in ["Change Rex", "Remove this face", "Change Bo", "Find others in this photo"] {
        app.click(label);
    }
    app.expect("Face 1 of 1");
}

#[test]
fn a_deleted_picture_is_reported_and_can_be_made_again() {
    let mut app = editing(&["Bo"]);
    let open = saved_sets(&mut app).remove(0);
    fs::remove_dir_all(open.folder().unwrap().cards()).unwrap();
    let mut app = app.restart();
    for label in
        ["Face sets", "Edit: Family", "The picture of Bo is missing", "Make the card again", "Done"]
    {
        app.click(label);
    }
    assert!(!app.sees("is missing") && saved_sets(&mut app)[0].lost_cards().is_empty());
}

#[test]
fn a_trait_with_choices_is_made_tagged_and_checked() {
    let mut app = editing(&["Bo", "Di", "Sam"]);
    for label in ["Traits", "New trait…", "One of several"] {
        app.click(label);
    }
    app.fill("Name of the trait", "town");
    app.click("Add it");
    app.expect("Give two choices or more");
    app.fill("The choices", "Leeds, York");
    app.expect("Do both of your people live in Leeds?");
    for label in ["Add it", "Bo", "Di", "town: York", "Sam", "Faces"] {
        app.click(label);
    }
    for label in
        ["Finish tagging “town”", "Tagging is finished", "Faces", "No trait tells Bo and Di apart"]
    {
        app.click(label);
    }
    app.expect("Di: town: Leeds. Twin");
    app.click("Di");
    assert!(!app.sees("Twin"));
    let set = saved(&mut app);
    let traits: Vec<_> = set.faces.iter().map(|face| set.describe(face).concat()).collect();
    assert_eq!(traits, ["town: Leeds", "", "town: York"]);
    assert!(set.traits[0].finished);
    for label in ["Faces", "Fill up to 6"] {
        app.click(label);
    }
    click_for_notice(&mut app, "Play", "1 trait is left out");
}

#[test]
fn a_dropped_sheet_tags_the_faces_in_one_step() {
    let (mut app, (top, _)) = (editing(&["Bo", "Di"]), photos(&[]));
    let sheet = top.path().join("traits.csv");
    fs::write(&sheet, "Glasses,Cat,Name\nx,,bo\n,TRUE,di\n").unwrap();
    app.drop_file(&sheet);
    app.expect("Change Bo: glasses");
    app.click("Undo");
    assert_eq!(saved(&mut app).traits, []);
    app.click("Redo");
    app.expect("Change Di: cat");
}

#[test]
fn a_drawn_face_s_traits_follow_its_drawing() {
    let mut app = Driver::new();
    for label in ["Face sets", "Edit a copy", "Change Ada", "Person: man", "Done"] {
        app.click(label);
    }
    let set = saved(&mut app);
    assert!(!set.describe(&set.faces[0]).contains(&"woman".into()));
    for label in ["Traits", "Woman"] {
        app.click(label);
    }
    click_for_notice(&mut app, "Ada", "the drawing decides");
    assert_eq!(saved(&mut app), set);
}

#[test]
fn random_clicks_and_keys_leave_a_set_that_opens() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    // What opens a file chooser, leaves the editor, or takes long.
    let avoided = ["photo", "folder", "sheet", "Share", "Print", "Play", "Back", "To ", "Fill"];
    let keys = [Key::Enter, Key::Tab, Key::Delete, Key::ArrowLeft, Key::ArrowDown];
    let (mut app, rng) = (editing(&["Bo", "IMG_1"]), &mut rand::rngs::StdRng::seed_from_u64(3));
    for _ in 0..200 {
        app.settle();
        let mut labels: Vec<_> = app.controls().into_iter().map(|(label, _)| label).collect();
        labels.retain(|label| !avoided.iter().any(|word| label.contains(word)));
        let label = labels.choose(rng).unwrap_or_else(|| panic!("no way on: {:?}", app.labels()));
        app.click(label);
        if app.harness.ctx.text_edit_focused() {
            app.harness
                .event(Event::Text(["Zoë, 美咲", " ", "{}"].choose(rng).unwrap().to_string()));
            app.key(keys[rng.random_range(0..keys.len())]);
        }
    }
    assert_eq!(saved_sets(&mut app)[0].warning, None);
    assert!(saved_sets(&mut app)[0].lost_cards().is_empty());
}
