//! The household's sets as the window knows them. The disk follows, in the background.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::board::Choosing;
use super::jobs::Jobs;
use crate::base::text;
use crate::faces::set::{FaceSet, SetId};
use crate::faces::{naming, standard};
use crate::series::house::Board;
use crate::store::sets::{Deleted, Library, Listing, OpenSet, SetFolder};
use crate::ui::screens::prelude::*;
use crate::ui::services::pictures;
use crate::ui::services::task::Task;

#[derive(Clone)]
pub struct Entry {
    /// `None` for the built-in set.
    pub folder: Option<SetFolder>,
    pub set: Arc<FaceSet>,
}

impl Entry {
    fn built_in() -> Self {
        static SET: LazyLock<Arc<FaceSet>> = LazyLock::new(|| Arc::new(standard::set().clone()));
        Self { folder: None, set: Arc::clone(&SET) }
    }

    pub fn open(&self) -> OpenSet {
        let set = FaceSet::clone(&self.set);
        match &self.folder {
            Some(folder) => folder.with(set),
            None => OpenSet::drawn(set),
        }
    }

    /// How a [`Board`] names this set.
    pub fn id(&self) -> Option<SetId> {
        self.folder.as_ref().map(|_| self.set.id)
    }
}

impl From<OpenSet> for Entry {
    fn from(open: OpenSet) -> Self {
        Self { folder: open.folder().cloned(), set: Arc::new(open.set) }
    }
}

type Then = Box<dyn FnOnce(&mut App) + Send>;

#[derive(Default)]
pub struct Sets {
    /// In order of name.
    own: Vec<Entry>,
    scan: Option<Task<Listing>>,
    scanned: bool,
    /// What has changed since the scan began, and so is newer here than in its result.
    touched: HashSet<SetFolder>,
    /// Each is told once, not whenever the library opens.
    told: HashSet<String>,
    jobs: Jobs<Then>,
    pub(super) choosing: Option<Choosing>,
}

impl Sets {
    pub(super) fn is_read(&self) -> bool {
        self.scanned
    }

    pub(super) fn all(&self) -> Vec<Entry> {
        self.own.iter().cloned().chain([Entry::built_in()]).collect()
    }

    pub(super) fn get(&self, id: Option<SetId>) -> Entry {
        self.own.iter().find(|entry| entry.id() == id).cloned().unwrap_or_else(Entry::built_in)
    }

    pub(super) fn unused_name(&self, name: &str) -> String {
        naming::apart(name, self.all().iter().map(|entry| &entry.set.name))
    }

    fn remove(&mut self, folder: &SetFolder) {
        self.touched.insert(folder.clone());
        self.own.retain(|entry| entry.folder.as_ref() != Some(folder));
    }

    fn insert(&mut self, ctx: &egui::Context, entry: Entry) {
        entry.folder.iter().for_each(|folder| pictures::look_in(ctx, folder.cards()));
        self.own.push(entry);
        self.own.sort_by_cached_key(|entry| (text::alphabet_key(&entry.set.name), entry.set.id));
    }
}

/// Reads the library afresh: another window or a restored backup may have added to it.
pub fn scan(app: &mut App) {
    let (library, writer) = (Library::new(&app.folder), app.table.writer().clone());
    if writer.trouble().is_none() && app.sets.jobs.is_idle() {
        app.sets.touched.clear();
    }
    app.sets.scan = Some(Task::start(&app.ctx, move || {
        writer.flush();
        library.list()
    }));
}

/// Takes in what the background has finished.
pub fn receive(app: &mut App) {
    if !app.sets.scanned && app.sets.scan.is_none() {
        scan(app);
    }
    let sets = &mut app.sets;
    if let Some(Listing { sets: found, problems }) = Task::finished(&mut sets.scan) {
        sets.scanned = true;
        let touched = sets.touched.clone();
        let is_newer = |entry: &Entry| entry.folder.as_ref().is_some_and(|it| touched.contains(it));
        sets.own.retain(is_newer);
        let unread =
            problems.iter().map(|problem| format!("A face set could not be opened. {problem}"));
        for warning in unread.chain(found.iter().filter_map(|open| open.warning.clone())) {
            if sets.told.insert(warning.clone()) {
                app.notices.warn(warning);
            }
        }
        for entry in found.into_iter().map(Entry::from).filter(|entry| !is_newer(entry)) {
            sets.insert(&app.ctx, entry);
        }
    }
    for then in app.sets.jobs.finished() {
        then(app);
    }
}

/// Does `work` off the UI thread, and then hands its result to `then`.
pub fn run<T: Send + 'static>(
    app: &mut App,
    work: impl FnOnce(&Library) -> T + Send + 'static,
    then: impl FnOnce(&mut App, T) + Send + 'static,
) {
    let (library, writer) = (Library::new(&app.folder), app.table.writer().clone());
    app.sets.jobs.start(&app.ctx, move || {
        // What was saved a moment ago must be on disk before it is copied or moved.
        writer.flush();
        let result = work(&library);
        Box::new(move |app: &mut App| then(app, result)) as Then
    });
}

/// Shows a set that is on disk already.
pub fn show(app: &mut App, entry: Entry) {
    entry.folder.iter().for_each(|folder| app.sets.remove(folder));
    app.sets.insert(&app.ctx, entry);
}

pub fn save(app: &mut App, folder: &SetFolder, set: &Arc<FaceSet>) {
    show(app, Entry { folder: Some(folder.clone()), set: Arc::clone(set) });
    let (folder, set) = (folder.clone(), Arc::clone(set));
    app.table.writer().run(folder.file(), move || folder.save(&set));
}

pub fn copy(app: &mut App, entry: Entry) {
    run(
        app,
        move |library| library.add(&entry.open()),
        |app, copied| match copied {
            Ok(open) => {
                app.notices.say(format!("The copy is called “{}”.", open.set.name));
                show(app, open.into());
            }
            Err(error) => app.notices.warn(format!("The set could not be copied. {error}")),
        },
    );
}

pub fn delete(app: &mut App, entry: Entry) {
    let Some(folder) = entry.folder.clone() else { return };
    app.sets.remove(&folder);
    let file = folder.file();
    run(
        app,
        move |library| library.delete(&folder),
        |app, deleted| match deleted {
            Ok(deleted) => {
                // In place of any save that failed, whose retry would bring half of the set back.
                app.table.writer().run(file, || Ok(()));
                let words = format!("“{}” was deleted.", entry.set.name);
                app.notices.offer_undo(words, move |app| restore(app, deleted));
            }
            Err(error) => {
                app.notices.warn(format!("The set could not be deleted. {error}"));
                show(app, entry);
            }
        },
    );
}

fn restore(app: &mut App, deleted: Deleted) {
    run(
        app,
        move |library| library.restore(&deleted),
        |app, restored| match restored {
            Ok(open) => show(app, open.into()),
            Err(error) => app.notices.warn(format!("The set could not be brought back. {error}")),
        },
    );
}

pub fn play(app: &mut App, set: Option<SetId>) {
    match app.sets.get(set).set.traits.iter().filter(|of| !of.finished).count() {
        0 => {}
        1 => app.notices.say("1 trait is left out of the game until its tagging is finished."),
        count => app.notices.say(format!(
            "{count} traits are left out of the game until their tagging is finished."
        )),
    }
    crate::ui::screens::setup::Setup::open_with_board(app, Board { set, ..Board::default() });
}
