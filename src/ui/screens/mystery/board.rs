//! A side's frames: what is lit on them, and what a press does.

use super::Scene;
use super::draft::{Draft, Tab};
use crate::faces::mask::{Faces, Place};
use crate::games::mystery::{Hand, Move, Side, Stage, Topic};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::face_grid::{FaceGrid, Touch};

pub fn ui(
    ui: &mut Ui,
    rect: Rect,
    app: &mut App,
    scene: &Scene<'_>,
    side: Side,
    draft: &mut Draft,
) {
    let (view, may) = (scene.view, scene.may(side));
    // Both trays hold the same faces, so either will do for a guess.
    let is_choosing = scene.is_asking() && draft.takes_clicks();
    let is_little = scene.is_here(side) && !may.flip;
    let grid = FaceGrid {
        lit: lit(scene, side, draft),
        falling: if is_little { Faces::NONE } else { view.falling(side) },
        sweeps: may.flip && !is_choosing,
        ..scene.grid(side)
    };
    let touch = layout::column(ui, ("board", side), rect, |ui| grid.ui(ui, rect));
    match touch.filter(|_| scene.is_here(side) || is_choosing) {
        Some(Touch::Press(place)) if is_little => super::little::press(app, scene, draft, place),
        Some(Touch::Press(place)) if is_choosing => draft.click(place, view),
        Some(Touch::Press(place)) => flip(app, scene, side, draft, place),
        Some(Touch::Sweep { faces, down: false }) => _ = scene.play(app, side, Move::FlipUp(faces)),
        Some(Touch::Sweep { faces, down: true }) if may.spare > 0 => {
            scene.play(app, side, Move::FlipDown(faces.iter().take(may.spare).collect()));
        }
        Some(Touch::Sweep { .. }) | None => {}
    }
}

fn flip(app: &mut App, scene: &Scene<'_>, side: Side, draft: &mut Draft, place: Place) {
    let (view, may) = (scene.view, scene.may(side));
    if view.down[side].contains(place) {
        scene.play(app, side, Move::FlipUp(place.into()));
    } else if !may.last.contains(place) {
        scene.play(app, side, Move::FlipDown(place.into()));
    } else if may.ask {
        draft.begin_guess(view);
    } else {
        let names = Hand::from(view.standing(side)).names(&view.cast);
        app.notices.say(say!(board_guess_next_turn, names));
    }
}

/// The faces that were chosen, and with help, those that the question in hand is about.
fn lit(scene: &Scene<'_>, side: Side, draft: &Draft) -> Faces {
    let view = scene.view;
    let (is_mover, helps) = (side == view.mover, view.rules.helps(side));
    let question = match &view.stage {
        Stage::Asking if scene.is_asking() && is_mover => {
            if let Some(chosen) = draft.guess {
                return chosen;
            } else if draft.tab == Tab::Name && !helps {
                return draft.name.into_iter().collect();
            }
            draft.question(view)
        }
        Stage::Answering(question) => Some(question.clone()),
        _ => None,
    };
    let Some(topic) = question.map(|it| it.topic) else { return Faces::NONE };
    let fits = topic.faces(&view.cast).unwrap_or_default();
    match topic {
        Topic::Among(faces) => faces,
        // Not every child who must answer knows the alphabet.
        Topic::NameBefore(_) if helps => fits,
        Topic::Traits(..) if helps && is_mover => fits & view.standing(side),
        Topic::Traits(..) | Topic::NameBefore(_) | Topic::OwnWords(_) => Faces::NONE,
    }
}
