//! Bringing in many questions at once, pasted or from a file, with a look at them first.

use std::path::PathBuf;
use std::sync::Arc;

use egui::TextEdit;

use super::preview::{self, Preview};
use crate::base::text;
use crate::games::split::pack::{MAX_QUESTIONS, PackId};
use crate::sheets::arrangement::Arrangement;
use crate::sheets::{self, Problem, Sheet, questions};
use crate::store::packs::{Imported, read_questions};
use crate::ui::screens::columns;
use crate::ui::screens::prelude::*;
use crate::ui::services::files::system;
use crate::ui::services::task::Task;
use crate::ui::state::library::Listed;
use crate::ui::state::packs::ListedPack;
use crate::ui::widgets::files::{Chooser, Request};

#[derive(Default)]
pub struct Import {
    has_had_focus: bool,
    /// Whether the pasted text has been read since it last changed.
    is_fresh: bool,
    /// The name of the file that is showing in place of the pasted text.
    file: Option<String>,
    chooser: Chooser,
    reading: Task<Preview>,
    preview: Preview,
    /// How each column begins, and what the owner says that it holds.
    columns: Option<(Vec<String>, Arrangement)>,
}

impl Import {
    pub fn read_file(&mut self, ctx: &egui::Context, path: PathBuf) {
        self.file = Some(path.file_name().unwrap_or_default().to_string_lossy().into_owned());
        (self.preview, self.is_fresh, self.columns) = (Preview::Nothing, true, None);
        self.reading = Task::start(ctx, move || match read_questions(&path) {
            Ok(imported) => Preview::Questions(imported),
            Err(error) => Preview::Unreadable(error.to_string()),
        });
    }

    /// When it is finished with, returns the pack to show. `from` is the one that was showing.
    pub fn ui(&mut self, ui: &mut Ui, app: &mut App, from: &ListedPack) -> Option<PackId> {
        if let Some(path) = self.chooser.chosen(ui) {
            self.read_file(ui.ctx(), path);
        }
        let mut page = top_bar::page(ui, say!(import_title));
        let share = if self.columns.is_some() { 0.5 } else { 0.38 };
        let source = page.body.take_left(page.body.width() * share, space::PAD);
        match self.columns {
            Some(_) => self.choose_columns(ui, layout::panel(ui, source)),
            None => self.source(ui, layout::panel(ui, source), &mut app.pasted_questions),
        }
        self.keep_reading(app);

        let mut inside = layout::panel(ui, page.body);
        let buttons = inside.take_bottom(height::BUTTON, space::PAD);
        preview::ui(ui, inside, &self.preview);
        if let Some(sheet) = self.sheet().filter(|_| self.columns.is_none())
            && Button::plain(say!(columns_open)).small().at_right(ui, &mut page.bar)
        {
            self.columns = Some((sheet.samples(), questions::likely_arrangement(&sheet)));
            self.read_columns(ui.ctx());
        }
        let into = layout::row_back(ui, "add", buttons, |ui| self.buttons(ui, app, from));
        if page.back { Some(from.pack.id) } else { into }
    }

    fn sheet(&self) -> Option<Arc<Sheet>> {
        let Preview::Questions(imported) = &self.preview else { return None };
        imported.sheet.clone()
    }

    fn choose_columns(&mut self, ui: &mut Ui, mut rect: Rect) {
        let Some((samples, arrangement)) = &mut self.columns else { return };
        let cancel = rect.take_bottom(height::BUTTON, space::GAP);
        let changed = layout::scroll(ui, "columns", rect, |ui| {
            ui.add(Text::lead(say!(columns_title)));
            columns::ui(ui, samples, arrangement, [say!(columns_question), say!(columns_answer)])
        });
        let is_cancelled = Button::plain(say!(cancel)).put(ui, cancel).clicked();
        if is_cancelled {
            self.columns = None;
        }
        if changed || is_cancelled {
            self.read_columns(ui.ctx());
        }
    }

    fn read_columns(&mut self, ctx: &egui::Context) {
        let Preview::Questions(Imported { name, sheet: Some(sheet), .. }) = &self.preview else {
            return;
        };
        let (name, sheet, columns) = (name.clone(), sheet.clone(), self.columns.clone());
        self.reading = Task::start(ctx, move || {
            let found = match columns {
                Some((_, arrangement)) => questions::find_arranged(&sheet, &arrangement),
                None => questions::find(&sheet),
            };
            Preview::Questions(Imported { name, found, sheet: Some(sheet) })
        });
    }

    fn source(&mut self, ui: &mut Ui, mut rect: Rect, pasted: &mut String) {
        layout::top(ui, "how", &mut rect, |ui| {
            ui.add(Text::lead(say!(import_paste)));
            ui.add(Text::small(say!(import_how)));
        });
        let button = rect.take_bottom(height::BUTTON, space::GAP);
        let invitation =
            Text::small(if system::takes_drops(ui.ctx()) { say!(import_drop) } else { "" });
        let about = rect.take_bottom(invitation.height(ui, rect.width()), space::GAP);
        layout::scroll(ui, "paste", rect, |ui| {
            let edit = TextEdit::multiline(pasted).min_size(rect.size() - vec2(0.0, space::TIGHT));
            let field = controls::styled(ui, say!(import_field), edit, font_size::BODY);
            if !self.has_had_focus && self.file.is_none() {
                self.has_had_focus = true;
                field.request_focus();
            }
            if field.changed() {
                (self.is_fresh, self.file) = (false, None);
            }
        });
        let showing = self.file.as_ref().map(|name| Text::small(say!(import_showing, name)));
        showing.unwrap_or(invitation).put(ui, about, Align2::LEFT_CENTER);
        if Button::plain(say!(import_choose)).put(ui, button).clicked() {
            let endings = [sheets::ENDINGS, &["ron"]].concat();
            let request = Request::file(say!(import_choose_title));
            self.chooser.open(request.kind(say!(import_file_kind), &endings));
        }
    }

    fn keep_reading(&mut self, app: &App) {
        if let Some(preview) = self.reading.take() {
            self.preview = preview;
        }
        if self.is_fresh || self.reading.is_running() {
            return;
        }
        self.is_fresh = true;
        let pasted = app.pasted_questions.clone();
        self.reading = Task::start(&app.ctx, move || match Sheet::from_text(&pasted) {
            Ok(sheet) => Preview::Questions(Imported::of_sheet(String::new(), sheet)),
            Err(Problem::Empty) => Preview::Nothing,
            Err(problem) => {
                Preview::Unreadable(say!(import_pasted_problem, cause = problem.to_string()))
            }
        });
    }

    /// Returns the pack that the questions went into.
    fn buttons(&self, ui: &mut Ui, app: &mut App, from: &ListedPack) -> Option<PackId> {
        let imported = match &self.preview {
            Preview::Questions(imported) if !imported.found.questions.is_empty() => Some(imported),
            _ => None,
        };
        let ready = imported.is_some() && !self.reading.is_running() && app.packs.is_read();
        let new = Button::gold_if(!from.is_own(), say!(import_new_pack)).enabled(ready);
        let add = Button::gold(say!(import_add_to, name = from.name())).enabled(ready);
        let width =
            add.natural_size(ui).x.min(ui.available_width() - new.natural_size(ui).x - space::GAP);
        let into_old = from.is_own() && add.width(width).pressed(ui);
        let into_new = new.pressed(ui);
        let Imported { name, found, .. } = imported?;
        let id = match text::tidy(name).as_str() {
            _ if into_old => from.pack.id,
            "" if into_new => app.packs.add(say!(packs_usual_name), Vec::new()),
            name if into_new => app.packs.add(name, Vec::new()),
            _ => return None,
        };
        let (added, name) =
            app.packs.edit(id, |pack| (pack.add(found.questions.clone()), pack.name.clone()))?;
        let mut news = vec![say!(import_added, count = added.new, name)];
        if added.known > 0 {
            news.push(say!(import_known, count = added.known));
        }
        if added.without_room > 0 {
            news.push(say!(import_no_room, count = added.without_room, most = MAX_QUESTIONS));
        }
        app.notices.say(news.join(" "));
        // Text that was not all taken stays, to be mended.
        if self.file.is_none() && found.skipped.is_empty() && added.without_room == 0 {
            app.pasted_questions.clear();
        }
        Some(id)
    }
}
