//! A picture of each kind of game.

use crate::faces::cast::Portrait;
use crate::games::split::question::Choice;
use crate::series::player;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;

pub const LARGEST: Vec2 = vec2(480.0, 280.0);
/// In less room than this, a picture is left out.
pub const LEAST_HEIGHT: f32 = 130.0;

pub fn fan(ui: &Ui, rect: Rect) {
    let width = (rect.width() / 3.7).min(rect.height() / 1.42);
    let shown = player::looks().filter(|(name, _)| ["Ada", "Cleo", "Hugo", "Umar"].contains(name));
    for ((name, look), lean) in shown.zip([-1.5_f32, -0.5, 0.5, 1.5]) {
        let middle = rect.center() + vec2(lean * 0.84, lean * lean * 0.055 - 0.05) * width;
        let spot = Rect::from_center_size(middle, vec2(1.0, card::ASPECT) * width);
        card::paint_turned(ui, spot, name, &Portrait::Drawn(look), lean * 0.12);
    }
}

pub fn bars(ui: &Ui, rect: Rect) {
    let unit = (rect.width() / 4.6).min(rect.height() / 2.5);
    let chart = Rect::from_center_size(rect.center(), vec2(3.4, 2.4) * unit);
    let mut voters = player::looks().skip(4).step_by(3);
    let bars = layout::columns::<3>(chart, unit * 0.2);
    for ((choice, mut bar), votes) in Choice::ALL.into_iter().zip(bars).zip([2_u8, 3, 1]) {
        let mut bar = bar.cut_bottom((0.62 + 0.59 * f32::from(votes)) * unit);
        ui.painter().rect_filled(bar, unit * 0.14, colour::answer(choice));
        let letter = Text::title(choice.letter()).size(unit * 0.42).colour(colour::INK);
        letter.paint(ui, bar.cut_bottom(unit * 0.56), Align2::CENTER_CENTER);
        for (_, look) in voters.by_ref().take(votes.into()) {
            let spot = bar.cut_bottom(unit * 0.59).shrink(unit * 0.03);
            avatar::paint_portrait(ui, spot, &Portrait::Drawn(look), colour::INK);
        }
    }
}

/// A crown that waits for its Champion, over a peg for each win that it takes.
pub fn race(ui: &Ui, mut rect: Rect, target: u8) {
    let step = (rect.width() / f32::from(target.max(1))).min(rect.height() * 0.17);
    let pegs = layout::centre(rect.cut_bottom(step + space::PAD), step * f32::from(target));
    for at in 0..target {
        let centre = pegs.left_bottom() + vec2(f32::from(at) + 0.5, -0.5) * step;
        ui.painter().circle_filled(centre, step * 0.38, colour::GOLD);
    }
    let side = rect.height() / 1.35;
    let face = layout::centre(rect.cut_bottom(side), side);
    ui.painter().circle(face.center(), side * 0.48, colour::CONTROL, (side * 0.04, colour::GOLD));
    Text::title("?").size(side * 0.55).paint(ui, face, Align2::CENTER_CENTER);
    avatar::crown(ui, face);
}
