//! A name over a line about it, as on a list's row or a tile.

use crate::ui::widgets::prelude::*;

pub struct TwoLines {
    name: Text,
    note: Text,
}

impl TwoLines {
    pub fn new(name: Text, note: impl Into<String>) -> Self {
        Self { name: name.lines(1), note: Text::small(note).lines(1) }
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        self.name.line_height(ui) + space::TIGHT + self.note.line_height(ui)
    }

    /// Of a list's row that holds two such lines.
    pub fn row_height(ui: &Ui) -> f32 {
        Self::new(Text::strong(""), "").height(ui) + 2.0 * space::GAP
    }

    /// As part of a control that has a name of its own.
    pub fn paint(self, ui: &Ui, rect: Rect) {
        let (above, below) = self.places(ui, rect);
        self.name.paint(ui, above, Align2::LEFT_CENTER);
        self.note.paint(ui, below, Align2::LEFT_CENTER);
    }

    pub fn put(self, ui: &mut Ui, rect: Rect) {
        let (above, below) = self.places(ui, rect);
        self.name.put(ui, above, Align2::LEFT_CENTER);
        self.note.put(ui, below, Align2::LEFT_CENTER);
    }

    fn places(&self, ui: &Ui, rect: Rect) -> (Rect, Rect) {
        let mut above = Rect::from_center_size(rect.center(), vec2(rect.width(), self.height(ui)));
        let below = above.cut_bottom(self.note.line_height(ui));
        (above, below)
    }
}
