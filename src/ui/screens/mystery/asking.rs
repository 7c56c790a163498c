//! Choosing a question.

use super::Scene;
use super::draft::{Draft, Tab};
use crate::base::text;
use crate::faces::cast::Feature;
use crate::faces::mask::Faces;
use crate::faces::phrase::{Join, Scope};
use crate::games::mystery::{Move, Question, Variant, View};
use crate::ui::screens::prelude::*;
use crate::ui::services::pictures::{self, Subject};

const ROW: f32 = 28.0;

pub fn ui(ui: &mut Ui, mut room: Rect, app: &mut App, scene: &Scene<'_>, draft: &mut Draft) {
    let view = scene.view;
    let mut tabs = vec![
        (Tab::Traits, "Traits"),
        (Tab::Name, "Name"),
        (Tab::Point, "Point"),
        (Tab::OwnWords, "Own words"),
    ];
    tabs.retain(|(tab, _)| match tab {
        Tab::Traits => view.cast.features().next().is_some(),
        Tab::OwnWords => scene.players[view.mover.other()].is_human(),
        Tab::Name | Tab::Point => true,
    });
    if tabs.iter().all(|&(tab, _)| tab != draft.tab) {
        draft.tab = Tab::Name;
    }
    controls::segments(ui, room.cut_top(ROW), &mut draft.tab, &tabs);
    room.cut_top(6.0);
    let [ask, guess] = layout::columns(room.cut_bottom(size::BUTTON), size::GAP);
    let preview = room.cut_bottom(60.0);
    if view.rules.variant == Variant::Challenge {
        let scopes = [(Scope::Either, "Either of them"), (Scope::Both, "Both of them")];
        controls::segments(ui, room.cut_top(ROW), &mut draft.scope, &scopes);
        room.cut_top(6.0);
    }
    let join = (draft.tab == Tab::Traits).then(|| room.cut_bottom(24.0));
    layout::scroll(ui, "topic", room.with_max_y(room.bottom() - 5.0), |ui| {
        let how = match draft.tab {
            Tab::Traits => return traits(ui, view, draft, room.height() - 6.0),
            Tab::Name => "Choose a face on the board, to ask whether the name comes before theirs.",
            Tab::Point => "Choose the faces on the board that you want to point at.",
            Tab::OwnWords => "Ask anything with a yes or no answer. Say it out loud, or type it.",
        };
        ui.add(Text::soft(how));
        if draft.tab == Tab::OwnWords {
            controls::field(ui, "Your question", &mut draft.words);
        }
    });
    let joins = [(None, "One trait"), (Some(Join::Any), "Any of…"), (Some(Join::All), "All of…")];
    if let Some(spot) = join
        && controls::segments(ui, spot, &mut draft.join, &joins)
        && draft.join.is_none()
    {
        draft.features.truncate(1);
    }
    let question = draft.question(view);
    show_preview(ui, preview, view, question.as_ref());
    let aloud = draft.tab == Tab::OwnWords && draft.words.trim().is_empty();
    let button = Button::gold(if aloud { "I asked out loud" } else { "Ask" });
    if layout::column(ui, "ask", ask, |ui| {
        button.enabled(question.is_some()).put(ui, ask).clicked()
    }) && let Some(question) = question
    {
        scene.play(app, view.mover, Move::Ask(question));
    }
    let standing = view.standing(view.mover);
    let sure = standing.len() == view.rules.variant.hand_size();
    let button = if sure { Button::cream("Guess…") } else { Button::plain("Guess…") };
    if layout::column(ui, "guess", guess, |ui| button.put(ui, guess).clicked()) {
        draft.guess = Some(if sure { standing } else { Faces::NONE });
    }
}

fn traits(ui: &mut Ui, view: &View, draft: &mut Draft, room: f32) {
    const GAP: f32 = 3.0;
    let pictured = view.cast.features().all(|(_, feature)| feature.drawn.is_some());
    let columns = if pictured { 5 } else { 3 };
    let rows = view.cast.features().count().div_ceil(columns) as f32;
    let height = ((room + GAP) / rows - GAP).clamp(31.0, 60.0).floor();
    let grid = layout::strip(ui, rows * (height + GAP) - GAP);
    for (at, (id, feature)) in view.cast.features().enumerate() {
        let spot = layout::cell(grid, columns, height, GAP, at);
        let response = ui.interact(spot, ui.scope_id().with(id), Sense::click());
        if at == 0 && draft.features.is_empty() {
            access::offer_focus(&response);
        }
        if tile(ui, response, feature, draft.features.contains(&id)).clicked() {
            draft.toggle(id);
        }
    }
}

fn tile(ui: &Ui, response: Response, feature: &Feature, chosen: bool) -> Response {
    let (fill, ink) =
        if chosen { (colour::CREAM, colour::INK) } else { (colour::CONTROL, colour::TEXT) };
    let fill = if response.hovered() { colour::hovered(fill) } else { fill };
    ui.painter().rect_filled(response.rect, 9.0, fill);
    let (label, mut inside) =
        (text::capitalised(&feature.label()), response.rect.shrink2(vec2(0.0, 2.0)));
    let words = Text::body(&label).colour(ink);
    if feature.drawn.is_some() {
        words.size(10.0).lines(1).paint(ui, inside.cut_bottom(13.0), Align2::CENTER_CENTER);
        paint_trait(ui, inside, feature);
    } else {
        words.size(size::SMALL).paint(ui, inside.shrink(3.0), Align2::CENTER_CENTER);
    }
    access::control(ui, &response, &label, Some(chosen), 9.0);
    if feature.note.is_empty() { response } else { response.on_hover_text(&feature.note) }
}

/// The trait's picture, as large as fits in the middle of `rect`.
pub fn paint_trait(ui: &Ui, rect: Rect, feature: &Feature) {
    let spot = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    let subject = feature.drawn.map(|of| Subject::Trait(of, feature.tag.clone()));
    if let Some(texture) = subject.and_then(|subject| pictures::get(ui, subject, spot.width())) {
        egui::Image::new((texture, spot.size())).paint_at(ui, spot);
    }
}

/// The question in words, and what each answer would leave.
fn show_preview(ui: &mut Ui, mut rect: Rect, view: &View, question: Option<&Question>) {
    let Some(question) = question else {
        Text::soft("What would you like to ask?").paint(ui, rect, Align2::LEFT_CENTER);
        return;
    };
    let Some(leaves) = view.leaves(question, view.mover, view.down[view.mover]) else { return };
    Text::small(leaves).put(ui, rect.cut_bottom(22.0), Align2::LEFT_TOP);
    Text::strong(question.sentence(&view.cast)).size(17.0).put(ui, rect, Align2::LEFT_CENTER);
}
