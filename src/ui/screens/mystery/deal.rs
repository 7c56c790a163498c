//! The private look at each card.

use super::{Scene, peek};
use crate::games::mystery::{BySide, Move, Side, Variant};
use crate::ui::screens::prelude::*;
use crate::words;

pub fn ui(
    ui: &mut Ui,
    app: &mut App,
    scene: &Scene<'_>,
    ready: BySide<bool>,
    looked: &mut BySide<bool>,
) {
    let whole = ui.max_rect();
    let Some(side) = Side::BOTH.into_iter().find(|&side| !ready[side] && scene.is_here(side))
    else {
        return waiting(ui, layout::panel(ui, whole), scene, ready);
    };
    let mut room = layout::edged_panel(ui, whole, scene.colour(side)).shrink(size::GAP);
    let noun = if scene.view.rules.variant == Variant::Classic { "card" } else { "cards" };
    let title = format!("{}’s mystery {noun}", scene.name(side));
    access::announce(ui, "turn", &format!("Now: {title}"));
    Text::title(title).colour(scene.colour(side)).lines(1).put(
        ui,
        room.cut_top(52.0),
        Align2::CENTER_CENTER,
    );
    let prompt = match scene.players[side.other()] {
        other if other.is_human() => format!("{}, look away!", other.name),
        other => format!("{} can’t see.", other.name),
    };
    Text::heading(prompt).put(ui, room.cut_top(44.0), Align2::CENTER_CENTER);
    let button = layout::centre(room.cut_bottom(56.0), 260.0);
    let mut stage =
        Rect::from_center_size(room.center(), vec2(700.0, (room.height() - 24.0).min(470.0)));
    let (control, hand) = peek::hold(ui, layout::centre(stage, 400.0), app, scene, side);
    access::offer_focus(&control);
    if let Some(hand) = hand {
        looked[side] = true;
        peek::show_hand(ui, stage, &scene.view.cast, hand);
    } else {
        let hint = Text::lead(format!("Press and hold the {noun} to look")).colour(colour::GOLD);
        hint.paint(ui, stage.cut_bottom(84.0), Align2::CENTER_CENTER);
        peek::paint_backs(ui, layout::centre(stage, 400.0), scene, side);
    }
    let done = Button::gold_if(looked[side], "I’m ready");
    if layout::column(ui, side, button, |ui| done.put(ui, button).clicked()) {
        scene.play(app, side, Move::Ready);
    }
}

/// While the players look at their cards on their phones.
fn waiting(ui: &mut Ui, mut room: Rect, scene: &Scene<'_>, ready: BySide<bool>) {
    let late = Side::BOTH.into_iter().filter(|&side| !ready[side]).map(|side| scene.name(side));
    let words = format!("Waiting for {} to look…", words::all_of(late));
    Text::title(words).put(ui, room.cut_top(96.0), Align2::CENTER_CENTER);
    let middle = Rect::from_center_size(room.center(), room.size().min(vec2(640.0, 400.0)));
    for (side, mut spot) in Side::BOTH.into_iter().zip(layout::columns::<2>(middle, 64.0)) {
        let state = if ready[side] { "is ready ✓" } else { "is looking" };
        let name = Text::heading(format!("{} {state}", scene.name(side)));
        name.colour(scene.colour(side)).put(ui, spot.cut_bottom(70.0), Align2::CENTER_CENTER);
        peek::paint_backs(ui, spot, scene, side);
    }
}
