//! The list in our own file browser.

use std::path::Path;

use egui::ScrollArea;

use super::listing::{self, Entry};
use crate::ui::widgets::prelude::*;

const ROW: f32 = 34.0;
/// The rest of the dialog, and its margins.
const AROUND: f32 = 370.0;

/// Returns the entry that was pressed, and whether by a double click.
pub fn show<'a>(
    ui: &mut Ui,
    folder: &Path,
    entries: &'a [Entry],
    is_ticked: impl Fn(&Entry) -> bool,
    files_count: bool,
    if_empty: &str,
) -> Option<(&'a Entry, bool)> {
    let height = (ui.ctx().content_rect().height() - AROUND).clamp(3.0 * ROW, 11.0 * ROW);
    let well = layout::strip(ui, height);
    ui.painter().rect_filled(well, size::ROUND_BUTTON, colour::WELL);
    if entries.is_empty() {
        Text::soft(if_empty).put(ui, well, Align2::CENTER_CENTER);
    }
    let mut pressed = None;
    layout::column(ui, folder, well.shrink(4.0), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // Only the rows in sight are laid out, as a camera's folder holds thousands.
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, entries.len(), |ui, seen| {
            // One more on each side lets the keyboard move on past the edge.
            let top =
                layout::strip(ui, seen.len() as f32 * ROW).with_max_y(ui.min_rect().top() + ROW);
            let reached =
                entries.iter().enumerate().take(seen.end + 1).skip(seen.start.saturating_sub(1));
            for (index, entry) in reached {
                let rect = top.translate(vec2(0.0, (index as f32 - seen.start as f32) * ROW));
                let response =
                    row(ui, rect, entry, is_ticked(entry), entry.is_folder || files_count);
                if response.clicked() {
                    pressed = Some((entry, response.double_clicked()));
                }
            }
        });
    });
    pressed
}

fn row(ui: &mut Ui, rect: Rect, entry: &Entry, ticked: bool, enabled: bool) -> Response {
    let mut rect = rect.shrink2(vec2(4.0, 1.0));
    let sense = if enabled { Sense::click() } else { Sense::hover() };
    let mut response = ui.interact(rect, Id::unique(("file", &entry.path)), sense);
    response.flags.set(egui::response::Flags::ENABLED, enabled);
    if ticked || (enabled && response.hovered()) {
        ui.painter().rect_filled(rect, 8.0, if ticked { colour::CREAM } else { colour::CONTROL });
    }
    let ink = match (ticked, enabled) {
        (true, _) => colour::INK,
        (_, true) => colour::TEXT,
        (_, false) => colour::SOFT,
    };
    let spot = rect.cut_left(40.0);
    let name = listing::name(&entry.path);
    if entry.is_folder {
        let body = Rect::from_center_size(spot.center() + vec2(0.0, 1.5), vec2(21.0, 14.0));
        let tab = Rect::from_min_size(body.min - vec2(0.0, 3.0), vec2(10.0, 8.0));
        ui.painter().rect_filled(tab, 2.5, colour::BRONZE);
        ui.painter().rect_filled(body, 2.5, colour::BRONZE);
        access::control(ui, &response, &format!("Folder {name}"), None, 8.0);
    } else {
        if ticked {
            Text::strong("✓").colour(ink).paint(ui, spot, Align2::CENTER_CENTER);
        } else {
            let sheet = Rect::from_center_size(spot.center(), vec2(14.0, 18.0));
            ui.painter().rect_stroke(sheet, 2.5, (1.5, colour::SOFT), egui::StrokeKind::Inside);
        }
        access::control(ui, &response, &name, Some(ticked), 8.0);
    }
    Text::body(name).colour(ink).lines(1).paint(ui, rect, Align2::LEFT_CENTER);
    response
}
