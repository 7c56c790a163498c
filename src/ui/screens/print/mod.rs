//! Making a PDF of a face set: the paper, the sizes of the cards, and where to save it.

use std::path::PathBuf;

use egui::Context;

use crate::art::print::layout::{BadSize, CardSize, Layout, Paper};
use crate::art::print::{self, PrintError};
use crate::base::text;
use crate::store::disk;
use crate::store::sets::OpenSet;
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::files::{self, Chooser, Request};

const MOST_WARNINGS_SHOWN: usize = 5;

pub struct PrintDialog {
    set: OpenSet,
    paper: Paper,
    board: SizeFields,
    mystery: SizeFields,
    chooser: Chooser,
    saving: Option<Task<Result<Saved, String>>>,
    result: Option<Result<Saved, String>>,
}

struct Saved {
    file: PathBuf,
    advice: String,
    warnings: Vec<String>,
}

impl PrintDialog {
    pub fn new(set: OpenSet) -> Self {
        Self {
            set,
            paper: Paper::default(),
            board: SizeFields::new("Board cards", CardSize::BOARD),
            mystery: SizeFields::new("Mystery cards", CardSize::MYSTERY),
            chooser: Chooser::default(),
            saving: None,
            result: None,
        }
    }

    /// Says whether it is still open.
    pub fn show(&mut self, ctx: &Context) -> bool {
        if self.chooser.is_open() {
            let file = self.chooser.show(ctx).and_then(|mut files| files.pop());
            if let Some((file, layout)) = file.zip(self.layout().ok()) {
                let set = self.set.clone();
                self.saving = Some(Task::start(ctx, move || save(&set, layout, file)));
            }
            return true;
        }
        if let Some(result) = Task::finished(&mut self.saving) {
            self.result = Some(result);
        }
        let ground = files::ground(ctx);
        match &self.result {
            Some(Ok(saved)) => dialog::show(&ground, "Ready to print", 520.0, |ui| saved.ui(ui)),
            _ => {
                let title = format!("Print {}", self.set.set.name);
                // Closing it in mid-save would hide a failure.
                dialog::show(&ground, &title, 560.0, |ui| self.form(ui)) || self.saving.is_some()
            }
        }
    }

    fn layout(&self) -> Result<Layout, BadSize> {
        Ok(Layout { paper: self.paper, board: self.board.size()?, mystery: self.mystery.size()? })
    }

    fn form(&mut self, ui: &mut Ui) {
        ui.add(Text::soft("A game to cut out: the rules, two boards and a deck of mystery cards."));
        let mut row = layout::strip(ui, size::BUTTON);
        Text::strong("Paper").put(ui, row.cut_left(LABEL_WIDTH), Align2::LEFT_CENTER);
        layout::row(ui, "paper", row, |ui| {
            for (paper, label) in [(Paper::A4, "A4"), (Paper::Letter, "US Letter")] {
                if Button::chip(label, self.paper == paper).pressed(ui) {
                    self.paper = paper;
                }
            }
        });
        self.board.ui(ui);
        self.mystery.ui(ui);
        let faces = self.set.set.faces.len();
        let layout = self.layout();
        match layout {
            _ if faces == 0 => controls::problem(ui, &text::sentence(PrintError::NoFaces)),
            Ok(layout) => {
                let pages = layout.plan(faces).pages();
                ui.add(Text::small(format!("{} on {pages} pages.", text::count(faces, "face"))));
            }
            Err(_) => controls::problem(ui, &text::sentence(BadSize::Range)),
        }
        if let Some(Err(problem)) = &self.result {
            controls::problem(ui, problem);
        }
        dialog::buttons(ui, |ui| {
            let idle = self.saving.is_none();
            let save = Button::gold(if idle { "Save as PDF…" } else { "Making the PDF…" });
            if save.enabled(idle && layout.is_ok() && faces > 0).pressed(ui) {
                self.result = None;
                let request = Request::save("Save the PDF", &self.set.set.name);
                self.chooser.open(request.kind("PDF", &["pdf"]));
            }
            if Button::plain("Cancel").enabled(idle).pressed(ui) {
                ui.close();
            }
        });
    }
}

fn save(set: &OpenSet, layout: Layout, file: PathBuf) -> Result<Saved, String> {
    let printout = print::pdf(&set.set, layout, |photo| set.card(photo)).map_err(text::sentence)?;
    disk::write(&file, &printout.pdf).map_err(|error| format!("Could not save {error}."))?;
    Ok(Saved { file, advice: printout.plan.advice(), warnings: printout.warnings })
}

impl Saved {
    fn ui(&self, ui: &mut Ui) {
        ui.add(Text::strong(format!("Saved as {}", self.file.display())));
        ui.add(Text::soft(&self.advice));
        for warning in self.warnings.iter().take(MOST_WARNINGS_SHOWN) {
            controls::problem(ui, warning);
        }
        if let more @ 1.. = self.warnings.len().saturating_sub(MOST_WARNINGS_SHOWN) {
            controls::problem(ui, &format!("And {more} more like these."));
        }
        dialog::buttons(ui, |ui| {
            if Button::gold("Done").pressed(ui) {
                ui.close();
            }
        });
    }
}

const LABEL_WIDTH: f32 = 150.0;

/// A card's size as it is being typed.
struct SizeFields {
    label: &'static str,
    width: String,
    height: String,
}

impl SizeFields {
    fn new(label: &'static str, size: CardSize) -> Self {
        Self { label, width: size.width().to_string(), height: size.height().to_string() }
    }

    fn size(&self) -> Result<CardSize, BadSize> {
        format!("{}x{}", self.width, self.height).parse()
    }

    fn ui(&mut self, ui: &mut Ui) {
        let mut row = layout::strip(ui, size::BUTTON);
        Text::strong(self.label).put(ui, row.cut_left(LABEL_WIDTH), Align2::LEFT_CENTER);
        let sides =
            [("width", "mm wide", &mut self.width), ("height", "mm tall", &mut self.height)];
        for (side, unit, typed) in sides {
            let name = format!("{}: {side} in mm", self.label);
            layout::column(ui, &name, row.cut_left(84.0), |ui| controls::field(ui, &name, typed));
            let beside = row.cut_left(104.0).shrink2(vec2(size::GAP, 0.0));
            Text::soft(unit).paint(ui, beside, Align2::LEFT_CENTER);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::disk::{WriteStep, faults};
    use crate::ui::widgets::files::rig::Rig;

    fn dialog() -> Rig<Option<PrintDialog>> {
        let mut open = crate::store::sets::open(None).unwrap();
        open.set.faces.truncate(6);
        Rig::new(Some(PrintDialog::new(open)), |ui, dialog| {
            dialog.take_if(|dialog| !dialog.show(ui.ctx()));
        })
    }

    #[test]
    fn the_page_count_follows_the_sizes_and_a_bad_size_is_explained() {
        let mut rig = dialog();
        rig.expect("6 faces on 5 pages.");
        rig.fill("Board cards: width in mm", "180");
        rig.expect("6 faces on 7 pages.");
        rig.fill("Mystery cards: height in mm", "tall");
        rig.expect("Each side of a card is from 20 to 180 mm.");
        assert!(rig.find("Save as PDF…").is_none());
    }

    #[test]
    fn a_full_disk_is_reported_and_another_try_saves_the_pdf() {
        let folder = tempfile::tempdir().unwrap();
        let mut rig = dialog();
        let save = |rig: &mut Rig<_>| {
            rig.click("Save as PDF…");
            rig.fill_path(&folder.path().join("cards"));
            rig.click("Save here");
        };
        let fault = faults::fail(folder.path(), WriteStep::Write);
        save(&mut rig);
        rig.expect("the disk is full");
        drop(fault);
        save(&mut rig);
        assert!(std::fs::read(folder.path().join("cards.pdf")).unwrap().starts_with(b"%PDF"));
        rig.click("Done");
        assert!(rig.state().is_none());
    }
}
