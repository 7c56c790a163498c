//! Whose turn it is, answering, and flipping after the answer.

use super::{Scene, asking};
use crate::base::text;
use crate::games::mystery::{self, Move, Question, Side, Stage, Topic};
use crate::series::{Action, Refusal};
use crate::ui::screens::prelude::*;

/// Paints the panel and says whose turn it is. Returns the room below that.
pub fn heading(ui: &mut Ui, scene: &Scene<'_>) -> Rect {
    let view = scene.view;
    let side = view.waiting_for().unwrap_or(view.mover);
    let mut room = layout::panel(ui, ui.max_rect()).expand(2.0);
    let mut head = room.cut_top(46.0);
    room.cut_top(8.0);
    avatar::paint(ui, head.cut_left(46.0), scene.players[side]);
    head.cut_left(size::GAP);
    let name = scene.name(side);
    let title =
        if side == view.mover { format!("{name}’s turn") } else { format!("{name} answers") };
    let heading = Text::heading(&title).colour(scene.colour(side)).lines(1);
    heading.put(ui, head.cut_top(31.0), Align2::LEFT_CENTER);
    let up = |side| view.standing(side).len();
    let (shown, other) = (scene.shown(), scene.shown().other());
    let faces = text::count(up(shown), "face");
    let count = match side == shown {
        true => format!("{faces} up · {} has {}", scene.name(other), up(other)),
        false => format!("{} has {faces} up", scene.name(shown)),
    };
    Text::small(count).lines(1).put(ui, head.expand2(vec2(0.0, 1.0)), Align2::LEFT_CENTER);
    let news = match (&view.stage, view.log.last()) {
        (Stage::Answering(question), _) => question.sentence(&view.cast),
        (_, Some(line)) => {
            let (said, answer) = line.brief(&view.cast);
            format!("{}: {said} {answer}.", scene.name(line.side))
        }
        _ => String::new(),
    };
    access::announce(ui, "turn", &format!("Now: {title}. {news}"));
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
        show_question(
            ui,
            room.cut_top(room.height() - 128.0).translate(vec2(0.0, 2.0)),
            scene,
            question,
        );
        answering(ui, room, app, scene, question, doubted);
    } else if let Some((question, yes)) = view.fresh_answer() {
        flipping(ui, room, app, scene, question, yes);
    } else {
        waiting(ui, room, scene, view.mover, "choosing a question");
    }
}

fn show_question(ui: &mut Ui, rect: Rect, scene: &Scene<'_>, question: &Question) {
    ui.painter().rect_filled(rect, size::ROUND_BUTTON, colour::CREAM);
    let mut inside = rect.shrink2(vec2(12.0, 6.0));
    let asker = Text::caption(format!("{} asks", scene.name(scene.view.mover)));
    asker.colour(colour::INK_SOFT).lines(1).paint(ui, inside.cut_top(18.0), Align2::LEFT_CENTER);
    let cast = &scene.view.cast;
    if let Some(feature) = question.topic.features(cast).find(|feature| !feature.note.is_empty()) {
        let note = Text::small(&feature.note).size(size::CAPTION).colour(colour::INK_SOFT);
        note.put(ui, inside.cut_bottom(30.0), Align2::LEFT_BOTTOM);
    }
    picture(ui, &mut inside, scene, question, 72.0);
    Text::lead(question.sentence(cast)).size(21.0).colour(colour::INK).put(
        ui,
        inside,
        Align2::LEFT_CENTER,
    );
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

fn waiting(ui: &mut Ui, rect: Rect, scene: &Scene<'_>, side: Side, doing: &str) {
    let place = if scene.players[side].is_human() { " on their phone" } else { "" };
    let words = format!("{} is {doing}{place}…", scene.name(side));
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
    if scene.is_here(side) {
        let [yes, no] = layout::columns(room.cut_bottom(62.0).shrink2(vec2(0.0, 3.0)), size::GAP);
        let yes = Button::solid("✓ Yes", colour::GOOD).named("Yes").put(ui, yes);
        let no = Button::solid("✗ No", colour::BAD).named("No").put(ui, no);
        access::offer_focus(&yes);
        let mut answers = [(true, yes, Key::Y), (false, no, Key::N)].into_iter();
        if let Some((answer, ..)) =
            answers.find(|(_, it, key)| it.clicked() || access::key_pressed(ui, *key))
        {
            match app.table.host(scene.game, Action::Mystery(side, Move::Answer(answer))) {
                Err(Refusal::Mystery(mystery::Refusal::LookAgain)) => *doubted = Some(answer),
                result => _ = app.accepted(result),
            }
        }
        if doubted.is_some() {
            access::announce(ui, "doubt", "Look again!");
            Text::lead("Look again! Peek at your card.").colour(colour::GOLD).paint(
                ui,
                room,
                Align2::CENTER_CENTER,
            );
        }
    } else {
        waiting(ui, room, scene, side, "answering");
    }
    if let Some(answer) = doubted.filter(|_| question.topic.is_arguable(&scene.view.cast)) {
        if Button::plain("My answer stands").put(ui, foot).clicked() {
            scene.play(app, side, Move::Insist(answer));
        }
    } else if scene.is_here(asker) && Button::quiet("Change the question").put(ui, foot).clicked() {
        scene.play(app, asker, Move::Withdraw);
    }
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
    let mut said = room.cut_top(72.0);
    let badge = said.cut_right(84.0).shrink2(vec2(0.0, 10.0));
    ui.painter().rect_filled(
        badge,
        size::ROUND_BUTTON,
        if yes { colour::GOOD } else { colour::BAD },
    );
    said.cut_right(size::GAP);
    picture(ui, &mut said, scene, question, 48.0);
    Text::strong(question.sentence(&view.cast)).size(17.0).put(ui, said, Align2::LEFT_CENTER);
    Text::heading(if yes { "Yes!" } else { "No!" }).colour(colour::INK).put(
        ui,
        badge,
        Align2::CENTER_CENTER,
    );
    let done = room.cut_bottom(size::BUTTON);
    room.cut_bottom(8.0);
    let help = room.cut_bottom(size::BUTTON - 4.0);
    let advice = Text::body(view.advice().unwrap_or_default());
    advice.put(ui, room.shrink2(vec2(0.0, 2.0)), Align2::LEFT_CENTER);
    let needed = view.flipped_for(side) != view.down[side];
    let own_words = matches!(question.topic, Topic::OwnWords(_));
    if own_words {
        if scene.is_here(side.other())
            && Button::plain("Take the answer back").put(ui, help).clicked()
        {
            scene.play(app, side.other(), Move::TakeBack);
        }
    } else if scene.is_here(side)
        && Button::gold_if(needed, "Flip them for me").enabled(needed).put(ui, help).clicked()
    {
        scene.play(app, side, Move::FlipForMe);
    }
    if !scene.is_here(side) {
        waiting(ui, done, scene, side, "flipping");
    } else if Button::gold_if(own_words || !needed, "Done flipping").put(ui, done).clicked() {
        scene.play(app, side, Move::Done);
    }
}

pub fn tip(scene: &Scene<'_>) -> &'static str {
    let (view, side) = (scene.view, scene.shown());
    match view.stage {
        Stage::Answering(_) => "Not sure of your answer? Hold your mystery card to peek.",
        _ if side != view.mover => "The small board shows how close the other player is.",
        Stage::Flipping if view.flipped_for(side) != view.down[side] => {
            "Click each face with an arrow to flip it down."
        }
        Stage::Flipping => "A click flips any face down, or brings it back.",
        _ if view.standing(side).len() <= 2 => "Nearly there! A guess takes a turn of its own.",
        _ => "Choose what to ask about. The faces that it fits light up.",
    }
}
