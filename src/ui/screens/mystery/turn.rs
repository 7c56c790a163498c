//! Whose turn it is, answering, and flipping after the answer.

use super::{Scene, asking};
use crate::games::mystery::{self, Move, Question, Side, Stage};
use crate::series::{Action, Refusal};
use crate::ui::screens::prelude::*;

/// Paints the panel and says whose turn it is. Returns the room below that.
pub fn heading(ui: &mut Ui, scene: &Scene<'_>) -> Rect {
    let view = scene.view;
    let side = view.waiting_for().unwrap_or(view.mover);
    let mut room = layout::panel(ui, ui.max_rect());
    let mut head = room.cut_top(size::BUTTON);
    room.cut_top(size::GAP);
    avatar::paint(ui, head.cut_left(size::BUTTON), scene.players[side]);
    head.cut_left(size::GAP);
    let (tell, shown) = (scene.tell(), scene.shown());
    let count = if side == shown { tell.faces_up(shown) } else { tell.faces_up_of(shown) };
    Text::small(count).lines(1).put(ui, head.cut_bottom(size::BODY), Align2::LEFT_CENTER);
    Text::heading(tell.headline()).colour(scene.colour(side)).put(ui, head, Align2::LEFT_CENTER);
    access::announce(ui, "turn", &tell.news());
    room
}

/// Every stage but this screen's own asking.
pub fn ui(
    ui: &mut Ui,
    mut room: Rect,
    app: &mut App,
    scene: &Scene<'_>,
    doubted: &mut Option<bool>,
) {
    let view = scene.view;
    if let Stage::Answering(question) = &view.stage {
        let asked = room.cut_top(room.height() - size::TOP_BAR - 2.0 * size::CHIP);
        show_question(ui, asked, scene, question);
        answering(ui, room, app, scene, question, doubted);
    } else if let Some((question, yes)) = view.fresh_answer() {
        flipping(ui, room, app, scene, question, yes);
    } else {
        waiting(ui, room, scene, view.mover);
    }
}

fn show_question(ui: &mut Ui, rect: Rect, scene: &Scene<'_>, question: &Question) {
    ui.painter().rect_filled(rect, size::ROUND_BUTTON, colour::CREAM);
    let mut inside = rect.shrink2(vec2(size::GAP, size::TIGHT));
    let asker = Text::caption(scene.tell().asks());
    asker.colour(colour::INK_SOFT).lines(1).paint(
        ui,
        inside.cut_top(size::LEAD),
        Align2::LEFT_CENTER,
    );
    let cast = &scene.view.cast;
    if let Some(feature) = question.topic.features(cast).find(|feature| !feature.note.is_empty()) {
        let note = Text::small(&feature.note).size(size::CAPTION).colour(colour::INK_SOFT);
        note.put_bottom(ui, &mut inside);
    }
    picture(ui, &mut inside, scene, question, size::TOP_BAR);
    Text::lead(question.sentence(cast)).colour(colour::INK).put(ui, inside, Align2::LEFT_CENTER);
}

/// For those who cannot read yet: takes the left of `room` for the pictures of one or two traits.
fn picture(ui: &Ui, room: &mut Rect, scene: &Scene<'_>, question: &Question, side: f32) {
    let features: Vec<_> = question.topic.features(&scene.view.cast).collect();
    if (1..=2).contains(&features.len()) && features.iter().all(|it| it.drawn.is_some()) {
        let spot = room.cut_left(side.min(room.height()));
        let spot = Rect::from_center_size(spot.center(), Vec2::splat(spot.width()));
        room.cut_left(size::GAP);
        for (at, feature) in features.iter().enumerate() {
            asking::paint_trait(
                ui,
                layout::cell(spot, features.len(), spot.height(), 2.0, at),
                feature,
            );
        }
    }
}

fn waiting(ui: &mut Ui, rect: Rect, scene: &Scene<'_>, side: Side) {
    let words = scene.tell().waiting(scene.players[side].is_human());
    Text::soft(words).size(size::LEAD).put(ui, rect, Align2::CENTER_CENTER);
}

fn answering(
    ui: &mut Ui,
    mut room: Rect,
    app: &mut App,
    scene: &Scene<'_>,
    question: &Question,
    doubted: &mut Option<bool>,
) {
    let (asker, side) = (scene.view.mover, scene.view.mover.other());
    let foot = room.cut_bottom(size::CHIP);
    if scene.is_here(asker) && Button::quiet(say!(answer_withdraw)).put(ui, foot).clicked() {
        scene.play(app, asker, Move::Withdraw);
    }
    if !scene.is_here(side) {
        return waiting(ui, room, scene, side);
    }
    let row = room.cut_bottom(size::TOP_BAR).shrink2(vec2(0.0, size::TIGHT));
    let [yes, no] = layout::columns(row, size::GAP);
    let yes = Button::solid(format!("✓ {}", say!(yes)), colour::GOOD).named(say!(yes)).put(ui, yes);
    let no = Button::solid(format!("✗ {}", say!(no)), colour::BAD).named(say!(no)).put(ui, no);
    access::offer_focus(&yes);
    for (answer, button, key) in [(true, yes, Key::Y), (false, no, Key::N)] {
        if access::key_pressed(ui, key) || button.clicked() {
            match app.table.host(scene.game, Action::Mystery(side, Move::Answer(answer))) {
                Err(Refusal::Mystery(mystery::Refusal::LookAgain)) => *doubted = Some(answer),
                result => _ = app.accepted(result),
            }
        }
    }
    let Some(answer) = *doubted else { return };
    access::announce(ui, "doubt", say!(answer_look_again));
    if question.topic.is_arguable(&scene.view.cast) {
        let insist = Button::plain(say!(answer_insist)).small();
        if layout::right(ui, "insist", &mut room, |ui| insist.pressed(ui)) {
            scene.play(app, side, Move::Insist(answer));
        }
    }
    Text::lead(say!(answer_look_again)).colour(colour::GOLD).paint(ui, room, Align2::CENTER_CENTER);
}

fn flipping(
    ui: &mut Ui,
    mut room: Rect,
    app: &mut App,
    scene: &Scene<'_>,
    question: &Question,
    yes: bool,
) {
    let (view, side) = (scene.view, scene.view.mover);
    let mut said = room.cut_top(size::TOP_BAR + size::GAP);
    let badge = said.cut_right(2.0 * size::BUTTON).shrink2(vec2(0.0, size::GAP));
    ui.painter().rect_filled(
        badge,
        size::ROUND_BUTTON,
        if yes { colour::GOOD } else { colour::BAD },
    );
    said.cut_right(size::GAP);
    picture(ui, &mut said, scene, question, size::BUTTON);
    Text::strong(question.sentence(&view.cast)).put(ui, said, Align2::LEFT_CENTER);
    Text::heading(if yes { say!(answer_was_yes) } else { say!(answer_was_no) })
        .colour(colour::INK)
        .put(ui, badge, Align2::CENTER_CENTER);
    let done = room.cut_bottom(size::BUTTON);
    room.cut_bottom(size::GAP);
    let help = room.cut_bottom(size::CHIP);
    let advice = Text::body(view.advice().unwrap_or_default());
    advice.put(ui, room.shrink2(vec2(0.0, 2.0)), Align2::LEFT_CENTER);
    let needed = view.flipped_for(side) != view.down[side];
    let own_words = view.may_take_back();
    if own_words {
        if scene.is_here(side.other())
            && Button::plain(say!(answer_take_back)).put(ui, help).clicked()
        {
            scene.play(app, side.other(), Move::TakeBack);
        }
    } else if scene.is_here(side)
        && Button::gold_if(needed, say!(flip_for_me)).enabled(needed).put(ui, help).clicked()
    {
        scene.play(app, side, Move::FlipForMe);
    }
    if !scene.is_here(side) {
        waiting(ui, done, scene, side);
    } else if Button::gold_if(own_words || !needed, say!(flip_done)).put(ui, done).clicked() {
        scene.play(app, side, Move::Done);
    }
}

pub fn tip(scene: &Scene<'_>) -> &'static str {
    let (view, side) = (scene.view, scene.shown());
    match view.stage {
        Stage::Answering(_) => say!(tip_peek),
        _ if side != view.mover => say!(tip_small_board),
        Stage::Flipping if view.flipped_for(side) != view.down[side] => {
            say!(tip_arrows)
        }
        Stage::Flipping => say!(tip_flip),
        _ if view.standing(side).len() <= 2 => say!(tip_guess),
        _ => say!(tip_ask),
    }
}
