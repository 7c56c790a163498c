//! One half of the backup screen: a picture of what it does, its button, and what came of that.

use super::Report;
use crate::faces::cast::Portrait;
use crate::series::player;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;

pub struct Panel<'a> {
    pub title: &'a str,
    pub about: &'a str,
    /// Whether the picture leads from the cards to the memory stick, or back.
    pub outward: bool,
    pub button: Button<'a>,
    pub is_working: bool,
    pub report: Option<&'a Report>,
}

impl Panel<'_> {
    /// Returns whether the button was pressed.
    pub fn ui(self, ui: &mut Ui, rect: Rect) -> bool {
        let mut inside = layout::panel(ui, rect).shrink(space::GAP);
        picture(ui, inside.cut_top(inside.height() * 0.3), self.outward);
        Text::heading(self.title).centred().put_top(ui, &mut inside);
        let about = Text::soft(self.about);
        let spot = inside.cut_top(5.0 * about.line_height(ui));
        about.put(ui, spot, Align2::CENTER_TOP);
        let spot = layout::centre(inside.cut_top(height::BUTTON), width::MAIN_BUTTON);
        let pressed = self.button.put(ui, spot).clicked();
        inside.cut_top(space::PAD);
        layout::scroll(ui, self.title, inside, |ui| match self.report {
            _ if self.is_working => announce(ui, say!(backup_working), colour::TEXT),
            Some(Ok(lines)) => {
                for (at, line) in lines.iter().enumerate() {
                    announce(ui, line, if at == 0 { colour::GOOD } else { colour::TEXT });
                }
            }
            Some(Err(cause)) => announce(ui, cause, colour::BAD),
            None => {}
        });
        pressed
    }
}

fn announce(ui: &mut Ui, words: &str, ink: Color32) {
    let shown = ui.add(Text::body(words).colour(ink).centred());
    ui.ctx().accesskit_node_builder(shown.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

fn picture(ui: &Ui, rect: Rect, outward: bool) {
    let (painter, unit) = (ui.painter(), (rect.width() / 4.2).min(rect.height() * 0.7));
    let at = |x: f32, y: f32| rect.center() + vec2(x, y) * unit;
    let (cards, stick, arrow) = if outward { (-0.85, 1.3, 0.5) } else { (0.85, -1.3, -0.5) };
    for ((name, look), turn) in player::looks().step_by(7).zip([-1.0_f32, 1.0, 0.0]) {
        let middle = at(cards + turn * 0.45, turn.abs() * 0.07);
        let spot = Rect::from_center_size(middle, vec2(1.0, card::ASPECT) * unit * 0.85);
        card::paint_turned(ui, spot, name, &Portrait::Drawn(look), turn * 0.2);
    }
    let stroke = egui::Stroke::new(unit * 0.06, colour::SOFT);
    painter.line_segment([at(arrow - 0.2, 0.0), at(arrow + 0.2, 0.0)], stroke);
    painter
        .line(vec![at(arrow + 0.04, -0.16), at(arrow + 0.2, 0.0), at(arrow + 0.04, 0.16)], stroke);
    let part = |left: f32, top, right: f32, bottom, round: f32, fill| {
        let part = Rect::from_min_max(at(stick + left, top), at(stick + right, bottom));
        painter.rect_filled(part, round * unit, fill);
    };
    part(-0.17, -0.58, 0.17, -0.2, 0.03, colour::SILVER);
    part(-0.1, -0.48, -0.03, -0.4, 0.0, colour::INK);
    part(0.03, -0.48, 0.1, -0.4, 0.0, colour::INK);
    part(-0.26, -0.28, 0.26, 0.58, 0.1, colour::GOOD);
    part(-0.15, -0.12, 0.15, 0.36, 0.04, colour::CREAM);
}
