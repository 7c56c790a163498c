//! Text fields, switches, choices and steppers.

use std::ops::RangeInclusive;

use egui::{Frame, Margin, TextEdit, WidgetInfo};

use crate::ui::theme::fonts::Weight;
use crate::ui::widgets::prelude::*;

/// A cream line to type on, as wide as there is room for. `name` is its hint, too.
pub fn field(ui: &mut Ui, name: &str, text: &mut String) -> Response {
    styled(ui, name, TextEdit::singleline(text), font_size::FIELD)
}

/// Gives any text edit the app's look.
pub fn styled(ui: &mut Ui, name: &str, edit: TextEdit<'_>, text_size: f32) -> Response {
    let frame = Frame::new().fill(colour::CREAM).corner_radius(radius::BUTTON);
    let font = Weight::Regular.font(text_size);
    let hint = egui::RichText::new(name).font(font.clone()).color(colour::INK_SOFT);
    let edit = edit.frame(frame.inner_margin(Margin::symmetric(14, 12))).hint_text(hint);
    let edit = edit.font(font).text_color(colour::INK).desired_width(ui.available_width());
    let shown = edit.show(ui);
    let response = shown.response.response.accessible_name(name);
    presses::offer_field(&response, shown.galley.text().is_empty());
    access::show_focus(ui, &response, radius::BUTTON);
    response
}

/// Whether Enter has just been pressed in this field.
pub fn entered(field: &Response) -> bool {
    let enter = |input: &mut egui::InputState| input.consume_key(egui::Modifiers::NONE, Key::Enter);
    // A field of several lines keeps the focus.
    (field.lost_focus() || field.has_focus()) && field.ctx.input_mut(enter)
}

/// Enter in `field` takes the typist on to `next`. Says whether it did.
pub fn move_on(field: &Response, next: &Response) -> bool {
    let entered = entered(field);
    if entered {
        next.request_focus();
    }
    entered
}

/// An on/off row with a line of explanation, which may be empty. Says whether it changed.
pub fn switch(ui: &mut Ui, on: &mut bool, label: &str, note: &str) -> bool {
    const TRACK: Vec2 = vec2(50.0, 28.0);
    let width = ui.available_width() - TRACK.x - space::PAD;
    let title = Text::strong(label).galley(ui, width);
    let detail = (!note.is_empty()).then(|| Text::small(note).galley(ui, width));
    let height = title.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y + 2.0);
    let size = vec2(ui.available_width(), height.max(TRACK.y) + 6.0);
    let (mut rect, response) = ui.allocate_exact_size(size, Sense::click());
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));
    access::show_focus(ui, &response, radius::SMALL);

    let track = Rect::from_center_size(rect.cut_right(TRACK.x).center(), TRACK);
    let slid = motion::follow(ui.ctx(), response.id, f32::from(*on), 0.12);
    let painter = ui.painter();
    painter.rect_filled(track, 14.0, colour::CONTROL.lerp_to_gamma(colour::GOOD, slid));
    let knob = track.left_center() + vec2(14.0 + slid * (TRACK.x - 28.0), 0.0);
    painter.circle_filled(knob, 11.0, if *on { colour::INK } else { colour::SOFT });
    if *on {
        let spot = Rect::from_center_size(knob, Vec2::splat(20.0));
        Text::strong("✓").size(13.0).colour(colour::GOOD).paint(ui, spot, Align2::CENTER_CENTER);
    }
    let top = pos2(rect.left(), rect.center().y - height / 2.0);
    let below = top + vec2(0.0, title.size().y + 2.0);
    painter.galley(top, title, colour::TEXT);
    if let Some(detail) = detail {
        painter.galley(below, detail, colour::SOFT);
    }
    response.clicked()
}

/// Chips of which one is chosen. Says whether that changed.
pub fn choice<T: PartialEq + Copy>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let before = *chosen;
    layout::wrap(ui, |ui| {
        for &(option, label) in options {
            if Button::chip(label, before == option).pressed(ui) {
                *chosen = option;
            }
        }
    });
    *chosen != before
}

/// A row with a number between − and +. Says whether it changed.
pub fn stepper<T>(ui: &mut Ui, label: &str, number: &mut T, range: RangeInclusive<T>) -> bool
where
    T: Copy
        + Ord
        + std::fmt::Display
        + From<u8>
        + std::ops::Add<Output = T>
        + std::ops::Sub<Output = T>,
{
    let before = *number;
    let mut row = layout::strip(ui, height::CHIP);
    let [less, value, more] = layout::columns(row.cut_right(3.0 * width::NUMBER), 0.0);
    Text::strong(label).paint(ui, row, Align2::LEFT_CENTER);
    access::label(ui, row, &say!(stepper_value, label, number = number.to_string()));
    let fewer = Button::plain("−").named(say!(stepper_fewer, label));
    if fewer.enabled(before > *range.start()).put(ui, less).clicked() {
        *number = before - T::from(1);
    }
    Text::lead(before.to_string()).paint(ui, value, Align2::CENTER_CENTER);
    let further = Button::plain("+").named(say!(stepper_more, label));
    if further.enabled(before < *range.end()).put(ui, more).clicked() {
        *number = before + T::from(1);
    }
    if *number != before {
        presses::count_each(ui.ctx());
    }
    *number != before
}

/// Why something was refused, in place and aloud.
pub fn problem(ui: &mut Ui, words: &str) {
    let shown = ui.add(Text::strong(words).size(font_size::SMALL).colour(colour::BAD));
    ui.ctx().accesskit_node_builder(shown.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// As [`choice`], as one bar that fills `rect`. Each option has the room that its label needs.
pub fn segments<T: PartialEq + Copy>(
    ui: &mut Ui,
    mut rect: Rect,
    chosen: &mut T,
    options: &[(T, &str)],
) -> bool {
    let (before, round) = (*chosen, rect.height() / 2.0);
    ui.painter().rect_filled(rect, round, colour::WELL);
    let text = |label| Text::strong(label).size(font_size::SEGMENT).lines(1);
    let needs: Vec<_> = options.iter().map(|&(_, label)| text(label).width(ui)).collect();
    let spare = (rect.width() - needs.iter().sum::<f32>()) / needs.len() as f32;
    for (&(option, label), need) in options.iter().zip(needs) {
        let spot = rect.cut_left(need + spare);
        let response = ui.interact(spot, ui.scope_id().with(label), Sense::click());
        let (fill, ink) = match before == option {
            true => (colour::CREAM, colour::INK),
            false if response.hovered() => (colour::CONTROL, colour::TEXT),
            false => (Color32::TRANSPARENT, colour::SOFT),
        };
        ui.painter().rect_filled(spot, round, fill);
        text(label).colour(ink).paint(ui, spot, Align2::CENTER_CENTER);
        access::control(ui, &response, label, Some(before == option), round);
        if response.clicked() {
            *chosen = option;
        }
    }
    *chosen != before
}
