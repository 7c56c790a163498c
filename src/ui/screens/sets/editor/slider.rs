//! A slider between two buttons.

use egui::{EventFilter, WidgetInfo};

use crate::ui::screens::prelude::*;

pub struct Slider<'a> {
    pub name: &'a str,
    /// What screen readers call the buttons at its left and right.
    pub ends: [&'a str; 2],
    /// How many presses it takes from end to end.
    pub steps: f32,
}

impl Slider<'_> {
    /// `value` runs from 0 to 1. Returns the new one when it changes.
    pub fn ui(&self, ui: &mut Ui, value: f32) -> Option<f32> {
        let mut row = layout::strip(ui, size::CHIP);
        Text::strong(self.name).size(size::SMALL).paint(
            ui,
            row.cut_left(52.0),
            Align2::LEFT_CENTER,
        );
        let (less, more) = (row.cut_left(size::CHIP), row.cut_right(size::CHIP));
        let less = Button::plain("−").named(self.ends[0]).put(ui, less).clicked();
        let track = row.shrink2(vec2(16.0, 0.0));
        let response = ui.interact(
            row.shrink2(vec2(4.0, 0.0)),
            ui.scope_id().with(self.name),
            Sense::click_and_drag(),
        );
        let more = Button::plain("+").named(self.ends[1]).put(ui, more).clicked();
        response.widget_info(|| {
            WidgetInfo::slider(true, f64::from((value * 100.0).round()), self.name)
        });
        access::show_focus(ui, &response, 8.0);

        ui.painter().rect_filled(
            track.shrink2(vec2(0.0, track.height() / 2.0 - 3.0)),
            3.0,
            colour::LINE,
        );
        ui.painter().circle_filled(
            track.lerp_inside(vec2(value.clamp(0.0, 1.0), 0.5)),
            10.0,
            colour::CREAM,
        );
        if let Some(pointer) = response.interact_pointer_pos() {
            return Some(((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0));
        }
        let presses = f32::from(more) - f32::from(less) + arrows(&response, false).x;
        (presses != 0.0).then(|| (value + presses / self.steps).clamp(0.0, 1.0))
    }
}

/// The arrow keys' presses, which a control keeps to itself while it has the focus.
pub fn arrows(response: &Response, vertical_arrows: bool) -> Vec2 {
    if !response.has_focus() {
        return Vec2::ZERO;
    }
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows, ..EventFilter::default() };
    response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    response.ctx.input(|input| {
        let net = |plus, minus| input.num_presses(plus) as f32 - input.num_presses(minus) as f32;
        vec2(net(Key::ArrowRight, Key::ArrowLeft), net(Key::ArrowDown, Key::ArrowUp))
    })
}
