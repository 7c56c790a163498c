//! Saved games, face sets and question packs as the window knows them. The disk follows.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Context;

use super::app::App;
use super::notices::Notices;
use super::trash;
use crate::store::folder::DataFolder;
use crate::store::library::{self, Item, ItemFile, Stored};
use crate::store::repair::{self, Repaired};
use crate::store::writer::Writer;
use crate::ui::services::pictures;
use crate::ui::services::task::Task;
use crate::words::say;

/// One item of a [`Library`]: all that differs between the kinds.
pub trait Listed: From<Stored<Self::Document>> + Clone + Send + 'static {
    type Document: Item;

    fn library(app: &mut App) -> &mut Library<Self>;

    fn built_in() -> Vec<Self> {
        Vec::new()
    }

    /// `None` for a built-in one.
    fn path(&self) -> Option<&Path>;

    fn name(&self) -> &str;

    fn sort_key(&self) -> impl Ord + use<Self>;

    fn rename(self, app: &mut App, name: String);

    /// Called as it joins the list.
    fn on_listed(&self, _ctx: &Context) {}

    /// Called before its file is moved.
    fn let_go(&self, _app: &mut App) {}

    fn is_own(&self) -> bool {
        self.path().is_some()
    }
}

/// What arrives while a library is read.
enum Reading<T: Listed> {
    Item(T),
    Repaired(Repaired<T::Document>),
    /// Every file that there is.
    End(HashSet<PathBuf>),
}

pub struct Library<T: Listed> {
    ctx: Context,
    pub(super) folder: DataFolder,
    pub(super) writer: Writer,
    items: Vec<T>,
    /// Goes up with every change to the items.
    pub revision: u64,
    reading: Task<Reading<T>>,
    is_read: bool,
    /// What is newer here than in anything that the reading brings.
    settled: HashSet<PathBuf>,
    /// Each warning is given once, not whenever the library is read.
    told: HashSet<String>,
    /// Other copies of items that are open, each after its item's file.
    pub(super) unmerged: Vec<(PathBuf, T::Document)>,
}

impl<T: Listed> Library<T> {
    /// Reads nothing yet.
    pub fn new(ctx: &Context, folder: &DataFolder, writer: &Writer) -> Self {
        Self {
            ctx: ctx.clone(),
            folder: folder.clone(),
            writer: writer.clone(),
            items: Vec::new(),
            revision: 0,
            reading: Task::default(),
            is_read: false,
            settled: HashSet::new(),
            told: HashSet::new(),
            unmerged: Vec::new(),
        }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn at(&self, path: &Path) -> Option<&T> {
        self.items.iter().find(|item| item.path() == Some(path))
    }

    pub fn is_read(&self) -> bool {
        self.is_read
    }

    /// Starts the first reading if need be, and says whether it is done.
    pub fn read_once(&mut self) -> bool {
        if !self.is_read && !self.reading.is_running() {
            self.read_after(Duration::ZERO);
        }
        self.is_read
    }

    /// Takes in whatever another window or a synced folder has changed.
    pub fn read_again(&mut self) {
        if self.writer.trouble().is_none() {
            self.settled.clear();
        }
        self.read_after(Duration::ZERO);
    }

    /// In the room’s language as it is now.
    pub(super) fn list_built_in(&mut self) {
        self.items.retain(T::is_own);
        T::built_in().into_iter().for_each(|item| self.insert(item));
    }

    /// Adds the files that are not listed yet, and leaves the rest as they are.
    pub fn look_for_new(&mut self) {
        self.settled = self.items.iter().filter_map(T::path).map(Path::to_owned).collect();
        self.read_after(Duration::ZERO);
    }

    /// Waits for the disk, for what the first screen needs.
    pub(super) fn read_now(&mut self, path: &Path, notices: &mut Notices) {
        let loaded = library::read::<T::Document>(path).ok();
        if loaded.as_ref().is_none_or(|loaded| !loaded.warnings.is_empty()) {
            self.warn_once(repair::item::<T::Document>(path), notices);
        }
        if let Some(loaded) = loaded {
            self.insert(loaded.value.into());
        }
        self.settled.insert(path.to_owned());
    }

    pub(super) fn read_after(&mut self, delay: Duration) {
        let (folder, writer) = (self.folder.clone(), self.writer.clone());
        if self.items.iter().all(T::is_own) {
            self.list_built_in();
        }
        self.reading = Task::reporting(&self.ctx, move |reporter| {
            std::thread::sleep(delay);
            writer.flush();
            drop(writer);
            let read = || {
                let mut paths = HashSet::new();
                let survey = library::read_each::<T::Document>(&folder, |stored| {
                    paths.insert(stored.file.path().to_owned());
                    reporter.send(Reading::Item(stored.into()));
                });
                (paths, survey)
            };
            let (paths, survey) = read();
            let repaired = repair::library(&folder, survey);
            let is_stale = !repaired.changed.is_empty();
            reporter.send(Reading::Repaired(repaired));
            Reading::End(if is_stale { read().0 } else { paths })
        });
    }

    pub(super) fn receive(&mut self, notices: &mut Notices) {
        while let Some(reading) = self.reading.take() {
            self.take_in(reading, notices);
        }
    }

    fn take_in(&mut self, reading: Reading<T>, notices: &mut Notices) {
        match reading {
            Reading::Item(item) => {
                if !item.path().is_some_and(|path| self.settled.contains(path)) {
                    self.insert(item);
                }
            }
            Reading::Repaired(Repaired { warnings, changed, unmerged }) => {
                self.warn_once(warnings, notices);
                changed.iter().for_each(|path| _ = self.settled.remove(path));
                self.unmerged.extend(unmerged);
                // Some may have come back from the trash.
                pictures::retry(&self.ctx);
            }
            Reading::End(paths) => {
                let exists = |path: &Path| paths.contains(path) || self.settled.contains(path);
                self.items.retain(|item| item.path().is_none_or(exists));
                self.is_read = true;
                self.revision += 1;
            }
        }
    }

    fn warn_once(&mut self, mut warnings: Vec<String>, notices: &mut Notices) {
        warnings.retain(|warning| self.told.insert(warning.clone()));
        notices.warn_of_all(warnings);
    }

    /// Lists an item, in place of its older self. Saving it is up to the caller.
    pub(super) fn put(&mut self, item: T) {
        self.settled.extend(item.path().map(Path::to_owned));
        self.insert(item);
        self.ctx.request_repaint();
    }

    fn insert(&mut self, item: T) {
        item.on_listed(&self.ctx);
        let is_same =
            |old: &T| old.path() == item.path() && (item.is_own() || old.name() == item.name());
        self.items.retain(|old| !is_same(old));
        let place = (item.sort_key(), item.path());
        let at = self.items.partition_point(|old| (old.sort_key(), old.path()) < place);
        self.items.insert(at, item);
        self.revision += 1;
    }

    fn remove(&mut self, path: &Path) {
        self.settled.insert(path.to_owned());
        self.items.retain(|item| item.path() != Some(path));
        self.revision += 1;
    }
}

/// Moves an item to the trash, and offers to bring it back.
pub fn delete<T: Listed>(app: &mut App, item: &T) {
    let Some(path) = item.path().map(Path::to_owned) else { return };
    // The trash would not get what is only in memory.
    if let Some(cause) = app.table.writer().trouble() {
        return app.notices.warn(say!(library_delete_unsaved, cause));
    }
    item.let_go(app);
    T::library(app).remove(&path);
    let (item, file) = (item.clone(), path.clone());
    let delete = move |folder: &_| library::delete::<T::Document>(folder, &file);
    app.in_background(delete, move |app, trashed| match trashed {
        Ok(trashed) => {
            // A failed save's retry, or a reading that began meanwhile, would bring it back.
            app.table.writer().forget(&path);
            T::library(app).remove(&path);
            let words = say!(library_deleted, name = item.name());
            app.notices.offer_undo(words, move |app| trash::restore(app, vec![trashed]));
        }
        Err(error) => {
            app.notices.warn(say!(
                library_not_deleted,
                name = item.name(),
                cause = error.to_string()
            ));
            T::library(app).put(item);
        }
    });
}
