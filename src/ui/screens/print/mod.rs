//! Making a PDF of a face set: the paper, the sizes of the cards, and where to save it.

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use crate::art::print::Printout;
use crate::art::print::layout::{BadSize, CardSize, Layout, Paper};
use crate::store::sets::OpenSet;
use crate::store::{disk, printing};
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::files::{Chooser, Request};

const MOST_WARNINGS_SHOWN: usize = 5;

type Saved = Result<(PathBuf, Printout), String>;

pub struct PrintDialog {
    set: OpenSet,
    paper: Paper,
    /// The width and height of the board's cards, and then of the mystery cards, as typed.
    sizes: [[String; 2]; 2],
    chooser: Chooser,
    saving: Task<Saved>,
    saved: Option<Saved>,
}

impl PrintDialog {
    pub fn new(set: OpenSet) -> Self {
        let typed = |size: CardSize| [size.width(), size.height()].map(|side| side.to_string());
        let sizes = [CardSize::BOARD, CardSize::MYSTERY].map(typed);
        let (paper, chooser, saving, saved) = Default::default();
        Self { set, paper, sizes, chooser, saving, saved }
    }

    /// Says whether it is still open.
    pub fn show(&mut self, ui: &Ui) -> bool {
        if self.chooser.is_open() {
            if let (Some(file), Ok(layout)) = (self.chooser.chosen(ui), self.layout()) {
                let set = self.set.clone();
                self.saving = Task::start(ui.ctx(), move || save(&set, layout, file));
            }
            return true;
        }
        if let Some(saved) = self.saving.take() {
            self.saved = Some(saved);
        }
        if let Some(Ok((file, printout))) = &self.saved {
            return dialog::show(ui, say!(printing_ready), size::NARROW, |ui| {
                ui.add(Text::strong(say!(printing_saved_as, file = file.display().to_string())));
                advice(ui, printout);
            });
        }
        let title = say!(printing_title, set = self.set.set.name);
        // Closing it in mid-save would hide a failure.
        dialog::show(ui, &title, size::WIDE, |ui| self.form(ui)) || self.saving.is_running()
    }

    fn layout(&self) -> Result<Layout, BadSize> {
        let [board, mystery] = self.sizes.each_ref().map(|sides| sides.join("x").parse());
        Ok(Layout { paper: self.paper, board: board?, mystery: mystery? })
    }

    fn form(&mut self, ui: &mut Ui) {
        ui.add(Text::soft(say!(printing_about)));
        ui.add(Text::caption(say!(printing_paper)));
        let papers = [(Paper::A4, say!(printing_a4)), (Paper::Letter, say!(printing_letter))];
        controls::choice(ui, &mut self.paper, &papers);
        self.size_fields(ui);
        let (faces, layout) = (self.set.set.faces.len(), self.layout());
        if faces == 0 {
            controls::problem(ui, say!(printing_no_faces));
        } else if let Ok(layout) = layout {
            let pages = layout.plan(faces).pages();
            ui.add(Text::small(say!(printing_pages, faces, pages)));
        } else {
            let (least, most) = CardSize::SIDES.into_inner();
            controls::problem(ui, &say!(printing_bad_size, least = least as u8, most = most as u8));
        }
        if let Some(Err(problem)) = &self.saved {
            controls::problem(ui, problem);
        }
        dialog::buttons(ui, |ui| {
            let idle = !self.saving.is_running();
            let save = Button::gold(if idle { say!(printing_save) } else { say!(printing_saving) });
            if save.enabled(idle && layout.is_ok() && faces > 0).pressed(ui) {
                self.saved = None;
                let request = Request::save(say!(printing_save_title), &self.set.set.name);
                self.chooser.open(request.kind(say!(printing_file_kind), &["pdf"]));
            }
            if Button::plain(say!(cancel)).enabled(idle).pressed(ui) {
                ui.close();
            }
        });
    }

    fn size_fields(&mut self, ui: &mut Ui) {
        let units = [say!(printing_mm_wide), say!(printing_mm_tall)];
        let kinds = [say!(printing_board_cards), say!(printing_mystery_cards)];
        // Kept by the window, so that measurements outlive Cancel and serve the next set too.
        let key = Id::unique("card sizes");
        if let Some(sizes) = ui.data(|data| data.get_temp(key)) {
            self.sizes = sizes;
        }
        let mut fields = Vec::new();
        for (cards, sides) in kinds.into_iter().zip(&mut self.sizes) {
            ui.add(Text::caption(cards));
            let names = [say!(printing_width, cards), say!(printing_height, cards)];
            let mut row = layout::strip(ui, size::BUTTON);
            for (at, typed) in sides.iter_mut().enumerate() {
                let (name, spot) = (&names[at], row.cut_left(2.0 * size::BUTTON));
                fields.push(layout::column(ui, name, spot, |ui| controls::field(ui, name, typed)));
                let unit = Text::soft(units[at]);
                let beside = row.cut_left(unit.width(ui) + 2.0 * size::PAD);
                unit.paint(ui, beside, Align2::CENTER_CENTER);
            }
        }
        ui.data_mut(|data| data.insert_temp(key, self.sizes.clone()));
        for (at, field) in fields.iter().enumerate() {
            controls::move_on(field, fields.get(at + 1).unwrap_or(field));
        }
    }
}

fn save(set: &OpenSet, layout: Layout, file: PathBuf) -> Saved {
    let printout = printing::pdf(set, layout)
        .map_err(|why| say!(printing_not_made, cause = why.to_string()))?;
    disk::write_through(&file, &printout.pdf)
        .map_err(|why| say!(printing_not_saved, cause = why.to_string()))?;
    Ok((file, printout))
}

fn advice(ui: &mut Ui, printout: &Printout) {
    ui.add(Text::soft(printout.plan.advice()));
    for warning in printout.warnings.iter().take(MOST_WARNINGS_SHOWN) {
        controls::problem(ui, warning);
    }
    if let count @ 1.. = printout.warnings.len().saturating_sub(MOST_WARNINGS_SHOWN) {
        controls::problem(ui, &say!(printing_more_warnings, count));
    }
    dialog::close_button(ui, say!(done));
}
