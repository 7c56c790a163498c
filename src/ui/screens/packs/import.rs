//! Bringing in many questions at once, pasted or from a file, with a look at them first.

use std::path::PathBuf;

use egui::TextEdit;

use super::{change, loaded, preview};
use crate::base::text;
use crate::games::split::pack::{self, Added, MAX_QUESTIONS, Pack, PackId};
use crate::sheets::{self, Problem, Sheet, questions};
use crate::store::packs::{Imported, read_questions};
use crate::ui::screens::prelude::*;
use crate::ui::services::task::Task;
use crate::ui::widgets::files::{Chooser, Request};

const EXAMPLE: &str = "Best pet? (A) Cat (B) Dog (C) Fish";

#[derive(Default)]
pub struct Import {
    pub pasted: String,
    wants_focus: bool,
    /// Whether the pasted text has changed since it was last read.
    stale: bool,
    file: Option<String>,
    chooser: Chooser,
    reading: Option<Task<Option<Result<Imported, String>>>>,
    read: Option<Result<Imported, String>>,
}

impl Import {
    pub fn of_text(pasted: String) -> Self {
        Self { pasted, stale: true, wants_focus: true, ..Self::default() }
    }

    /// Shows the file's questions. What has been typed stays where it is.
    pub fn read_file(&mut self, ctx: &egui::Context, path: PathBuf) {
        let file = Some(path.file_name().unwrap_or_default().to_string_lossy().into_owned());
        let read = move || Some(read_questions(&path).map_err(|problem| problem.to_string()));
        let pasted = std::mem::take(&mut self.pasted);
        *self = Self { pasted, file, reading: Some(Task::start(ctx, read)), ..Self::default() };
    }

    /// When it is finished with, returns the pack to show. `from` is the one that was showing.
    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, from: PackId) -> Option<PackId> {
        if let Some(path) = self.chooser.show(ui.ctx()).and_then(|mut paths| paths.pop()) {
            self.read_file(ui.ctx(), path);
        }
        let mut page = top_bar::page(ui, "Bring in questions");
        let source = page.body.cut_left(page.body.width() * 0.38);
        page.body.cut_left(size::PAD);
        self.source(ui, layout::panel(ui, source));
        self.keep_reading(ui.ctx());

        let mut room = layout::panel(ui, page.body);
        let buttons = room.cut_bottom(size::BUTTON);
        room.cut_bottom(size::PAD);
        preview::ui(ui, room, self.read.as_ref());
        let into = self.buttons(ui, buttons, app, from);
        into.or(page.back.then_some(from))
    }

    fn source(&mut self, ui: &mut Ui, mut room: Rect) {
        Text::lead("Paste or type them").put(ui, room.cut_top(28.0), Align2::LEFT_TOP);
        let how = format!("Cells from a spreadsheet, or lines like this:\n{EXAMPLE}");
        Text::small(how).put(ui, room.cut_top(48.0), Align2::LEFT_TOP);
        let mut foot = room.cut_bottom(size::BUTTON + 54.0);
        layout::scroll(ui, "paste", room, |ui| {
            let edit = TextEdit::multiline(&mut self.pasted).min_size(room.size() - vec2(0.0, 2.0));
            let field = controls::styled(ui, "Your questions", edit, size::BODY);
            if std::mem::take(&mut self.wants_focus) {
                field.request_focus();
            }
            if field.changed() {
                (self.stale, self.file) = (true, None);
            }
        });
        let about = match &self.file {
            Some(name) => format!("Showing {name}"),
            None => "Or drop a CSV, Excel, text or pack file on this window.".to_owned(),
        };
        Text::small(about).put(ui, foot.cut_top(54.0).shrink2(vec2(0.0, 6.0)), Align2::LEFT_CENTER);
        if Button::plain("Choose a file…").put(ui, foot).clicked() {
            let endings = [sheets::ENDINGS, &["ron"]].concat();
            self.chooser.open(
                Request::file("Choose a file of questions").kind("Sheets and packs", &endings),
            );
        }
    }

    fn keep_reading(&mut self, ctx: &egui::Context) {
        if let Some(read) = Task::finished(&mut self.reading) {
            self.read = read;
        }
        if self.reading.is_none() && std::mem::take(&mut self.stale) {
            let pasted = self.pasted.clone();
            self.reading = Some(Task::start(ctx, move || match Sheet::from_text(&pasted) {
                Ok(sheet) => {
                    Some(Ok(Imported { name: String::new(), found: questions::find(&sheet) }))
                }
                Err(Problem::Empty) => None,
                Err(problem) => Some(Err(text::capitalised(&problem.to_string()))),
            }));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, rect: Rect, app: &mut App, from: PackId) -> Option<PackId> {
        let packs = loaded(app)?;
        let own = packs.get(from).filter(|pack| pack.id != pack::built_in().id);
        let read = self.read.as_ref().and_then(|read| read.as_ref().ok());
        let read = read.filter(|read| !read.found.questions.is_empty() && self.reading.is_none());
        let mut pack = layout::row_back(ui, "add", rect, |ui| {
            let mut pressed = |button: Button| button.enabled(read.is_some()).pressed(ui);
            let add = own.filter(|pack| pressed(Button::gold(add_label(pack))));
            let new = pressed(Button::gold_if(own.is_none(), "Make a new pack")).then(|| {
                let name = read.map(|read| text::tidy(&read.name)).filter(|name| !name.is_empty());
                let named = Pack::new(
                    PackId::random(&mut rand::rng()),
                    name.as_deref().unwrap_or("Our questions"),
                );
                Pack { name: packs.free_name(&named.name), ..named }
            });
            add.cloned().or(new)
        })?;
        let added = pack.add(read?.found.questions.iter().cloned());
        app.notices.say(outcome(added, &pack.name));
        if self.file.is_none() {
            self.pasted.clear();
        }
        let id = pack.id;
        change(app, |packs| packs.put(pack));
        Some(id)
    }
}

fn add_label(pack: &Pack) -> String {
    if text::fits(&pack.name, 24) {
        format!("Add to “{}”", pack.name)
    } else {
        format!("Add to “{}…”", text::clip(&pack.name, 22))
    }
}

fn outcome(added: Added, name: &str) -> String {
    let mut words = format!("Added {} to “{name}”.", text::count(added.new, "question"));
    if added.known > 0 {
        words += &format!(" It had {} already.", added.known);
    }
    if added.without_room > 0 {
        words += &format!(" {} did not fit: a pack holds {MAX_QUESTIONS}.", added.without_room);
    }
    words
}
