//! A side's frames: what is lit on them, and what a press does.

use super::Scene;
use super::draft::{Draft, Tab};
use crate::faces::mask::{Faces, Place};
use crate::games::mystery::{Move, Side, Stage, Topic};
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
    let view = scene.view;
    // Both trays hold the same faces, so either will do for a guess.
    let is_choosing = scene.is_asking() && draft.takes_clicks();
    let is_little = view.rules.is_little(side) && !view.aloud;
    let grid = FaceGrid {
        lit: lit(scene, side, draft),
        falling: if is_little { Faces::NONE } else { view.falling(side) },
        sweeps: scene.is_here(side) && !is_choosing && !is_little,
        ..scene.grid(side)
    };
    let touch = layout::column(ui, ("board", side), rect, |ui| grid.ui(ui, rect));
    match touch.filter(|_| scene.is_here(side) || is_choosing) {
        Some(Touch::Press(place)) if is_little => super::little::press(app, scene, draft, place),
        Some(Touch::Press(place)) if is_choosing => draft.click(place, view),
        Some(Touch::Press(place)) => flip(app, scene, side, draft, place),
        Some(Touch::Sweep { faces, down: false }) => _ = scene.play(app, side, Move::FlipUp(faces)),
        Some(Touch::Sweep { faces, down: true }) => {
            let spare = view.standing(side).len().saturating_sub(view.rules.variant.hand_size());
            if spare > 0 {
                scene.play(app, side, Move::FlipDown(faces.iter().take(spare).collect()));
            }
        }
        None => {}
    }
}

fn flip(app: &mut App, scene: &Scene<'_>, side: Side, draft: &mut Draft, place: Place) {
    let view = scene.view;
    match view.last_standing(side, place) {
        Some(hand) if scene.is_asking() && side == view.mover => draft.guess = Some(hand.faces()),
        Some(hand) => app.notices.say(say!(board_guess_next_turn, names = hand.names(&view.cast))),
        None if view.down[side].contains(place) => {
            _ = scene.play(app, side, Move::FlipUp(place.into()))
        }
        None => _ = scene.play(app, side, Move::FlipDown(place.into())),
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
        Stage::Looking(_) | Stage::Asking | Stage::Flipping | Stage::Over(_) => None,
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
