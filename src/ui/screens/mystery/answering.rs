//! The column while a question is answered, while faces are flipped, and while others move.

use super::{Scene, Turn, bubble};
use crate::games::mystery::{self, Move, Side, Stage};
use crate::ui::screens::prelude::*;
use crate::ui::services::sound::Sound;
use crate::ui::widgets::signs;

/// Under the question, whatever is there, so that the question stays put once it is answered.
const CONTROLS: f32 = 207.0;
const EYES_WIDTH: f32 = 72.0;
/// Of an answer that is only watched, and has no controls below it.
const LARGE_VERDICT: f32 = 115.0;

pub fn ui(ui: &mut Ui, app: &mut App, scene: &Scene<'_>) {
    let (view, mut rect) = (scene.view, ui.max_rect());
    let below = rect.cut_bottom(CONTROLS);
    rect.cut_bottom(space::GAP);
    if let Stage::Answering(question) = &view.stage {
        bubble::question(ui, rect, scene, question);
        answer(ui, below, app, scene);
    } else if let Some((question, yes)) = view.fresh_answer() {
        bubble::question(ui, rect, scene, question);
        flip(ui, below, app, scene, yes);
    } else {
        waiting(ui, ui.max_rect(), scene);
    }
}

fn answer(ui: &mut Ui, mut rect: Rect, app: &mut App, scene: &Scene<'_>) {
    let (view, asker, side) = (scene.view, scene.view.mover, scene.view.mover.other());
    let foot = rect.cut_bottom(height::CHIP);
    if scene.may(asker).withdraw && Button::quiet(say!(answer_withdraw)).put(ui, foot).clicked() {
        scene.play(app, asker, Move::Withdraw);
    }
    if !scene.may(side).answer {
        return waiting(ui, rect, scene);
    }
    let mut line = rect.cut_top(height::TITLE).shrink2(vec2(0.0, space::TIGHT));
    let halves = layout::columns::<2>(rect.shrink2(vec2(0.0, space::TIGHT)), space::GAP);
    let answers = [(true, "✓", colour::GOOD, Key::Y), (false, "✗", colour::BAD, Key::N)];
    let doubted = scene.doubted();
    for ((answer, sign, fill, key), spot) in answers.into_iter().zip(halves) {
        let word = mystery::answer_word(answer);
        let button = Button::solid(format!("{sign} {word}"), fill).named(word).put(ui, spot);
        access::offer_focus(&button);
        if doubted == Some(!answer) && view.rules.has_little(side) {
            signs::point_at(ui, spot, ui.scope_id());
        }
        let own_key = Key::from_name(say!(keys_yes)).filter(|&own| answer && own != key);
        if own_key.into_iter().chain([key]).any(|key| access::key_pressed(ui, key))
            || button.clicked()
        {
            if doubted == Some(answer) {
                look_again(app);
            } else {
                scene.play(app, side, Move::Answer(answer));
            }
        }
    }
    if doubted.is_none() {
        faces_of(ui, &mut line, scene, side);
        line.cut_left(space::GAP);
        Text::heading(scene.tell().headline()).colour(scene.colour(side)).put(
            ui,
            line,
            Align2::LEFT_CENTER,
        );
        return;
    }
    access::announce(ui, "doubt", say!(answer_look_again));
    if let Some(answer) = scene.may(side).insist {
        let insist = Button::plain(say!(answer_insist)).small();
        if layout::right(ui, "insist", &mut line, |ui| insist.pressed(ui)) {
            scene.play(app, side, Move::Insist(answer));
        }
    }
    signs::eyes(ui, line.cut_left(EYES_WIDTH));
    line.cut_left(space::GAP);
    Text::heading(say!(answer_look_again)).colour(colour::GOLD).paint(
        ui,
        line,
        Align2::LEFT_CENTER,
    );
}

/// At the left of `line`. A team shows its members, so that each knows that they may answer.
fn faces_of(ui: &Ui, line: &mut Rect, scene: &Scene<'_>, side: Side) {
    let members = scene.members(side);
    let height = line.height().min(line.width() * 0.45 / members.aspect());
    let size = vec2(members.aspect(), 1.0) * height;
    let mut row = Rect::from_center_size(line.cut_left(size.x).center(), size);
    members.cut_from(&mut row).for_each(|(member, spot)| avatar::paint(ui, spot, member));
}

pub fn look_again(app: &mut App) {
    app.sound(Sound::Miss);
    app.speak(say!(answer_look_again));
}

/// The face of whoever is waited for, over what they are doing.
fn waiting(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let player = match scene.view.stage {
        Stage::Answering(_) => &scene.sides[scene.view.mover.other()],
        _ => scene.asker(),
    };
    let mut middle =
        Rect::from_center_size(rect.center(), rect.size().min(Vec2::splat(width::PICTURE)));
    Text::lead(scene.tell().waiting(player.is_human())).centred().put_bottom(ui, &mut middle);
    avatar::paint(ui, middle.shrink(middle.height() * 0.12), player);
}

fn flip(ui: &mut Ui, mut rect: Rect, app: &mut App, scene: &Scene<'_>, yes: bool) {
    let (view, side) = (scene.view, scene.view.mover);
    let is_watched = !scene.may(side).done;
    let verdict = rect.cut_top(if is_watched { LARGE_VERDICT } else { height::TITLE });
    let speaker = bubble::verdict(ui, verdict, yes);
    avatar::paint(ui, speaker, &scene.sides[side.other()]);

    let [help, done] = layout::columns(rect.cut_bottom(height::BUTTON), space::GAP);
    let is_needed = !view.falling(side).is_empty();
    if scene.may(side.other()).take_back {
        if Button::plain(say!(answer_take_back)).put(ui, help).clicked() {
            scene.play(app, side.other(), Move::TakeBack);
        }
    } else if let Some(is_due) = scene.may(side).flip_for_me
        && Button::gold_if(is_needed, say!(flip_for_me)).enabled(is_due).put(ui, help).clicked()
    {
        scene.play(app, side, Move::FlipForMe);
    }
    if is_watched {
        return;
    }
    let size = if view.is_hunches() { font_size::SUBHEADING } else { font_size::BODY };
    Text::body(view.advice().unwrap_or_default()).size(size).put(ui, rect, Align2::CENTER_CENTER);
    let (label, is_little) = (say!(flip_done), scene.may(side).is_little);
    let button = Button::gold_if(!is_needed, if is_little { "▶" } else { label });
    if button.named(label).put(ui, done).clicked() {
        scene.play(app, side, Move::Done);
    }
    if is_little && view.up[side] < view.up_before {
        signs::point_at(ui, done.translate(vec2(0.0, -space::GAP)), ui.scope_id());
    }
}
