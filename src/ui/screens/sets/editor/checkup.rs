//! All that is wrong with the set, each leading to the place to mend it.

use super::Go;
use super::work::Work;
use crate::base::text;
use crate::faces::health::{self, Fault};
use crate::faces::mask::USUAL_BOARD;
use crate::ui::screens::prelude::*;

pub fn ui(ui: &mut Ui, work: &mut Work) -> Option<Go> {
    let set = work.set().clone();
    ui.add_space(4.0);
    ui.add(Text::caption(format!("Check-up · {}", text::count(set.faces.len(), "face"))));
    let mut to = None;
    for (at, finding) in work.findings.iter().enumerate() {
        let (tint, place) = match &finding.fault {
            Fault::TooFew => {
                ui.add(Text::body(&finding.words));
                continue;
            }
            Fault::NoName(faces) => (colour::BAD, Go::Name(faces[0])),
            Fault::SameName(faces) => (colour::BAD, Go::Name(faces[1])),
            Fault::NoPicture(face) => (colour::BAD, Go::Face(*face)),
            Fault::Unfinished(name) => (colour::BRONZE, Go::Trait(name.clone())),
            Fault::Useless(name) => (colour::LINE, Go::Trait(name.clone())),
            Fault::Twins(faces) => (colour::LINE, Go::Twins(faces.clone())),
        };
        if entry(ui, at, &finding.words, tint) {
            to = Some(place);
        }
    }
    if work.findings.is_empty() {
        ui.add(Text::strong("✓  Ready to play").colour(colour::GOOD));
        if set.faces.len() > USUAL_BOARD {
            ui.add(Text::small(
                "Each game deals its board from these faces, or you can pick them.",
            ));
        }
        if set.traits.is_empty() {
            ui.add(Text::small(
                "Traits are optional. With them, the computer asks about more than names.",
            ));
        }
    }
    work.in_company.retain(|&id| {
        let Some(face) = set.face(id) else { return true };
        let words = format!("There are more people in the photo of {}.", health::called(face));
        let pressed = entry(ui, id, &words, colour::GOOD);
        to = to.take().or(pressed.then_some(Go::Others(id)));
        !pressed
    });
    to
}

fn entry(ui: &mut Ui, name: impl egui::AsIdSalt, words: &str, tint: Color32) -> bool {
    let text = Text::body(words).size(size::SMALL).galley(ui, ui.available_width() - 54.0);
    let mut row = layout::strip(ui, text.size().y + 18.0);
    let response = ui.interact(row, ui.scope_id().with(name), Sense::click());
    let fill = if response.hovered() { colour::CONTROL } else { colour::WELL };
    ui.painter().rect_filled(row, size::ROUND_BUTTON, fill);
    access::control(ui, &response, words, None, size::ROUND_BUTTON);
    ui.painter().circle_filled(row.cut_left(28.0).center(), 5.0, tint);
    Text::lead("›").colour(colour::SOFT).paint(ui, row.cut_right(26.0), Align2::CENTER_CENTER);
    ui.painter().galley(row.min + vec2(0.0, 9.0), text, colour::TEXT);
    response.clicked()
}
