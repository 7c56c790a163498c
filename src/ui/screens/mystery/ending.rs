//! Who won, both cards, and where it went wrong.

use super::{Scene, log};
use crate::games::mystery::{Ending, Side};
use crate::ui::screens::coach;
use crate::ui::screens::game;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{card, confetti};

pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>, ending: &Ending) {
    let mut whole = ui.max_rect();
    let mut column = layout::panel(ui, whole.cut_right(size::SIDEBAR - size::BUTTON));
    whole.cut_right(size::PAD);
    let mut room = layout::edged_panel(ui, whole, scene.colour(ending.winner));
    let tell = scene.tell();
    access::announce(ui, "turn", &tell.news());
    let hero = Text::title(tell.headline()).size(size::HERO).colour(scene.colour(ending.winner));
    hero.lines(1).centred().put_top(ui, &mut room);
    for (at, sentence) in tell.story().into_iter().enumerate() {
        let ink = if at == 0 { colour::TEXT } else { colour::GOLD };
        Text::body(sentence).size(size::LEAD).colour(ink).centred().put_top(ui, &mut room);
    }
    layout::row_back(ui, "ways on", room.cut_bottom(size::BUTTON), |ui| {
        game::ways_on(ui, app, scene.table);
        if Button::plain(say!(review_open)).pressed(ui) {
            coach::open_review(app, scene.players);
        }
    });
    let halves = layout::columns::<2>(room.shrink2(vec2(0.0, size::PAD)), size::CHIP);
    for (side, half) in Side::BOTH.into_iter().zip(halves) {
        hand(ui, half, scene, side, ending);
    }
    Text::caption(say!(log_all)).put_top(ui, &mut column);
    log::ui(ui, column, scene);
    confetti::paint(ui, whole, ui.scope_id().with("cheer"), 70);
}

fn hand(ui: &mut Ui, half: Rect, scene: &Scene<'_>, side: Side, ending: &Ending) {
    let (cast, hand) = (&scene.view.cast, ending.hands[side]);
    let count = hand.faces().len();
    let width = (half.width() / count as f32 - size::GAP)
        .min((half.height() - size::TOP_BAR) / card::ASPECT)
        .min(size::SIDEBAR - size::TOP_BAR);
    let size = vec2((width + size::GAP) * count as f32, width * card::ASPECT + size::TOP_BAR);
    let mut spot = Rect::from_center_size(half.center(), size);
    let owner = say!(ending_had, name = scene.name(side));
    access::label(
        ui,
        spot,
        &say!(ending_had_hand, name = scene.name(side), hand = hand.names(cast)),
    );
    let mut head = spot.cut_top(size::TOP_BAR).shrink2(vec2(0.0, size::GAP));
    let name = Text::heading(owner).size(size::LEAD).colour(scene.colour(side)).lines(1);
    head = layout::centre(head, name.width(ui) + size::TOP_BAR);
    avatar::paint(ui, head.cut_left(size::BUTTON), scene.players[side]);
    name.paint(ui, head.with_min_x(head.left() + size::GAP), Align2::LEFT_CENTER);
    for (at, place) in hand.faces().iter().enumerate() {
        card::paint(
            ui,
            card::fit(layout::cell(spot, count, spot.height(), size::GAP, at)),
            &cast[place],
        );
    }
}
