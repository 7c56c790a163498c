//! A mystery card stays hidden until its owner asks to see it, unless only the computer could see it.

use super::Scene;
use crate::base::text;
use crate::faces::cast::Cast;
use crate::games::mystery::{Hand, Side, Stage};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{card, signs};

/// The space under a large card for what is said of it.
pub const CAPTION: f32 = height::BANNER;
const LARGEST_STAGE: Vec2 = vec2(700.0, 480.0);

/// The middle of `rect`, where a hand is shown large.
pub fn stage(rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), rect.size().min(LARGEST_STAGE))
}

/// The control over `rect`, which P also holds if it `takes_key`. Returns the hand while it is held.
pub fn hold(
    ui: &mut Ui,
    rect: Rect,
    app: &App,
    scene: &Scene<'_>,
    side: Side,
    takes_key: bool,
) -> (Response, Option<Hand>) {
    // Sensing drags keeps it held however long the press lasts.
    let response = ui.interact(rect, ui.scope_id().with(("peek", side)), Sense::click_and_drag());
    let name = say!(peek_named, name = scene.name(side));
    access::control(ui, &response, &name, None, radius::BUTTON);
    let key = |key| access::key_down(ui, key);
    let (p, press) = (takes_key && key(Key::P), key(Key::Space) || key(Key::Enter));
    let id = response.id.with((scene.view.turn, std::mem::discriminant(&scene.view.stage)));
    // A key that was down before this control appeared must not show the next player's card.
    let armed = ui.data_mut(|data| {
        let armed = data.get_temp_mut_or(id, false);
        *armed |= !(p || press);
        *armed
    });
    let by_keyboard = armed && (p || (press && response.has_focus()));
    let held = by_keyboard || response.is_pointer_button_down_on();
    if held {
        presses::count_each(ui.ctx());
    }
    let is_glancing = scene.view.rules.has_little(side) && glance(ui, id, &response);
    let hand = if held || is_glancing { scene.hand(app, side) } else { None };
    (response, hand)
}

/// A little one clicks where others hold, so a quick click leaves her card up for a moment.
fn glance(ui: &Ui, id: Id, card: &Response) -> bool {
    // In seconds.
    const QUICK: f64 = 0.4;
    const GLANCE: f64 = 2.5;
    let now = ui.ctx().time();
    let until = ui.data_mut(|data| {
        let (pressed_at, until) = data.get_temp_mut_or(id, (None::<f64>, 0.0));
        if card.is_pointer_button_down_on() {
            pressed_at.get_or_insert(now);
        } else if let Some(at) = pressed_at.take() {
            *until = if now - at < QUICK { now + GLANCE } else { now };
        }
        *until
    });
    if until > now {
        ui.ctx().request_repaint_after_secs((until - now) as f32);
    }
    until > now
}

/// The cards, each over its traits.
pub fn show_hand(ui: &mut Ui, mut rect: Rect, cast: &Cast, hand: Hand) {
    let captions = rect.cut_bottom(CAPTION).shrink2(vec2(0.0, space::TIGHT));
    for (place, spot) in hand.faces().iter().zip(card::row(rect, hand.faces().len())) {
        card::paint(ui, spot, &cast[place]);
        let under = Rect::from_x_y_ranges(spot.x_range(), captions.y_range());
        Text::lead(text::capitalised(&cast.describe(place))).paint(
            ui,
            under,
            Align2::CENTER_CENTER,
        );
    }
    access::announce(ui, "peek", &describe(cast, hand));
}

fn describe(cast: &Cast, hand: Hand) -> String {
    let card =
        |place| format!("{}. {}", cast[place].name, text::capitalised(&cast.describe(place)));
    match &Vec::from_iter(hand.faces().iter().map(card))[..] {
        [first, second] => say!(peek_spoken_two, first, second),
        one => say!(peek_spoken, card = one.concat()),
    }
}

pub fn paint_backs(ui: &Ui, rect: Rect, scene: &Scene<'_>, side: Side) {
    let count = scene.view.rules.variant.hand_size();
    let spread = rect.width() * 0.22 * (count - 1) as f32;
    let first = card::fit(rect.with_max_x(rect.right() - spread));
    for at in 0..count {
        card::paint_back(
            ui,
            first.translate(vec2(spread * at as f32, 0.0)),
            colour::hollow(scene.colour(side)),
        );
    }
}

/// Shows a held hand large, over `rect`.
pub fn cover(ui: &mut Ui, rect: Rect, scene: &Scene<'_>, side: Side, hand: Hand) {
    let inside = layout::edged_panel(ui, rect, scene.colour(side));
    show_hand(ui, stage(inside), &scene.view.cast, hand);
}

/// The panel with one's own card, and the other side's board. A held card covers `board`.
pub fn corner(ui: &mut Ui, app: &App, scene: &Scene<'_>, board: Rect) {
    let (view, is_doubted) = (scene.view, scene.doubted().is_some());
    let mut inside = layout::panel(ui, ui.max_rect()).expand(space::PAD - space::GAP);
    let other = scene.shown().other();
    let mut small = inside.cut_right(inside.width() * 0.45);
    inside.cut_right(space::GAP);
    let counts = view.rules.helps(scene.shown());
    let caption = if counts { scene.tell().faces_up_of(other) } else { scene.name(other).into() };
    let caption = Text::strong(caption).size(font_size::CAPTION).colour(scene.colour(other));
    let height = caption.height(ui, small.width()).min(height::HEADING) + space::TIGHT;
    caption.put(ui, small.cut_top(height), Align2::CENTER_TOP);
    scene.grid(other).paint_small(ui, small);

    let due =
        if matches!(view.stage, Stage::Answering(_)) { view.mover.other() } else { view.mover };
    let Some(side) = [due, due.other()].into_iter().find(|&side| scene.is_here(side)) else {
        Text::small(say!(peek_on_phones)).put(ui, inside, Align2::CENTER_CENTER);
        return;
    };
    let shake = if is_doubted {
        signs::wobble(ui, Id::unique((scene.game.id, view.turn, "card")))
    } else {
        0.0
    };
    let is_asked_of_little = view.rules.has_little(side) && side != view.mover && side == due;
    if is_doubted || is_asked_of_little {
        layout::edged_panel(ui, inside.expand(space::TIGHT), colour::GOLD);
    }
    if let Some(hand) = scene.open_hand(app, side) {
        access::label(ui, inside, &describe(&view.cast, hand));
        for (place, spot) in hand.faces().iter().zip(card::row(inside, hand.faces().len())) {
            let card = &view.cast[place];
            card::paint_turned(ui, spot, &card.name, &card.portrait, shake * 0.12 - 0.03);
        }
        return;
    }
    let (_, hand) = hold(ui, inside, app, scene, side, true);
    let width = (inside.height() * 0.74).min(inside.width() * 0.42);
    let backs = inside.cut_left(width).translate(vec2(shake * space::TIGHT, 0.0));
    paint_backs(ui, backs, scene, side);
    if is_asked_of_little && !is_doubted {
        signs::point_at(ui, backs, ui.scope_id().with(view.turn));
    }
    inside.cut_left(space::GAP);
    let words = inside.cut_top(inside.height() / 2.0);
    Text::strong(say!(peek_hold)).size(font_size::SMALL).paint(ui, words, Align2::LEFT_BOTTOM);
    Text::small(say!(peek_look_away, name = scene.name(side.other()))).put(
        ui,
        inside,
        Align2::LEFT_TOP,
    );
    if let Some(hand) = hand {
        cover(ui, board, scene, side, hand);
    }
}
