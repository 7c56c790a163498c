//! Restoring a backup. It only ever adds, so doing it twice, or after a failure, does no harm.

use std::collections::BTreeSet;
use std::path::Path;

use super::contents::Contents;
use super::{Counts, PLAYERS, Packed, SETTINGS};
use crate::faces::set::FaceSet;
use crate::games::split::pack::Pack;
use crate::series::Series;
use crate::store::document::{self, Document};
use crate::store::error::{Cause, FileError};
use crate::store::folder::DataFolder;
use crate::store::library::{self, Index, ItemFile};
use crate::store::merge::{self, Incoming, Merged};
use crate::store::own_file::OwnFile;
use crate::store::roster::Roster;
use crate::store::settings::Settings;
use crate::store::{conflict, disk, pictures, repair};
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

pub fn restore(from: &Path, data: &DataFolder) -> Result<Restored, FileError> {
    let mut contents = Contents::open(from)?;
    let (players, roster) = own::<Roster>(&data.players())?;
    let mut done = Restored { roster, ..Restored::default() };
    if done.roster.players.is_empty() && library::paths::<Series>(data).is_empty() {
        let (file, ours) = own::<Settings>(&data.settings())?;
        // The window suits this computer's screen.
        let (window, full_screen) = (ours.window, ours.full_screen);
        if let Some(theirs) = contents.optional::<Settings>(SETTINGS)? {
            file.save_now(&Settings { window, full_screen, ..theirs })?;
        }
    }
    items::<Series>(&mut contents, data, &mut done)?;
    items::<FaceSet>(&mut contents, data, &mut done)?;
    items::<Pack>(&mut contents, data, &mut done)?;

    let known = done.roster.players.len();
    for player in contents.optional::<Roster>(PLAYERS)?.unwrap_or_default().players {
        let was = player.name.clone();
        match done.roster.add_unknown(player) {
            Some(name) if name == was => done.added.players += 1,
            Some(name) => done.twice.push(say!(backup_player_twice, was, name)),
            None => {}
        }
    }
    contents.unpack(pictures::of_roster(&done.roster, data))?;
    if done.roster.players.len() > known {
        players.save_now(&done.roster)?;
    }
    Ok(done)
}

fn items<T: Packed>(
    contents: &mut Contents,
    data: &DataFolder,
    done: &mut Restored,
) -> Result<(), FileError> {
    let mut index = repaired::<T>(data);
    let (_turn, mut counted) = (data.take_turn(), BTreeSet::new());
    for name in contents.originals_first::<T>()? {
        let Some(theirs) = contents.optional::<T>(&name)? else { continue };
        let ours = index.find(&theirs).map(Path::to_owned);
        let incoming = Incoming {
            item: &theirs,
            name_apart: theirs.name(),
            bring_pictures: &mut |to| contents.unpack(theirs.pictures(to, data)),
        };
        let (merged, path) =
            match (merge::take_in(data, &mut index, ours.as_deref(), incoming), ours) {
                // The next repair takes it in, once the other program has let go.
                (Err(FileError { cause: Cause::InUse, .. }), Some(path)) => {
                    disk::write(
                        &conflict::name_for_copy(&path),
                        document::to_text(&theirs).as_bytes(),
                    )?;
                    (Merged::Updated, path)
                }
                (merged, _) => merged?,
            };
        match merged {
            Merged::Added if counted.insert(path.clone()) => theirs.count_in(&mut done.added),
            Merged::Updated if counted.insert(path) => theirs.count_in(&mut done.updated),
            Merged::KeptApart(name) => {
                done.twice.push(say!(
                    backup_item_twice,
                    kind = T::kind(),
                    was = theirs.name(),
                    name
                ));
            }
            Merged::Known | Merged::Added | Merged::Updated => {}
        }
    }
    Ok(())
}

/// So that each item is in one place to merge with.
fn repaired<T: Packed>(data: &DataFolder) -> Index<T> {
    repair::library(data, library::read_each::<T>(data, drop));
    library::read_each::<T>(data, drop).index
}

fn own<T: Document + Default>(path: &Path) -> Result<(OwnFile<T>, T), FileError> {
    match OwnFile::read(path) {
        Err(error) if error.is_missing() => Ok((OwnFile::new(path.to_owned()), T::default())),
        read => read.map(|(file, loaded)| (file, loaded.value)),
    }
}
