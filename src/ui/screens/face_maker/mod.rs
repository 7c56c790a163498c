//! The face maker: every choice is shown as the face that it would make.

#[cfg(test)]
mod tests;
mod tiles;

use rand::RngExt;
use rand::rngs::StdRng;

use crate::base::text;
use crate::faces::look::{Group, Look, Part, Person};
use crate::ui::screens::prelude::*;

#[derive(Default)]
pub struct FaceMaker {
    group: Group,
    shown: tiles::LastShown,
}

impl FaceMaker {
    /// Fills `rect`, and says whether `look` changed.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        look: &mut Look,
        rng: impl Fn() -> StdRng,
    ) -> bool {
        let before = *look;
        let preview = rect.take_left((rect.size() * vec2(0.3, 0.65)).min_elem(), space::MARGIN);
        layout::column(ui, "face preview", preview, |ui| self.preview(ui, look, rng));
        let groups: Vec<_> = Group::ALL.iter().map(|&group| (group, group.label())).collect();
        layout::top(ui, "face groups", &mut rect, |ui| {
            controls::choice(ui, &mut self.group, &groups)
        });
        layout::scroll(ui, ("face parts", self.group), rect, |ui| {
            for &part in Part::ALL {
                if part.group == self.group && part.shows_on(&before) {
                    tiles::part(ui, part, look, &mut self.shown);
                }
            }
        });
        if *look != before {
            ui.ctx().request_repaint();
        }
        *look != before
    }

    fn preview(&mut self, ui: &mut Ui, look: &mut Look, rng: impl Fn() -> StdRng) {
        let frame = layout::strip(ui, ui.available_width());
        ui.painter().rect_filled(frame, radius::PANEL, colour::CREAM);
        let picture = frame.shrink(radius::PANEL - radius::BUTTON);
        self.shown.paint(ui, "preview", picture, look, tiles::WHOLE);
        if Button::plain(say!(maker_surprise)).wide().pressed(ui) {
            presses::count_each(ui.ctx());
            let person = if rng().random() { Person::Woman } else { Person::Man };
            *look = Look::random(person, &mut rng());
        }
        let traits = Text::small(text::capitalised(&look.describe()));
        traits.put(ui, ui.available_rect_before_wrap(), Align2::CENTER_TOP);
    }
}
