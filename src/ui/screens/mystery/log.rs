//! The questions so far, the latest first.

use super::Scene;
use crate::games::mystery::answer_word;
use crate::ui::screens::prelude::*;

pub fn ui(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let view = scene.view;
    let strong = |words: &str| Text::strong(words).size(size::SMALL).lines(1);
    layout::scroll(ui, "log", rect.shrink2(vec2(0.0, size::TIGHT)), |ui| {
        ui.spacing_mut().item_spacing.y = size::TIGHT;
        if view.log.is_empty() {
            let is_over = view.ending().is_some();
            ui.add(Text::small(if is_over { say!(log_none) } else { say!(log_none_yet) }));
        }
        let answers = layout::widest(ui, [true, false].map(|yes| strong(answer_word(yes))));
        for line in view.log.iter().rev() {
            let (said, answer) = line.brief(&view.cast);
            let name = strong(scene.name(line.side)).colour(scene.colour(line.side));
            let name_width = name.width(ui).min(ui.available_width() / 3.0) + size::GAP;
            let said = Text::body(said).size(size::SMALL);
            let width = ui.available_width() - name_width - answers - size::GAP;
            let mut row = layout::strip(ui, said.height(ui, width));
            access::label(ui, row, &scene.tell().logged(line));
            name.paint(
                ui,
                row.cut_left(name_width).with_max_x(row.left() - size::GAP),
                Align2::LEFT_TOP,
            );
            said.paint(ui, row.cut_left(width), Align2::LEFT_TOP);
            strong(answer).paint(ui, row, Align2::RIGHT_TOP);
        }
    });
}

/// Where there is room for one line only. A button opens the whole log.
pub fn latest(ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>, open: &mut bool) {
    let Some(line) = scene.view.log.last() else {
        Text::small(say!(log_none_yet)).put(ui, rect, Align2::LEFT_CENTER);
        return;
    };
    let (said, answer) = line.brief(&scene.view.cast);
    let all = Button::chip("…", false).named(say!(log_open));
    *open |= layout::right(ui, "all", &mut rect, |ui| all.pressed(ui));
    access::label(ui, rect, &scene.tell().logged(line));
    let words = Text::strong(format!("{said} {answer}")).size(size::SMALL);
    words.colour(scene.colour(line.side)).paint(ui, rect, Align2::LEFT_CENTER);
    if *open {
        *open = dialog::show(ui, say!(log_title), size::NARROW, |ui| {
            let rect = layout::strip(ui, size::SIDEBAR);
            self::ui(ui, rect, scene);
            dialog::close_button(ui, say!(close));
        });
    }
}

/// Takes a strip from the foot of `board` for the Challenge answers that flip nothing alone.
pub fn reminders(ui: &mut Ui, board: &mut Rect, scene: &Scene<'_>) {
    let mut strip = board.cut_bottom(size::BUTTON);
    board.cut_bottom(size::GAP);
    ui.painter().rect_filled(strip, size::ROUND_BUTTON, colour::WELL);
    strip = strip.shrink2(vec2(size::GAP, 0.0));
    Text::caption(say!(board_keep_in_mind)).paint_left(ui, &mut strip);
    let words = match scene.view.reminders(scene.shown()).join("  ·  ") {
        none if none.is_empty() => Text::small(say!(board_no_reminders)),
        all => Text::strong(all).colour(colour::GOLD),
    };
    words.put(ui, strip, Align2::LEFT_CENTER);
}
