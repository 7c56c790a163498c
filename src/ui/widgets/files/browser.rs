//! Our own file browser, for systems that have no file dialog.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use egui::Context;

use super::listing::{self, Entry};
use super::request::{Request, Want};
use super::{Progress, ground, rows, save_to};
use crate::base::text;
use crate::store::disk;
use crate::store::error::FileError;
use crate::ui::services::task::Task;
use crate::ui::widgets::prelude::*;

type Listing = Result<Vec<Entry>, FileError>;

pub struct Browser {
    places: Vec<(String, PathBuf)>,
    /// A drive that has gone away can take long to say so.
    finding_places: Option<Task<Vec<(String, PathBuf)>>>,
    folder: PathBuf,
    reading: Option<Task<Listing>>,
    entries: Vec<Entry>,
    ticked: BTreeSet<PathBuf>,
    typed: String,
    problem: Option<String>,
}

impl Browser {
    pub fn new(ctx: &Context, request: &Request, start: Option<PathBuf>) -> Self {
        let start = start.or_else(std::env::home_dir).unwrap_or_else(|| "/".into());
        let mut browser = Self {
            places: Vec::new(),
            finding_places: Some(Task::start(ctx, listing::places)),
            folder: PathBuf::new(),
            reading: None,
            entries: Vec::new(),
            ticked: BTreeSet::new(),
            typed: String::new(),
            problem: None,
        };
        browser.enter(ctx, request, start);
        browser
    }

    /// Goes back to a place to save that was turned down, so that its name can be changed.
    pub fn at(ctx: &Context, request: &Request, file: &Path) -> Self {
        Self {
            typed: listing::name(file),
            ..Self::new(ctx, request, file.parent().map(Into::into))
        }
    }

    fn enter(&mut self, ctx: &Context, request: &Request, folder: PathBuf) {
        self.folder.clone_from(&folder);
        self.entries.clear();
        self.ticked.clear();
        self.problem = None;
        if !matches!(request.want, Want::Save(_)) {
            self.typed.clear();
        }
        let request = request.clone();
        self.reading = Some(Task::start(ctx, move || listing::read(&folder, &request)));
    }

    pub(super) fn show(&mut self, ctx: &Context, request: &Request) -> Progress {
        self.places.extend(Task::finished(&mut self.finding_places).into_iter().flatten());
        match Task::finished(&mut self.reading) {
            Some(Ok(entries)) => self.entries = entries,
            Some(Err(error)) => self.problem = Some(error.to_string()),
            None => {}
        }
        let mut done = false;
        let open = dialog::show(&ground(ctx), &request.title, 720.0, |ui| {
            self.ways(ui, request);
            done = self.list(ui, request);
            let field = controls::field(ui, "File or folder", &mut self.typed);
            if field.changed() {
                self.problem = None;
                self.ticked.clear();
            }
            done |= controls::entered(&field);
            dialog::buttons(ui, |ui| {
                let saving = matches!(request.want, Want::Save(_));
                done |= Button::gold(if saving { "Save here" } else { "Choose" }).pressed(ui);
                if Button::plain("Cancel").pressed(ui) {
                    ui.close();
                }
                let room = ui.available_rect_before_wrap();
                let status = match &self.problem {
                    Some(problem) => Text::small(problem).colour(colour::BAD),
                    None => Text::small(self.status(request)),
                };
                status.put(ui, room, Align2::LEFT_CENTER);
                access::announce(ui, "file problem", self.problem.as_deref().unwrap_or_default());
            });
        });
        match (done, open) {
            (true, _) => self.finish(ctx, request),
            (_, true) => Progress::Waiting,
            (_, false) => Progress::Cancelled,
        }
    }

    /// The usual places, the way up, and where we are.
    fn ways(&mut self, ui: &mut Ui, request: &Request) {
        let mut go = None;
        layout::wrap(ui, |ui| {
            for (label, path) in &self.places {
                if Button::chip(label, *path == self.folder).pressed(ui) {
                    go = Some(path.clone());
                }
            }
        });
        let mut row = layout::strip(ui, size::CHIP);
        let up = Button::plain("↑ Up").named("Up one folder");
        if up.enabled(self.folder.parent().is_some()).put(ui, row.cut_left(72.0)).clicked() {
            go = self.folder.parent().map(PathBuf::from);
        }
        let files = self.entries.iter().filter(|entry| !entry.is_folder);
        if request.want == Want::Files && files.clone().next().is_some() {
            let all = self.ticked.len() == files.clone().count();
            let button = Button::plain(if all { "Tick none" } else { "Tick all" });
            if button.put(ui, row.cut_right(96.0)).clicked() {
                self.ticked = files.filter(|_| !all).map(|entry| entry.path.clone()).collect();
                self.typed.clear();
            }
        }
        let row = row.shrink2(vec2(size::GAP, 0.0));
        Text::strong(self.folder.to_string_lossy()).put(ui, row, Align2::LEFT_CENTER);
        if let Some(folder) = go {
            self.enter(ui.ctx(), request, folder);
        }
    }

    /// Says whether a double click has made the choice.
    fn list(&mut self, ui: &mut Ui, request: &Request) -> bool {
        let is_ticked = |entry: &Entry| self.ticked.contains(&entry.path);
        let empty = if self.reading.is_some() { "Looking…" } else { "Nothing to choose here." };
        let files_count = request.want != Want::Folder;
        let Some((entry, twice)) =
            rows::show(ui, &self.folder, &self.entries, is_ticked, files_count, empty)
        else {
            return false;
        };
        let path = entry.path.clone();
        if entry.is_folder {
            self.enter(ui.ctx(), request, path);
            return false;
        }
        self.problem = None;
        self.typed.clear();
        match request.want {
            Want::Files if !twice && self.ticked.remove(&path) => {}
            Want::Files => drop(self.ticked.insert(path)),
            Want::Save(_) => self.typed = listing::name(&path),
            _ => self.ticked = [path].into(),
        }
        twice
    }

    fn status(&self, request: &Request) -> String {
        match &request.want {
            Want::Save(name) => {
                let name = listing::name(&self.save_path(request, name));
                format!("Saves as “{name}”. Type above for another name.")
            }
            _ if !self.typed.trim().is_empty() => String::new(),
            Want::Folder => format!("Chooses the folder “{}”.", listing::name(&self.folder)),
            _ if self.ticked.is_empty() => "Click a file, or type where it is.".into(),
            _ => format!("{} ticked.", text::count(self.ticked.len(), "file")),
        }
    }

    fn save_path(&self, request: &Request, suggested: &str) -> PathBuf {
        request.with_ending(&match self.typed.trim() {
            "" => self.folder.join(suggested),
            typed => listing::typed(typed, &self.folder),
        })
    }

    fn finish(&mut self, ctx: &Context, request: &Request) -> Progress {
        let is_typed = !self.typed.trim().is_empty();
        let path = listing::typed(&self.typed, &self.folder);
        let missing = |path: &Path| format!("There is nothing called “{}”.", path.display());
        self.problem = Some(match &request.want {
            Want::Folder if !is_typed => return Progress::Chosen(vec![self.folder.clone()]),
            Want::Folder if path.is_dir() => return Progress::Chosen(vec![path]),
            Want::Folder if path.exists() => "That is a file. Choose a folder.".into(),
            _ if is_typed && path.is_dir() => {
                self.typed.clear();
                self.enter(ctx, request, path);
                return Progress::Waiting;
            }
            Want::Save(name) => match self.save_path(request, name) {
                path if disk::folder_of(&path).is_dir() => return save_to(path),
                path => missing(disk::folder_of(&path)),
            },
            _ if is_typed && path.exists() => return Progress::Chosen(vec![path]),
            _ if is_typed => missing(&path),
            _ if self.ticked.is_empty() => "Click a file first.".into(),
            _ => return Progress::Chosen(self.ticked.iter().cloned().collect()),
        });
        ctx.request_repaint();
        Progress::Waiting
    }
}
