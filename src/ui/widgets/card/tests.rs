use super::*;
use crate::ui::tests::rig::Rig;

#[test]
fn a_large_card_shows_all_of_a_long_name() {
    let rig = Rig::new(None, |ui, is_cut| {
        let card = fit(Rect::from_min_size(Pos2::ZERO, vec2(300.0, 400.0)));
        let name = name_text(card, "Great-Grandma Josephine from Wellington");
        *is_cut = Some(name.fitted(ui, name_rect(card).size()).elided);
    });
    assert_eq!(*rig.state(), Some(false));
}
