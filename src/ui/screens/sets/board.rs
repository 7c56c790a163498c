//! Set-up's choice of a set, and of the faces from it that go on the board.

use super::collection::{self, Entry};
use super::{grid, tile};
use crate::base::text;
use crate::faces::health;
use crate::faces::mask::{MAX_BOARD, MIN_BOARD};
use crate::faces::set::{FaceId, FaceSet};
use crate::series::house::Board;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::card;

/// The dialog that is open.
pub enum Choosing {
    Set,
    Faces(std::collections::BTreeSet<FaceId>),
}

const ROW: f32 = 60.0;

/// Set-up's rows for choosing a set and picking faces, in a column's flow.
pub fn choose_board(ui: &mut Ui, app: &mut App, board: &mut Board) {
    let Some(set) = super::chosen(app, board) else {
        let row = layout::strip(ui, ROW);
        Text::soft("Finding your faces…").put(ui, row, Align2::LEFT_CENTER);
        return;
    };
    // The set may have been edited or deleted since this board was chosen.
    board.set = app.sets.get(board.set).id();
    board.picked.retain(|&id| set.face(id).is_some());
    if board.picked.len() < MIN_BOARD {
        board.picked.clear();
    }
    let detail = match board.picked.len() {
        0 if set.faces.len() > board.size => {
            format!("{} dealt from {}", board.size, set.faces.len())
        }
        0 => tile::summary(&set),
        picked => format!("{picked} picked from {}", set.faces.len()),
    };
    let row = layout::strip(ui, ROW);
    describe(ui, row, &set, &detail);
    access::label(ui, row, &format!("Faces: {}, {detail}", set.name));
    layout::wrap(ui, |ui| {
        if Button::plain("Another set…").small().pressed(ui) {
            collection::scan(app);
            app.sets.choosing = Some(Choosing::Set);
        }
        if Button::plain("Pick faces…").small().enabled(set.faces.len() > MIN_BOARD).pressed(ui) {
            app.sets.choosing = Some(Choosing::Faces(board.picked.clone()));
        }
    });
    let open = match &mut app.sets.choosing {
        Some(Choosing::Set) => choose_set(ui, &app.sets.all(), board),
        Some(Choosing::Faces(picked)) => pick_faces(ui, &set, picked, board),
        None => return,
    };
    app.sets.choosing.take_if(|_| !open);
}

fn describe(ui: &Ui, mut row: Rect, set: &FaceSet, detail: &str) {
    tile::fan(ui, row.cut_left(124.0), set);
    row.cut_left(size::GAP);
    let name = row.cut_top(row.height() / 2.0 + 2.0);
    Text::lead(&set.name).lines(1).paint(ui, name, Align2::LEFT_BOTTOM);
    Text::small(detail).lines(1).paint(ui, row, Align2::LEFT_TOP);
}

fn choose_set(ui: &Ui, entries: &[Entry], board: &mut Board) -> bool {
    dialog::show(ui, "Which faces?", 520.0, |ui| {
        for entry in entries {
            let (row, chosen) = (layout::strip(ui, ROW + 12.0), entry.id() == board.set);
            let playable = entry.set.faces.len() >= MIN_BOARD;
            let sense = if playable { Sense::click() } else { Sense::hover() };
            let response = ui.interact(row, ui.scope_id().with(entry.id()), sense);
            let lit = chosen || (playable && response.hovered());
            ui.painter().rect_filled(
                row,
                size::ROUND_BUTTON,
                if lit { colour::CONTROL } else { colour::WELL },
            );
            let mut inside = row.shrink(6.0);
            if chosen {
                Text::lead("✓").paint(ui, inside.cut_right(36.0), Align2::CENTER_CENTER);
                access::offer_focus(&response);
            }
            let summary = tile::summary(&entry.set);
            describe(ui, inside, &entry.set, &summary);
            let name = format!("{}, {summary}", entry.set.name);
            access::control(ui, &response, &name, Some(chosen), size::ROUND_BUTTON);
            if response.clicked() {
                board.picked.retain(|_| chosen);
                board.set = entry.id();
                ui.close();
            }
        }
        ui.add(Text::small(
            "Make a set from your own photos under Face sets, on the first screen.",
        ));
        dialog::buttons(ui, |ui| Button::plain("Cancel").pressed(ui).then(|| ui.close()));
    })
}

fn pick_faces(
    ui: &Ui,
    set: &FaceSet,
    picked: &mut std::collections::BTreeSet<FaceId>,
    board: &mut Board,
) -> bool {
    let height = ui.ctx().content_rect().height() - 240.0;
    dialog::show(ui, "Pick the faces for the board", 900.0, |ui| {
        let room = layout::strip(ui, height);
        layout::scroll(ui, "faces", room, |ui| {
            let cards = grid::Grid::new(ui, set.faces.len(), room.size());
            for (at, face) in set.faces.iter().enumerate() {
                let spot = cards.spot(at);
                if !grid::is_near(ui, spot) {
                    continue;
                }
                let response = ui.interact(spot, ui.scope_id().with(face.id), Sense::click());
                if response.clicked() && !picked.remove(&face.id) && picked.len() < MAX_BOARD {
                    picked.insert(face.id);
                }
                grid::paint(ui, spot, face);
                let is_picked = picked.contains(&face.id);
                if is_picked {
                    grid::mark(ui, spot, "✓", colour::GOLD);
                }
                access::control(
                    ui,
                    &response,
                    health::called(face),
                    Some(is_picked),
                    card::rounding(spot),
                );
            }
        });
        dialog::buttons(ui, |ui| {
            let ready = Button::gold("Use these").enabled(picked.len() >= MIN_BOARD).pressed(ui);
            let dealt = Button::plain("Deal them for us").pressed(ui);
            if ready || dealt {
                board.picked = if ready { picked.clone() } else { Default::default() };
            }
            if Button::plain("Cancel").pressed(ui) || ready || dealt {
                ui.close();
            }
            let count = text::count(picked.len(), "face");
            let words = format!("{count} picked. A board takes {MIN_BOARD} to {MAX_BOARD}.");
            let rest = ui.available_rect_before_wrap();
            Text::soft(words).put(ui, rest, Align2::LEFT_CENTER);
        });
    })
}
