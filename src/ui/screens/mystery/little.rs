//! A turn for a child who cannot read: a few big pictures, and a hand that points the way.

use super::draft::Draft;
use super::{Scene, Turn, bubble};
use crate::faces::mask::{Faces, Place};
use crate::games::mystery::{LittleStep, LittleTurn, Move, Options, Side};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::face_grid::{self, FaceGrid};
use crate::ui::widgets::{card, signs};

const COLUMNS: usize = 3;

pub fn ui(ui: &mut Ui, app: &mut App, turn: &impl Turn, little: &LittleTurn, draft: &mut Draft) {
    let (cast, mut rect) = (turn.cast(), ui.max_rect());
    let (pages, may_guess) = (little.pages.len(), little.next == LittleStep::Guess);
    let mut said = bubble::paint(ui, rect.cut_top(height::BANNER));
    rect.cut_top(space::GAP);
    avatar::paint(ui, said.cut_left(avatar_size::LARGE), turn.asker());
    said.cut_left(space::GAP);
    if may_guess {
        // Whose card a press on a face is about.
        let theirs = said.cut_right(avatar_size::LARGE).shrink2(vec2(0.0, space::TIGHT));
        card::paint_back(ui, card::fit(theirs), turn.card_colour());
    }
    let mut prompt = match may_guess {
        true => say!(little_guess, subject = cast.subject().key()),
        false => say!(little_ask).to_owned(),
    };
    if pages == 0 {
        let backs = card::row(rect.shrink(space::WIDE), turn.variant().hand_size());
        for spot in backs {
            card::paint_back(ui, spot, turn.card_colour());
        }
    }

    let more = rect.cut_bottom(height::BUTTON);
    rect.cut_bottom(space::GAP);
    let height = ((rect.height() - space::GAP) / 2.0).min(rect.width() / 2.4);
    let page = little.pages.get(draft.page % pages.max(1));
    for (at, offer) in page.into_iter().flatten().enumerate() {
        let Some(feature) = cast.feature(offer.feature) else { continue };
        let spot = layout::cell(rect, COLUMNS, height, space::GAP, at);
        let tile = bubble::tile(ui, spot, feature, offer.scope, false);
        if at == 0 {
            access::offer_focus(&tile);
        }
        if at == 0 && !may_guess {
            signs::point_at(ui, spot, ui.scope_id());
        }
        if tile.hovered() {
            prompt = offer.question().sentence(cast);
        }
        if tile.clicked() {
            turn.make(app, Move::Ask(offer.question()));
        }
    }
    bubble::words(prompt).put(ui, said, Align2::LEFT_CENTER);
    let label = say!(little_more);
    if pages > 1 && Button::plain(format!("↻  {label}")).named(label).put(ui, more).clicked() {
        draft.page += 1;
    }
}

/// The row under the trays: her face asking, the way to pass the turn, and the way to guess.
pub fn aloud(ui: &mut Ui, app: &mut App, scene: &Scene<'_>, turn: &LittleTurn, draft: &mut Draft) {
    let (side, other) = (scene.view.mover, scene.view.mover.other());
    let [mut asking, middle, mut right] = layout::columns(ui.max_rect(), space::PAD);
    let height = asking.height();
    avatar::paint_left(ui, &mut asking, height, Some(scene.asker()));
    let (speech, guess) = (asking.cut_left(height * 2.0), right.cut_right(height * 2.0));
    if turn.next == LittleStep::Guess || draft.guess.is_some() {
        whose_card(ui, speech.with_max_x(speech.left() + guess.width()), scene, other);
    } else if turn.next == LittleStep::Flip {
        access::label(ui, speech, say!(aloud_prompt));
        signs::asking(ui, speech);
    }
    if draft.guess.is_some() {
        if Button::plain("").named(say!(guess_not_yet)).put(ui, middle).clicked() {
            draft.guess = None;
        }
        return signs::cross(ui, layout::centre(middle, height).shrink(space::PAD));
    }
    let (is_due, id) = (turn.next == LittleStep::Pass, ui.scope_id().with(scene.view.turn));
    if signs::pass_to(ui, middle, scene.askers[other], is_due, id) {
        scene.play(app, side, Move::Pass);
    }
    if turn.next == LittleStep::Flip {
        let tile = Tile::new(say!(guess_open), colour::CONTROL);
        if tile.put(ui, guess, ui.scope_id().with("guess")).clicked() {
            draft.guess = Some(Faces::NONE);
            app.speak(&say!(little_guess, subject = scene.cast().subject().key()));
        }
        whose_card(ui, guess, scene, other);
    }
}

/// The sign for a guess: a side's face beside its card, face down.
pub fn whose_card(ui: &Ui, rect: Rect, scene: &Scene<'_>, side: Side) {
    let [face, card] = layout::columns(rect.shrink(space::TIGHT), 0.0);
    avatar::paint(ui, face, &scene.sides[side]);
    card::paint_back(ui, card::fit(card), scene.colour(side));
}

/// A hand on the next face to flip, on each of the few that invite a guess, or under them all.
pub fn point_at_faces(
    ui: &Ui,
    well: Rect,
    grid: &FaceGrid<'_>,
    may: &Options,
    id: Id,
    draft: &Draft,
) {
    const MOST_HANDS: usize = 4;
    let is_guessing = |turn: &LittleTurn| turn.next == LittleStep::Guess || draft.guess.is_some();
    // A press has flipped them until now, so they must look different.
    let guesses = may.little.as_ref().filter(|turn| is_guessing(turn)).map(|turn| turn.guesses);
    for (place, spot) in grid.spots(well) {
        if guesses.is_some_and(|faces| (faces - grid.lit).contains(place)) {
            face_grid::badge(ui, spot, "?", colour::GOLD);
        }
    }
    let faces = match &may.little {
        Some(turn) if is_guessing(turn) && turn.guesses.len() <= MOST_HANDS => {
            turn.guesses - draft.guess.unwrap_or_default()
        }
        // A hand on one of many would seem to know something.
        Some(turn) if !turn.guesses.is_empty() => {
            let size = Vec2::splat(height::LANE);
            let below =
                Rect::from_center_size(well.center_bottom() + vec2(-0.34, 0.16) * size, size);
            return signs::point_at(ui, below, id);
        }
        None if may.is_little => grid.falling.iter().take(1).collect(),
        _ => return,
    };
    for (_, spot) in grid.spots(well).filter(|&(place, _)| faces.contains(place)) {
        signs::point_at(ui, spot, id.with(faces));
    }
}

/// Aloud, a press flips until she has asked to guess.
pub fn is_guess(turn: &impl Turn, draft: &Draft, place: Place) -> bool {
    let little = turn.options().little.as_ref();
    little.is_some_and(|little| little.guesses.contains(place))
        && (!turn.is_aloud() || draft.guess.is_some())
}

/// A wrong guess is forgiven, so it needs no confirming.
pub fn choose(app: &mut App, turn: &impl Turn, draft: &mut Draft, place: Place) {
    let chosen = draft.guess.unwrap_or(Faces::NONE).toggled(place);
    draft.guess = Some(chosen);
    if chosen.len() == turn.variant().hand_size() {
        turn.make(app, Move::ForgivenGuess(chosen.into()));
    }
}
