//! The questions so far, the latest first.

use super::{Scene, Stage};
use crate::ui::screens::prelude::*;

pub fn ui(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let view = scene.view;
    layout::scroll(ui, "log", rect.shrink2(vec2(0.0, 4.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if view.log.is_empty() {
            let is_over = matches!(view.stage, Stage::Over(_));
            ui.add(Text::small(if is_over { "None were asked." } else { "No questions yet." }));
        }
        for line in view.log.iter().rev() {
            let (said, answer) = line.brief(&view.cast);
            let name = Text::strong(scene.name(line.side)).size(size::SMALL);
            let name_width = name.width(ui).min(96.0);
            let words = Text::body(&said).size(size::SMALL);
            let height = words.galley(ui, ui.available_width() - name_width - 44.0).size().y;
            let mut row = layout::strip(ui, height + 3.0);
            access::label(ui, row, &format!("{}: {said} {answer}", scene.name(line.side)));
            name.colour(scene.colour(line.side)).lines(1).paint(
                ui,
                row.cut_left(name_width),
                Align2::LEFT_TOP,
            );
            row.cut_left(8.0);
            Text::strong(answer).size(size::SMALL).paint(
                ui,
                row.cut_right(36.0),
                Align2::RIGHT_TOP,
            );
            words.paint(ui, row, Align2::LEFT_TOP);
        }
    });
}

/// Where there is room for one line only. A button opens the whole log.
pub fn latest(ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>, open: &mut bool) {
    let Some(line) = scene.view.log.last() else {
        Text::small("No questions yet.").put(ui, rect, Align2::LEFT_CENTER);
        return;
    };
    let (said, answer) = line.brief(&scene.view.cast);
    let all = Button::chip("All", false).named("All the questions");
    *open |= all.put(ui, rect.cut_right(44.0).cut_top(26.0)).clicked();
    access::label(ui, rect, &format!("{}: {said} {answer}", scene.name(line.side)));
    let words = Text::strong(format!("{said} {answer}")).size(size::SMALL).lines(2);
    words.colour(scene.colour(line.side)).paint(
        ui,
        rect.expand2(vec2(0.0, 3.0)),
        Align2::LEFT_CENTER,
    );
    *open = *open
        && dialog::show(ui, "Asked so far", 480.0, |ui| {
            let rect = layout::strip(ui, 300.0);
            self::ui(ui, rect, scene);
            dialog::close_button(ui, "Close");
        });
}

/// Takes a strip from the foot of `board` for the Challenge answers that flip nothing alone.
pub fn reminders(ui: &mut Ui, board: &mut Rect, scene: &Scene<'_>) {
    let mut strip = board.cut_bottom(44.0);
    board.cut_bottom(size::GAP);
    ui.painter().rect_filled(strip, size::ROUND_BUTTON, colour::WELL);
    strip = strip.shrink2(vec2(12.0, 2.0));
    Text::caption("Keep in mind").paint(ui, strip.cut_left(112.0), Align2::LEFT_CENTER);
    let words = match scene.view.reminders(scene.shown()).join("  ·  ") {
        none if none.is_empty() => Text::small("Answers that flip nothing are kept here."),
        all => Text::strong(all).colour(colour::GOLD),
    };
    words.put(ui, strip, Align2::LEFT_CENTER);
}
