//! A picture of each kind of game.

use crate::faces::cast::Portrait;
use crate::games::split::question::Choice;
use crate::series::player::{self, Colour};
use crate::ui::screens::hunt::marks;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;

pub fn fan(ui: &Ui, rect: Rect) {
    let shown = Vec::from_iter(player::looks().step_by(7).take(3));
    card::fan(ui, rect, shown.into_iter().map(|(name, look)| (name, Portrait::Drawn(look))));
}

pub fn bars(ui: &Ui, rect: Rect) {
    let unit = (rect.width() / 3.8).min(rect.height() / 2.3);
    let chart = Rect::from_center_size(rect.center(), vec2(3.4, 2.2) * unit);
    let bars = layout::columns::<3>(chart, unit * 0.18);
    for ((choice, mut bar), height) in Choice::ALL.into_iter().zip(bars).zip([1.6, 2.2, 1.0]) {
        let mut bar = bar.cut_bottom(height * unit);
        ui.painter().rect_filled(bar, unit * 0.16, colour::answer(choice));
        let letter = Text::title(choice.letter()).size(unit * 0.5).colour(colour::INK);
        letter.paint(ui, bar.cut_bottom(unit * 0.75), Align2::CENTER_CENTER);
    }
}

/// Three cards face down, or one beside the `latest` stars and when they were earned.
pub fn hidden_cards(ui: &Ui, rect: Rect, latest: Option<(usize, &str)>) {
    let Some((stars, when)) = latest else {
        let backs = [Colour::Coral, Colour::Sky, Colour::Lime].map(colour::player);
        return card::row(rect, backs.len())
            .zip(backs)
            .for_each(|(spot, back)| card::paint_back(ui, spot, back));
    };
    let height = rect.height().min(rect.width() / 1.8);
    let mut pair = Rect::from_center_size(rect.center(), vec2(1.8, 1.0) * height);
    card::paint_back(
        ui,
        pair.take_left(height / card::ASPECT, space::GAP),
        colour::player(Colour::Sky),
    );
    let (above, below) = pair.split_top_bottom_at_fraction(0.58);
    marks::stars(stars).size(height * 0.32).paint(ui, above, Align2::CENTER_BOTTOM);
    Text::soft(when).lines(1).paint(ui, below, Align2::CENTER_TOP);
}

/// For a household that has no players yet: a crown that waits for its Champion, in the middle.
pub fn contenders(ui: &Ui, spots: &[Rect]) {
    let mut others = player::looks().skip(2).step_by(3).zip(Colour::ALL);
    for (at, &spot) in spots.iter().enumerate() {
        if at == spots.len() / 2 {
            let side = spot.height();
            ui.painter().circle(
                spot.center(),
                side * 0.46,
                colour::CONTROL,
                (side * 0.04, colour::GOLD),
            );
            Text::title("?").size(side * 0.55).paint(ui, spot, Align2::CENTER_CENTER);
            avatar::crown(ui, spot);
        } else if let Some(((_, look), ring)) = others.next() {
            avatar::paint_portrait(ui, spot, &Portrait::Drawn(look), colour::player(ring));
        }
    }
}
