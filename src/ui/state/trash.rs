//! Recently deleted, as the window knows it.

use std::path::PathBuf;
use std::sync::Arc;

use super::app::App;
use crate::faces::set::FaceSet;
use crate::store::folder::DataFolder;
use crate::store::sets::SetFolder;
use crate::store::trash::{self, Content, Entry, Restored};
use crate::store::{disk, library};
use crate::ui::services::pictures;
use crate::words::say;

/// More sentences than this are summed up in one.
const MOST_NEWS: usize = 3;

#[derive(Default)]
pub struct Trash {
    /// `None` until it has been read.
    pub entries: Option<Arc<[Entry]>>,
    jobs: usize,
}

impl Trash {
    pub fn is_busy(&self) -> bool {
        self.jobs > 0
    }
}

pub fn read(app: &mut App) {
    app.trash.entries = None;
    work_and_list(app, |_| (), |_, ()| ());
}

pub fn restore(app: &mut App, places: Vec<PathBuf>) {
    // A set that is newer in memory than on disk would be saved over what comes back.
    if let Some(cause) = app.table.writer().trouble() {
        return app.notices.warn(say!(deleted_unsaved, cause));
    }
    let work = move |data: &DataFolder| {
        let mut entries = trash::list(data);
        entries.retain(|entry| places.contains(&entry.place));
        let restored = trash::restore(data, &entries);
        let sets = restored.sets.iter().filter_map(|file| library::read::<FaceSet>(file).ok());
        (Vec::from_iter(sets), restored)
    };
    work_and_list(app, work, |app, (sets, Restored { news, problems, .. })| {
        for set in sets {
            app.sets.put(set.value.into());
        }
        app.saves.look_for_new();
        app.packs.look_for_new();
        // An earlier deletion may be waiting for its own Undo.
        if !app.notices.can_undo() {
            match news.len() {
                0 => {}
                1..=MOST_NEWS => app.notices.say(news.join(" ")),
                _ => app.notices.say(say!(deleted_many_back)),
            }
        }
        app.notices.warn_of_all(problems.into_iter().take(MOST_NEWS).collect());
    });
}

pub fn purge(app: &mut App, entries: Vec<Entry>) {
    // What is only in memory may use the same pictures.
    if let Some(cause) = app.table.writer().trouble() {
        return app.notices.warn(say!(library_delete_unsaved, cause));
    }
    // Undo must not bring back a card whose photo is gone.
    app.set_history.take_if(|history| {
        let set = history.draft.set().id;
        entries.iter().any(|entry| matches!(&entry.content, Content::Card(card) if card.set == set))
    });
    work_and_list(
        app,
        move |data| trash::purge(data, &entries),
        |app, purged| match purged {
            Ok(()) => app.notices.say(say!(deleted_purged)),
            Err(error) => app.notices.warn(say!(deleted_not_purged, cause = error.to_string())),
        },
    );
}

fn work_and_list<T: Send + 'static>(
    app: &mut App,
    work: impl FnOnce(&DataFolder) -> T + Send + 'static,
    then: impl FnOnce(&mut App, T) + Send + 'static,
) {
    app.trash.jobs += 1;
    app.in_background(
        move |data| (work(data), trash::list(data)),
        move |app, (result, entries)| {
            app.trash.jobs -= 1;
            pictures::look_in(&app.ctx, trash::pictures(&app.folder));
            for Entry { place, content, .. } in &entries {
                match content {
                    Content::Set(_) => pictures::look_in(&app.ctx, SetFolder::new(place).cards()),
                    Content::Photo(_) => pictures::look_in(&app.ctx, disk::folder_of(place).into()),
                    _ => {}
                }
            }
            pictures::retry(&app.ctx);
            app.trash.entries = Some(entries.into());
            then(app, result);
        },
    );
}
