//! The face maker: every choice is shown as the face that it would make.

mod tiles;

use crate::faces::look::{Group, Look, Part, Person};
use crate::faces::standard;
use crate::ui::screens::prelude::*;

#[derive(Default)]
pub struct FaceMaker {
    group: Group,
    shown: tiles::Shown,
}

impl FaceMaker {
    /// Fills the room that is left in `ui`, and says whether `look` changed.
    pub fn ui(&mut self, ui: &mut Ui, look: &mut Look) -> bool {
        let before = *look;
        let mut room = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(room);
        let side = (room.width() * 0.3).min(room.height() - 150.0).clamp(120.0, 380.0);
        let preview = room.cut_left(side);
        room.cut_left(size::MARGIN);
        layout::column(ui, "face preview", preview, |ui| self.preview(ui, look));
        let below_tabs = layout::column(ui, "face groups", room, |ui| {
            let groups: Vec<_> = Group::ALL.iter().map(|&group| (group, group.label())).collect();
            controls::choice(ui, &mut self.group, &groups);
            ui.available_rect_before_wrap()
        });
        layout::scroll(ui, ("face parts", self.group), below_tabs, |ui| {
            for part in Part::ALL.iter().filter(|part| part.group == self.group) {
                if let Some(chosen) = tiles::part(ui, *part, &before, &mut self.shown) {
                    *look = chosen;
                }
            }
        });
        if *look != before {
            ui.ctx().request_repaint();
        }
        *look != before
    }

    fn preview(&mut self, ui: &mut Ui, look: &mut Look) {
        let frame = layout::strip(ui, ui.available_width());
        ui.painter().rect_filled(frame, size::ROUND_PANEL, colour::CREAM);
        self.shown.paint(ui, "preview", frame.shrink(7.0), look, tiles::WHOLE);
        if Button::plain("Surprise me").wide().pressed(ui) {
            let person = if rand::random() { Person::Woman } else { Person::Man };
            *look = Look::random(person, &mut rand::rng());
        }
        ui.add(Text::small(crate::base::text::capitalised(&describe(look))).centred().lines(4));
    }
}

/// The traits that a game would give this face.
fn describe(look: &Look) -> String {
    let words = standard::set().traits.iter().filter_map(|of| {
        let tag = of.drawn?.tag(look)?;
        Some(tag.value().map_or_else(|| of.name.clone(), |value| format!("{value} {}", of.name)))
    });
    words.collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::faces::look::{Cloth, Hat};
    use crate::ui::widgets::files::rig::Rig;

    fn maker() -> Rig<(FaceMaker, Look, usize)> {
        Rig::new(Default::default(), |ui, (maker, look, changes): &mut (FaceMaker, _, usize)| {
            *changes += usize::from(maker.ui(ui, look));
        })
    }

    #[test]
    fn a_choice_changes_the_face_and_its_traits_once() {
        let mut rig = maker();
        rig.click("Hat and glasses");
        assert!(!rig.sees("Hat colour"), "there is no hat to colour yet");
        for label in ["Hat: bowler", "Hat: bowler", "Hat colour: red"] {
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
            rig.click(&format!("{}: {word}", part.label));
            assert_eq!(rig.state().1, wanted);
        }
    }
}
