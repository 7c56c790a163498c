//! Who won, both cards, and where it went wrong.

use super::{Scene, log};
use crate::games::mystery::{BySide, Ending, Side};
use crate::ui::screens::coach;
use crate::ui::screens::game;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{card, confetti};

pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>, ending: &Ending) {
    let mut whole = ui.max_rect();
    let mut column = layout::panel(ui, whole.cut_right(300.0));
    whole.cut_right(size::PAD);
    let mut room = layout::edged_panel(ui, whole, scene.colour(ending.winner)).shrink(4.0);
    let title = format!("{} wins!", scene.name(ending.winner));
    let words = scene.view.ending_words(BySide::from_fn(|side| scene.name(side)));
    access::announce(ui, "turn", &format!("Game over. {title} {}", words.join(" ")));
    let hero = Text::title(title).size(size::HERO).colour(scene.colour(ending.winner)).lines(1);
    hero.put(ui, room.cut_top(78.0), Align2::CENTER_CENTER);
    for (at, sentence) in words.into_iter().enumerate() {
        let ink = if at == 0 { colour::TEXT } else { colour::GOLD };
        Text::body(sentence).size(size::LEAD).colour(ink).put(
            ui,
            room.cut_top(32.0),
            Align2::CENTER_CENTER,
        );
    }
    layout::row_back(ui, "ways on", room.cut_bottom(size::BUTTON), |ui| {
        game::ways_on(ui, app, scene.table);
        if Button::plain("Review the game").pressed(ui) {
            coach::open_review(app, scene.players);
        }
    });
    let halves = layout::columns::<2>(room.shrink2(vec2(0.0, size::PAD)), 32.0);
    for (side, half) in Side::BOTH.into_iter().zip(halves) {
        hand(ui, half, scene, side, ending);
    }
    Text::caption("The questions").paint(ui, column.cut_top(24.0), Align2::LEFT_TOP);
    log::ui(ui, column, scene);
    confetti::paint(ui, whole, ui.scope_id().with("cheer"), 70);
}

fn hand(ui: &mut Ui, half: Rect, scene: &Scene<'_>, side: Side, ending: &Ending) {
    let (cast, hand) = (&scene.view.cast, ending.hands[side]);
    let count = hand.faces().len();
    let width = (half.width() / count as f32 - size::GAP)
        .min((half.height() - 60.0) / card::ASPECT)
        .min(280.0);
    let size = vec2((width + size::GAP) * count as f32, width * card::ASPECT + 60.0);
    let mut spot = Rect::from_center_size(half.center(), size);
    let owner = format!("{} had", scene.name(side));
    access::label(ui, spot, &format!("{owner} {}", hand.names(cast)));
    let mut head = spot.cut_top(60.0).shrink2(vec2(0.0, 8.0));
    let name = Text::heading(owner).size(22.0).colour(scene.colour(side)).lines(1);
    head = layout::centre(head, name.width(ui) + 56.0);
    avatar::paint(ui, head.cut_left(44.0), scene.players[side]);
    name.paint(ui, head.with_min_x(head.left() + size::GAP), Align2::LEFT_CENTER);
    for (at, place) in hand.faces().iter().enumerate() {
        card::paint(
            ui,
            card::fit(layout::cell(spot, count, spot.height(), size::GAP, at)),
            &cast[place],
        );
    }
}
