//! A mystery card shows only while its owner holds it.

use super::Scene;
use crate::base::text;
use crate::faces::cast::Cast;
use crate::games::mystery::{Hand, Side, Stage};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;

/// The room under a large card for what is said of it.
pub const CAPTION: f32 = 2.0 * size::BUTTON;

/// The middle of `room`, where a hand is shown large.
pub fn stage(room: Rect) -> Rect {
    Rect::from_center_size(room.center(), room.size().min(vec2(size::WIDE, size::NARROW)))
}

/// The control over `rect`. Returns the hand for as long as it is held.
pub fn hold(
    ui: &mut Ui,
    rect: Rect,
    app: &App,
    scene: &Scene<'_>,
    side: Side,
) -> (Response, Option<Hand>) {
    // Sensing drags keeps it held however long the press lasts.
    let response = ui.interact(rect, ui.scope_id().with(("peek", side)), Sense::click_and_drag());
    let name = say!(peek_named, name = scene.name(side));
    access::control(ui, &response, &name, None, size::ROUND_BUTTON);
    let key = |key| access::key_down(ui, key);
    let (p, press) = (key(Key::P), key(Key::Space) || key(Key::Enter));
    // A key that was down before this control appeared must not show the next player's card.
    let armed = ui.data_mut(|data| {
        let moment = (scene.view.turn, std::mem::discriminant(&scene.view.stage));
        let armed = data.get_temp_mut_or(response.id.with(moment), false);
        *armed |= !(p || press);
        *armed
    });
    let by_keyboard = armed && (p || (press && response.has_focus()));
    let held = by_keyboard || response.is_pointer_button_down_on();
    if held {
        presses::count_each(ui.ctx());
    }
    let hand = held.then(|| app.table.seat_view(scene.players[side].id)?.1.hand).flatten();
    (response, hand)
}

/// The cards, each over its traits.
pub fn show_hand(ui: &mut Ui, rect: Rect, cast: &Cast, hand: Hand) {
    let count = hand.faces().len();
    let mut words = Vec::new();
    let row = layout::centre(rect, size::SIDEBAR * count as f32);
    for (at, place) in hand.faces().iter().enumerate() {
        let mut spot = layout::cell(row, count, row.height(), size::MARGIN, at);
        let traits = text::capitalised(&cast.describe(place));
        Text::lead(&traits).paint(
            ui,
            spot.cut_bottom(CAPTION).shrink2(vec2(0.0, size::TIGHT)),
            Align2::CENTER_CENTER,
        );
        card::paint(ui, card::fit(spot), &cast[place]);
        words.push(format!("{}. {traits}", cast[place].name));
    }
    access::announce(
        ui,
        "peek",
        &match &words[..] {
            [first, second] => say!(peek_spoken_two, first, second),
            _ => say!(peek_spoken, card = words.concat()),
        },
    );
}

pub fn paint_backs(ui: &Ui, rect: Rect, scene: &Scene<'_>, side: Side) {
    let count = scene.view.rules.variant.hand_size();
    let spread = rect.width() * 0.22 * (count - 1) as f32;
    let first = card::fit(rect.with_max_x(rect.right() - spread));
    for at in 0..count {
        card::paint_back(ui, first.translate(vec2(spread * at as f32, 0.0)), scene.colour(side));
    }
}

/// The panel with the card to peek at, and the other side's board. A held card covers `board`.
pub fn corner(ui: &mut Ui, app: &App, scene: &Scene<'_>, board: Rect) {
    let mut room = layout::panel(ui, ui.max_rect()).expand(size::TIGHT);
    let other = scene.shown().other();
    let mut small = room.cut_right(room.width() * 0.4);
    let standing = scene.view.standing(other).len();
    access::label(ui, small, &say!(board_small, name = scene.name(other), count = standing));
    let owner = |side| Text::caption(scene.name(side)).colour(scene.colour(side)).lines(1);
    owner(other).paint(ui, small.cut_top(size::BODY), Align2::CENTER_TOP);
    scene.grid(other, Default::default()).paint_small(ui, small);
    room.cut_right(size::GAP);

    let answering = matches!(scene.view.stage, Stage::Answering(_));
    let due = if answering { scene.view.mover.other() } else { scene.view.mover };
    let Some(side) = [due, due.other()].into_iter().find(|&side| scene.is_here(side)) else {
        Text::small(say!(peek_on_phones)).put(ui, room, Align2::CENTER_CENTER);
        return;
    };
    let (_, hand) = hold(ui, room, app, scene, side);
    paint_backs(ui, room.cut_left(room.height() * 0.74), scene, side);
    room.cut_left(size::GAP);
    let line = room.height() * 0.26;
    owner(side).paint(ui, room.cut_top(line), Align2::LEFT_BOTTOM);
    Text::strong(say!(peek_hold)).size(size::SMALL).paint(
        ui,
        room.cut_top(line),
        Align2::LEFT_CENTER,
    );
    if scene.players[side.other()].is_human() {
        let warning = Text::small(say!(peek_look_away, name = scene.name(side.other())));
        warning.put(ui, room, Align2::LEFT_TOP);
    }
    if let Some(hand) = hand {
        let inside = layout::edged_panel(ui, board, scene.colour(side));
        show_hand(ui, stage(inside), &scene.view.cast, hand);
    }
}
