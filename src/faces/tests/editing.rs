use super::*;
use crate::faces::cast::Cast;
use crate::faces::draft::Draft;

#[test]
fn an_untagged_newcomer_costs_only_a_board_that_holds_them_its_traits() {
    let (mut set, rng) = (standard::set().clone(), &mut rand::rng());
    let twin = Face::new("Ada".into(), set.faces[0].picture.clone(), rng);
    set.add_face(twin);
    assert_eq!(set.faces[24].name, "Ada 2");
    set.add_face(photo_face("Gran"));
    assert_eq!(Cast::of(&set, |_| true).unwrap().features().count(), 0);
    let board = Cast::deal(&set, 24, rng).unwrap();
    assert_eq!(board.features().count(), 20);
    assert_eq!(
        board.names(board.all()).filter(|name| name.starts_with("Ada")).count(),
        1,
        "no twins"
    );
    set.settle_face(set.faces[25].id);
    assert_eq!(Cast::of(&set, |_| true).unwrap().features().count(), 20);
}

#[test]
fn tags_follow_a_renamed_trait_and_go_with_a_removed_choice() {
    let mut set = FaceSet::empty("Us", &mut rand::rng());
    set.faces = vec![photo_face("Bo"), photo_face("Di")];
    set.traits.push(own_trait("town", &["Leds", "York"]));
    for (face, town) in [(0, "Leds"), (1, "York")] {
        set.toggle_tag(set.faces[face].id, "town", &Tag::Value(town.into()));
    }
    set.change_trait("town", own_trait("home", &["Leeds", "York"]));
    assert!(set.traits[0].finished);
    set.change_trait("home", own_trait("home", &["Hull", "Bath", "Leeds"]));
    assert_eq!(set.describe(&set.faces[0]), ["home: Leeds"]);
    assert!(set.faces[1].tags.is_empty() && !set.traits[0].finished);
}

#[test]
fn a_photo_in_place_of_a_drawing_keeps_its_traits() {
    let mut set = standard::set().clone();
    let before = set.describe(&set.faces[0]);
    set.set_picture(set.faces[0].id, photo_face("").picture);
    assert_eq!(set.describe(&set.faces[0]), before);
}

#[test]
fn undo_and_redo_retrace_every_step() {
    let mut draft = Draft::new(standard::set().clone());
    let ada = draft.set().faces[0].id;
    let mut states = vec![draft.set().clone()];
    let changes: [&dyn Fn(&mut FaceSet); 3] =
        [&|set| set.rename_face(ada, "Gran"), &|set| set.remove_trait("hat"), &|set| {
            set.remove_face(ada)
        }];
    for change in changes {
        draft.edit("change", change).unwrap();
        states.push(draft.set().clone());
    }
    for state in states.iter().rev().skip(1) {
        draft.undo();
        assert_eq!(draft.set(), state);
    }
    assert_eq!(draft.to_undo(), None);
    for state in &states[1..] {
        draft.redo();
        assert_eq!(draft.set(), state);
    }
}

#[test]
fn a_refused_or_empty_change_is_no_step() {
    let mut draft = Draft::new(standard::set().clone());
    let refusal = draft.edit("add", |set| set.traits.push(own_trait("Hat", &[])));
    assert_eq!(refusal.unwrap_err(), "There is already a trait called Hat.");
    draft.edit("nothing", |_| ()).unwrap();
    assert_eq!((&**draft.set(), draft.to_undo()), (standard::set(), None));
}

#[test]
fn a_dedication_that_would_not_fit_the_cover_is_refused() {
    let mut draft = Draft::new(standard::set().clone());
    let refusal = draft.edit("dedicate", |set| set.cover.dedication = "x".repeat(201));
    assert!(refusal.unwrap_err().contains("the dedication 200"));
}
