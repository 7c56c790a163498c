//! egui's slider, as wide as there is room for, under its name.

use egui::{Slider, SliderClamping};

use crate::ui::widgets::prelude::*;

/// Says whether it was moved.
pub fn ui(ui: &mut Ui, name: &str, slider: Slider<'_>) -> bool {
    ui.add(Text::caption(name));
    ui.spacing_mut().slider_width = ui.available_width();
    let slider = slider.show_value(false).smart_aim(false).clamping(SliderClamping::Edits);
    let response = ui.add(slider).accessible_name(name);
    access::show_focus(ui, &response, radius::SMALL);
    if response.is_pointer_button_down_on() {
        // A second grab soon after the first is no slip.
        presses::count_each(ui.ctx());
    }
    response.changed()
}
