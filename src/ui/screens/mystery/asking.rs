//! Choosing a question.

use super::Scene;
use super::draft::{Draft, Tab};
use crate::base::text;
use crate::faces::cast::Feature;
use crate::faces::mask::Faces;
use crate::faces::traits::{Join, Scope};
use crate::games::mystery::{Move, Question, Variant, View};
use crate::ui::screens::prelude::*;
use crate::ui::services::pictures::{self, Subject};

const ROW: f32 = size::CHIP - 2.0 * size::TIGHT;

pub fn ui(ui: &mut Ui, mut room: Rect, app: &mut App, scene: &Scene<'_>, draft: &mut Draft) {
    let view = scene.view;
    let mut tabs = vec![
        (Tab::Traits, say!(ask_tab_traits)),
        (Tab::Name, say!(ask_tab_name)),
        (Tab::Point, say!(ask_tab_point)),
        (Tab::OwnWords, say!(ask_tab_own_words)),
    ];
    tabs.retain(|(tab, _)| match tab {
        Tab::Traits => view.cast.features().next().is_some(),
        Tab::OwnWords => scene.players[view.mover.other()].is_human(),
        Tab::Name | Tab::Point => true,
    });
    if tabs.iter().all(|&(tab, _)| tab != draft.tab) {
        draft.tab = Tab::Name;
    }
    let switched = controls::segments(ui, room.cut_top(ROW), &mut draft.tab, &tabs);
    room.cut_top(size::TIGHT);
    let [ask, guess] = layout::columns(room.cut_bottom(size::BUTTON), size::GAP);
    let preview = room.cut_bottom(size::TOP_BAR);
    if view.rules.variant == Variant::Challenge {
        let scopes = [(Scope::Either, say!(ask_either)), (Scope::Both, say!(ask_both))];
        controls::segments(ui, room.cut_top(ROW), &mut draft.scope, &scopes);
        room.cut_top(size::TIGHT);
    }
    let join = (draft.tab == Tab::Traits).then(|| room.cut_bottom(ROW));
    let mut entered = false;
    layout::scroll(ui, "topic", room.with_max_y(room.bottom() - size::GAP), |ui| {
        let how = match draft.tab {
            Tab::Traits => return traits(ui, view, draft),
            Tab::Name => say!(ask_how_name),
            Tab::Point => say!(ask_how_point),
            Tab::OwnWords => say!(ask_how_own_words),
        };
        ui.add(Text::soft(how));
        if draft.tab == Tab::OwnWords {
            let field = controls::field(ui, say!(ask_your_question), &mut draft.words);
            if switched {
                field.request_focus();
            }
            entered = controls::entered(&field) && !draft.words.trim().is_empty();
        }
    });
    let joins = [
        (None, say!(ask_one_trait)),
        (Some(Join::Any), say!(ask_any_of)),
        (Some(Join::All), say!(ask_all_of)),
    ];
    if let Some(spot) = join
        && controls::segments(ui, spot, &mut draft.join, &joins)
        && draft.join.is_none()
    {
        draft.features.truncate(1);
    }
    let question = draft.question(view);
    show_preview(ui, preview, view, question.as_ref());
    let aloud = draft.tab == Tab::OwnWords && draft.words.trim().is_empty();
    let button = Button::gold(if aloud { say!(ask_out_loud) } else { say!(ask_now) });
    let button = button.enabled(question.is_some());
    let pressed = layout::column(ui, "ask", ask, |ui| button.put(ui, ask).clicked());
    if let Some(question) = question.filter(|_| pressed || entered) {
        scene.play(app, view.mover, Move::Ask(question));
    }
    let standing = view.standing(view.mover);
    let sure = standing.len() == view.rules.variant.hand_size();
    let button =
        if sure { Button::cream(say!(guess_open)) } else { Button::plain(say!(guess_open)) };
    if layout::column(ui, "guess", guess, |ui| button.put(ui, guess).clicked()) {
        draft.guess = Some(if sure { standing } else { Faces::NONE });
    }
}

fn traits(ui: &mut Ui, view: &View, draft: &mut Draft) {
    const GAP: f32 = size::TIGHT;
    let pictured = view.cast.features().all(|(_, feature)| feature.drawn.is_some());
    let columns = if pictured { 5 } else { 3 };
    let rows = view.cast.features().count().div_ceil(columns) as f32;
    let height = if pictured { size::TOP_BAR + size::GAP } else { size::BUTTON };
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
    ui.painter().rect_filled(response.rect, size::ROUND_SMALL, fill);
    let (label, mut inside) =
        (text::capitalised(&feature.label()), response.rect.shrink2(vec2(0.0, 2.0)));
    let words = Text::body(&label).colour(ink);
    if feature.drawn.is_some() {
        words.size(size::CAPTION).paint(
            ui,
            inside.cut_bottom(size::HEADING + size::TIGHT),
            Align2::CENTER_CENTER,
        );
        paint_trait(ui, inside, feature);
    } else {
        words.size(size::SMALL).paint(ui, inside.shrink(size::TIGHT), Align2::CENTER_CENTER);
    }
    access::control(ui, &response, &label, Some(chosen), size::ROUND_SMALL);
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
        Text::soft(say!(ask_prompt)).paint(ui, rect, Align2::LEFT_CENTER);
        return;
    };
    let Some(leaves) = view.leaves(question, view.mover, view.down[view.mover]) else { return };
    Text::small(leaves).put(ui, rect.cut_bottom(size::MARGIN), Align2::LEFT_TOP);
    Text::strong(question.sentence(&view.cast)).put(ui, rect, Align2::LEFT_CENTER);
}
