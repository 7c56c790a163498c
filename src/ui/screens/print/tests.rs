use super::*;
use crate::store::disk::{WriteStep, faults};
use crate::ui::tests::rig::Rig;

fn dialog() -> Rig<Option<PrintDialog>> {
    let mut open = crate::store::sets::open(None).unwrap();
    open.set.faces.truncate(6);
    Rig::new(Some(PrintDialog::new(open)), |ui, dialog| {
        dialog.take_if(|dialog| !dialog.show(ui));
    })
}

#[test]
fn the_page_count_follows_the_sizes_and_a_bad_size_is_explained() {
    let mut rig = dialog();
    rig.expect("6 faces on 5 pages.");
    rig.fill("Board cards: width in mm", "180");
    rig.expect("6 faces on 7 pages.");
    rig.fill("Mystery cards: height in mm", "tall");
    rig.expect("Each side of a card is from 20 to 180 mm.");
    assert!(rig.find("Save as PDF…").is_none());
}

#[test]
fn a_full_disk_is_reported_and_another_try_saves_the_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = dialog();
    let save = |rig: &mut Rig<_>| {
        rig.click("Save as PDF…");
        rig.fill_path(&folder.path().join("cards"));
        rig.click("Save here");
    };
    let fault = faults::fail(folder.path(), WriteStep::Write);
    save(&mut rig);
    rig.expect("the disk is full");
    drop(fault);
    save(&mut rig);
    assert!(std::fs::read(folder.path().join("cards.pdf")).unwrap().starts_with(b"%PDF"));
    rig.click("Done");
    assert!(rig.state().is_none());
}

#[test]
fn enter_goes_from_size_to_size_and_stops_at_the_last() {
    let mut rig = dialog();
    rig.fill("Board cards: width in mm", "30");
    for next in [
        "Board cards: height",
        "Mystery cards: width",
        "Mystery cards: height",
        "Mystery cards: height",
    ] {
        rig.key(Key::Enter);
        assert!(rig.control(next).is_focused(), "{next}");
    }
}

#[test]
fn the_form_and_the_result_fit_with_longer_words() {
    let (mut rig, folder) = (dialog().squeezed(), tempfile::tempdir().unwrap());
    rig.check_fit();
    let buttons = rig.control("Cancel").rect();
    let width = say!(printing_width, cards = say!(printing_board_cards));
    rig.fill(&width, "wide");
    rig.check_fit();
    assert_eq!(rig.control("Cancel").rect(), buttons);
    rig.fill(&width, "30");
    rig.click("Save as PDF…");
    rig.fill_path(&folder.path().join("cards"));
    rig.click("Save here");
    rig.expect("Ready to print");
    rig.check_fit();
}

#[test]
fn typed_sizes_outlive_cancel() {
    let mut rig = dialog();
    let set = rig.state().as_ref().unwrap().set.clone();
    rig.fill("Board cards: width in mm", "31.5");
    rig.click("Cancel");
    assert!(rig.state().replace(PrintDialog::new(set)).is_none());
    rig.settle();
    assert_eq!(rig.typed("Board cards: width in mm"), "31.5");
}
