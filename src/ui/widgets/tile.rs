//! A coloured ground that is one button, to be painted over.

use crate::ui::widgets::prelude::*;

#[must_use]
pub struct Tile<'a> {
    /// For screen readers.
    name: &'a str,
    selected: Option<bool>,
    fill: Color32,
    hovered: Color32,
    radius: f32,
}

impl<'a> Tile<'a> {
    pub fn new(name: &'a str, fill: Color32) -> Self {
        Self { name, selected: None, fill, hovered: colour::hovered(fill), radius: radius::BUTTON }
    }

    pub fn selected(self, selected: impl Into<Option<bool>>) -> Self {
        Self { selected: selected.into(), ..self }
    }

    pub fn hovered(self, hovered: Color32) -> Self {
        Self { hovered, ..self }
    }

    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub fn put(self, ui: &Ui, rect: Rect, id: Id) -> Response {
        let response = ui.interact(rect, id, Sense::click());
        let fill = if response.hovered() { self.hovered } else { self.fill };
        ui.painter().rect_filled(rect, self.radius, fill);
        access::control(ui, &response, self.name, self.selected, self.radius);
        response
    }
}
