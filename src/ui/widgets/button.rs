//! Buttons and chips.

use egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, vec2};

use super::layout::{self, Cut};
use super::text::Text;
use super::{access, avatar};
use crate::series::player::Player;
use crate::ui::theme::colour;
use crate::ui::theme::size::{font_size, height, radius, space, width};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Gold,
    Solid(Color32),
    Plain,
    Quiet,
    Danger,
    Chip { selected: bool },
}

#[must_use]
pub struct Button<'a> {
    label: String,
    name: Option<String>,
    style: Style,
    player: Option<&'a Player>,
    /// Another label that it must have room for.
    other_label: String,
    width: Option<f32>,
    height: f32,
    enabled: bool,
}

impl<'a> Button<'a> {
    fn new(label: impl Into<String>, style: Style, height: f32) -> Self {
        let (label, other_label) = (label.into(), String::new());
        let (name, player, width) = (None, None, None);
        Self { label, name, style, player, other_label, width, height, enabled: true }
    }

    /// A screen's one main action. It takes the focus when the keyboard is in use.
    pub fn gold(label: impl Into<String>) -> Self {
        Self::new(label, Style::Gold, height::BUTTON)
    }

    /// Gold while it is the main action, and plain otherwise.
    pub fn gold_if(leads: bool, label: impl Into<String>) -> Self {
        if leads { Self::gold(label) } else { Self::plain(label) }
    }

    pub fn cream(label: impl Into<String>) -> Self {
        Self::solid(label, colour::CREAM)
    }

    /// In any light colour.
    pub fn solid(label: impl Into<String>, fill: Color32) -> Self {
        Self::new(label, Style::Solid(fill), height::BUTTON)
    }

    pub fn plain(label: impl Into<String>) -> Self {
        Self::new(label, Style::Plain, height::BUTTON)
    }

    /// Words alone, until the pointer is on them.
    pub fn quiet(label: impl Into<String>) -> Self {
        Self::new(label, Style::Quiet, height::CHIP)
    }

    pub fn danger(label: impl Into<String>) -> Self {
        Self::new(label, Style::Danger, height::BUTTON)
    }

    pub fn chip(label: impl Into<String>, selected: bool) -> Self {
        Self::new(label, Style::Chip { selected }, height::CHIP)
    }

    /// A chip with a player's face and name.
    pub fn player(player: &'a Player, selected: bool) -> Self {
        Self { player: Some(player), ..Self::chip(&player.name, selected).height(height::BUTTON) }
    }

    /// What screen readers say, where the label alone is not enough.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Keeps its width, and so its neighbours' places, when its label changes to `label`.
    pub fn wide_enough_for(self, label: impl Into<String>) -> Self {
        Self { other_label: label.into(), ..self }
    }

    /// As wide as there is room for.
    pub fn wide(self) -> Self {
        self.width(f32::INFINITY)
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn small(self) -> Self {
        self.height(height::CHIP)
    }

    /// Adds it to the layout, and says whether it was pressed.
    pub fn pressed(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    /// In a dialog, which a press closes.
    pub fn closes(self, ui: &mut Ui) -> bool {
        let pressed = self.pressed(ui);
        if pressed {
            ui.close();
        }
        pressed
    }

    /// The next of a row of buttons that fills `row` from the right. Says whether it was pressed.
    pub fn at_right(self, ui: &mut Ui, row: &mut Rect) -> bool {
        let name = self.name.as_ref().unwrap_or(&self.label).clone();
        layout::right(ui, &name, row, |ui| self.pressed(ui))
    }

    /// Fills `rect`, outside the layout's flow.
    pub fn put(self, ui: &mut Ui, rect: Rect) -> Response {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        self.height(rect.height()).show(ui, rect, id)
    }

    fn text(&self, label: &str) -> Text {
        let text = if self.style == Style::Quiet { Text::body(label) } else { Text::strong(label) };
        let size = match self.height {
            height if height > height::LARGE_BUTTON + space::GAP => font_size::TITLE,
            height if height > height::BUTTON + 8.0 => font_size::LARGE_BUTTON,
            height if height < height::BUTTON - 4.0 && self.style != Style::Quiet => {
                font_size::SMALL
            }
            _ => font_size::BODY,
        };
        text.size(size)
    }

    /// The size that it takes when left to itself.
    pub fn natural_size(&self, ui: &Ui) -> Vec2 {
        let face = self.player.map_or(0.0, |_| self.height - 10.0);
        let padding = if self.height < height::BUTTON { 28.0 } else { 40.0 };
        let labels = [&self.label, &self.other_label].into_iter().filter(|it| !it.is_empty());
        let words = layout::widest(ui, labels.map(|label| self.text(label)));
        vec2(words + padding + face, self.height)
    }

    fn show(self, ui: &mut Ui, rect: Rect, id: egui::Id) -> Response {
        let enabled = self.enabled && ui.is_enabled();
        let sense = if enabled { Sense::click() } else { Sense::hover() };
        // The label is in the id, so that the focus never passes to another action in its place.
        let mut response =
            ui.interact(rect, id.with(self.name.as_ref().unwrap_or(&self.label)), sense);
        response.flags.set(egui::response::Flags::ENABLED, enabled);
        let hovered = enabled && response.hovered();
        let (fill, ink) = match self.style {
            _ if !enabled && self.style != Style::Quiet => (colour::WELL, colour::LINE),
            Style::Gold => (colour::GOLD, colour::INK),
            Style::Solid(fill) => (fill, colour::INK),
            Style::Chip { selected: true } => {
                (self.player.map_or(colour::CREAM, avatar::colour_of), colour::INK)
            }
            Style::Plain | Style::Chip { .. } => (colour::CONTROL, colour::TEXT),
            Style::Danger => (colour::BAD, colour::INK),
            Style::Quiet if hovered => (colour::CONTROL, colour::TEXT),
            Style::Quiet => {
                (Color32::TRANSPARENT, if enabled { colour::SOFT } else { colour::LINE })
            }
        };
        let (round, selected) = match self.style {
            Style::Chip { selected } => (rect.height() / 2.0, Some(selected)),
            _ => (radius::BUTTON, None),
        };
        let mut face = rect;
        if enabled && matches!(self.style, Style::Gold | Style::Solid(_) | Style::Danger) {
            let side = rect.with_min_y(rect.top() + 3.0);
            ui.painter().rect_filled(side, round, colour::shaded(fill));
            let sunk = if response.is_pointer_button_down_on() { 2.0 } else { 0.0 };
            face = rect.with_max_y(rect.bottom() - 3.0).translate(vec2(0.0, sunk));
        }
        ui.painter().rect_filled(face, round, if hovered { colour::hovered(fill) } else { fill });
        if !enabled && self.style != Style::Quiet {
            let edge = Stroke::new(1.0, colour::CONTROL);
            ui.painter().rect_stroke(face, round, edge, StrokeKind::Inside);
        }
        let mut words = face.shrink2(vec2(5.0, 3.0));
        if let Some(player) = self.player {
            let spot = words.cut_left(face.height() - 10.0);
            avatar::paint(ui, spot, player);
            if selected == Some(true) {
                avatar::tick(ui, spot);
            }
        }
        self.text(&self.label).colour(ink).paint(ui, words, Align2::CENTER_CENTER);
        if self.style == Style::Gold {
            access::offer_focus(&response);
        }
        access::control(ui, &response, self.name.as_ref().unwrap_or(&self.label), selected, round);
        response
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let wraps = ui.layout().main_wrap();
        let available = if wraps { ui.max_rect().width() } else { ui.available_width() };
        let width = self.width.unwrap_or_else(|| self.natural_size(ui).x);
        let (id, rect) =
            ui.allocate_space(vec2(width.min(available.max(width::ICON)), self.height));
        self.show(ui, rect, id)
    }
}
