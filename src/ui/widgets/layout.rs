//! Dividing up the window.

use egui::{Align, AsIdSalt, Color32, Frame, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::ui::theme::{colour, size};

/// Takes a strip off one side of a rectangle, and leaves the rest.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }
}

/// Equal columns, `gap` apart.
pub fn columns<const N: usize>(rect: Rect, gap: f32) -> [Rect; N] {
    std::array::from_fn(|at| cell(rect, N, rect.height(), gap, at))
}

/// The cell at `index`, in reading order, of a grid that starts at the top of `rect`.
pub fn cell(rect: Rect, columns: usize, height: f32, gap: f32, index: usize) -> Rect {
    let columns = columns.max(1);
    let size = vec2(((rect.width() + gap) / columns as f32 - gap).max(0.0), height);
    let place = vec2((index % columns) as f32, (index / columns) as f32);
    Rect::from_min_size(rect.min + place * (size + Vec2::splat(gap)), size)
}

/// The middle of `rect`, at most `width` wide.
pub fn centre(rect: Rect, width: f32) -> Rect {
    Rect::from_center_size(rect.center(), vec2(width.min(rect.width()), rect.height()))
}

fn child(ui: &mut Ui, name: impl AsIdSalt, rect: Rect, layout: Layout) -> Ui {
    // Named, so that what is inside keeps its focus when something before it comes or goes.
    ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect).layout(layout))
}

/// Lays things out down `rect`. `name` must be unique among its siblings.
pub fn column<R>(
    ui: &mut Ui,
    name: impl AsIdSalt,
    rect: Rect,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    add(&mut child(ui, name, rect, Layout::top_down(Align::Min)))
}

/// Lays things out along `rect`, from the left.
pub fn row<R>(ui: &mut Ui, name: impl AsIdSalt, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    add(&mut child(ui, name, rect, Layout::left_to_right(Align::Center)))
}

/// Lays things out along `rect`, from the right.
pub fn row_back<R>(
    ui: &mut Ui,
    name: impl AsIdSalt,
    rect: Rect,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    add(&mut child(ui, name, rect, Layout::right_to_left(Align::Center)))
}

/// As [`column`], scrolling when there is too much.
pub fn scroll<R>(
    ui: &mut Ui,
    name: impl AsIdSalt,
    rect: Rect,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    // The margin leaves room for focus rings.
    column(ui, name, rect.expand(4.0), |ui| {
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        area.content_margin(4.0).show(ui, add).inner
    })
}

/// Paints a dark panel, and returns the room inside it.
pub fn panel(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().rect_filled(rect, size::ROUND_PANEL, colour::PANEL);
    rect.shrink(size::PAD)
}

/// A panel with a coloured edge.
pub fn edged_panel(ui: &Ui, rect: Rect, edge: Color32) -> Rect {
    let inside = panel(ui, rect);
    ui.painter().rect_stroke(rect, size::ROUND_PANEL, (2.5, edge), egui::StrokeKind::Inside);
    inside
}

/// A panel in the flow of a layout, as tall as its contents.
pub fn section<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(colour::PANEL).corner_radius(size::ROUND_PANEL);
    let shown = frame.inner_margin(size::PAD).show(ui, |ui| {
        ui.set_width(ui.available_width());
        add(ui)
    });
    shown.inner
}

/// Takes the next `height` of a column.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Lays things out in rows that wrap.
pub fn wrap<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let rows = Layout::left_to_right(Align::Min).with_main_wrap(true);
    let shown = ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), rows, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(8.0);
        add(ui)
    });
    shown.inner
}
