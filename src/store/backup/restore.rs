//! Restoring a backup. It only ever adds, so doing it twice, or after a failure, does no harm.

use std::path::Path;

use super::contents::Contents;
use super::series::Saves;
use super::{Counts, PLAYERS, SETTINGS, merge};
use crate::store::document::{self, Document};
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::pictures;
use crate::store::roster::Roster;
use crate::store::settings::Settings;
use crate::words::say;

#[derive(Debug, Default)]
pub struct Restored {
    /// What this computer did not have.
    pub added: Counts,
    /// What the backup had more of.
    pub updated: Counts,
    /// A sentence for each thing that is now here twice.
    pub twice: Vec<String>,
    /// As now saved.
    pub roster: Roster,
}

impl Restored {
    pub fn sentences(&self) -> Vec<String> {
        let added = self.added.words().map(|things| say!(backup_added, things));
        let updated = self.updated.words().map(|things| say!(backup_updated, things));
        let all: Vec<_> = added.into_iter().chain(updated).chain(self.twice.clone()).collect();
        if all.is_empty() { vec![say!(backup_nothing_new).into()] } else { all }
    }
}

pub fn restore(from: &Path, folder: &DataFolder) -> Result<Restored, FileError> {
    let mut contents = Contents::open(from)?;
    let mut done = Restored { roster: own(&folder.players())?, ..Restored::default() };
    let mut saves = Saves::in_folder(folder);
    if done.roster.players.is_empty() && saves.is_empty() {
        let ours: Settings = own(&folder.settings())?;
        // The window suits this computer's screen.
        let (window, full_screen) = (ours.window, ours.full_screen);
        let theirs = contents.optional::<Settings>(SETTINGS)?;
        if let Some(theirs) = theirs {
            document::save(&folder.settings(), &Settings { window, full_screen, ..theirs })?;
        }
    }

    contents.each("series/", |contents, series| {
        contents.unpack(pictures::of_series(&series, folder))?;
        saves.merge(series, &mut done)
    })?;
    let mut sets = merge::own_sets(folder);
    contents
        .each("sets/", |contents, set| merge::set(set, &mut sets, contents, folder, &mut done))?;
    let mut packs = merge::own_packs(folder);
    contents.each("packs/", |_, pack| merge::pack(pack, &mut packs, folder, &mut done))?;

    let known = done.roster.players.len();
    merge::players(contents.optional::<Roster>(PLAYERS)?.unwrap_or_default(), &mut done);
    contents.unpack(pictures::of_roster(&done.roster, folder))?;
    if done.roster.players.len() > known {
        document::save(&folder.players(), &done.roster)?;
    }
    Ok(done)
}

fn own<T: Document + Default>(path: &Path) -> Result<T, FileError> {
    match document::read(path) {
        Err(error) if error.is_missing() => Ok(T::default()),
        read => Ok(read?.value),
    }
}
