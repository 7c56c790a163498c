use super::*;
use crate::faces::look::{Cloth, Hat};
use crate::ui::tests::rig::Rig;

fn maker() -> Rig<(FaceMaker, Look, usize)> {
    Rig::new(Default::default(), |ui, (maker, look, changes): &mut (FaceMaker, _, usize)| {
        *changes += usize::from(maker.ui(ui, ui.max_rect().shrink(space::MARGIN), look, || {
            rand::SeedableRng::from_rng(&mut rand::rng())
        }));
    })
}

#[test]
fn a_choice_changes_the_face_and_its_traits_once() {
    let mut rig = maker();
    rig.click("Hat and glasses");
    assert!(!rig.sees("Headwear colour"), "there is no hat to colour yet");
    for label in ["Headwear: bowler", "Headwear: bowler", "Headwear colour: red"] {
        rig.click(label);
    }
    let (_, look, changes) = *rig.state();
    assert_eq!(look, Look { hat: Hat::Bowler, hat_colour: Cloth::Red, ..Look::default() });
    assert_eq!(changes, 2);
    rig.expect("Hat, black hair, brown eyes");
}

#[test]
fn every_part_can_be_reached() {
    let mut rig = maker();
    for part in Part::ALL {
        let before = rig.state().1;
        let (word, wanted) = part.choices(&before).pop().unwrap();
        rig.click(part.group.label());
        rig.click(&format!("{}: {word}", part.label()));
        assert_eq!(rig.state().1, wanted);
    }
}

#[test]
fn every_tab_fits_with_longer_words() {
    let mut rig = maker().squeezed();
    rig.state().1.hat = Hat::Bowler;
    for group in Group::ALL {
        rig.click(group.label());
        rig.check_fit();
    }
}

#[test]
fn quick_presses_of_surprise_me_each_count() {
    let mut rig = maker();
    rig.double_click("Surprise me", 0.2);
    assert_eq!(rig.state().2, 2);
}
