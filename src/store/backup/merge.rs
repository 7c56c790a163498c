//! Merging players, face sets and question packs into those that are here.

use std::collections::HashSet;
use std::path::PathBuf;

use super::contents::Contents;
use super::restore::Restored;
use crate::base::text;
use crate::faces::naming;
use crate::faces::set::{FaceSet, SetId};
use crate::games::split::pack::{self, Pack, PackId};
use crate::store::document::Document;
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::roster::Roster;
use crate::store::sets::{OpenSet, SetFolder};
use crate::store::{document, library, pictures};
use crate::words::say;

pub fn players(theirs: Roster, done: &mut Restored) {
    for player in theirs.players {
        let was = player.name.clone();
        match done.roster.add_unknown(player) {
            Some(name) if name == was => done.added.players += 1,
            Some(name) => done.twice.push(say!(backup_player_twice, was, name)),
            None => {}
        }
    }
}

pub fn set(
    mut theirs: FaceSet,
    ours: &mut Vec<OpenSet>,
    contents: &mut Contents,
    folder: &DataFolder,
    done: &mut Restored,
) -> Result<(), FileError> {
    let is_same = |open: &&OpenSet| {
        (&open.set.faces, &open.set.traits) == (&theirs.faces, &theirs.traits)
            && (theirs.cover.is_empty() || open.set.cover == theirs.cover)
    };
    let same_id = ours.iter().find(|open| open.set.id == theirs.id);
    // A set that differs from its namesake here may have come in as a copy last time.
    let same = same_id.and_then(|open| [open].into_iter().chain(&*ours).find(is_same));
    if let Some(place) = same.and_then(OpenSet::folder) {
        return contents.unpack(pictures::of_set(&theirs, place));
    }
    let (was, is_twice) = (theirs.name.clone(), same_id.is_some());
    if is_twice || SetFolder::home(folder, theirs.id).file().exists() {
        theirs.id = SetId::random(&mut rand::rng());
    }
    theirs.name = naming::apart(&was, ours.iter().map(|open| &open.set.name));
    let place = SetFolder::home(folder, theirs.id);
    contents.unpack(pictures::of_set(&theirs, &place))?;
    place.save(&theirs)?;
    if is_twice {
        done.twice.push(say!(backup_item_twice, kind = FaceSet::kind(), was, name = theirs.name));
    } else {
        done.added.sets += 1;
    }
    ours.push(place.with(theirs));
    Ok(())
}

pub fn own_sets(folder: &DataFolder) -> Vec<OpenSet> {
    let sets = library::open_all::<FaceSet>(folder).value.into_iter();
    sets.map(|it| SetFolder::of_file(it.file.path()).with(it.value)).collect()
}

pub fn own_packs(folder: &DataFolder) -> Vec<(PathBuf, Pack)> {
    let read = |path: PathBuf| Some((path.clone(), document::read(&path).ok()?.value));
    library::paths::<Pack>(folder).into_iter().filter_map(read).collect()
}

pub fn pack(
    mut theirs: Pack,
    ours: &mut Vec<(PathBuf, Pack)>,
    folder: &DataFolder,
    done: &mut Restored,
) -> Result<(), FileError> {
    let holds = |more: &Pack, fewer: &Pack| {
        let questions: HashSet<_> = more.questions.iter().collect();
        fewer.questions.iter().all(|question| questions.contains(question))
    };
    let is_twice = ours.iter().any(|(_, pack)| pack.id == theirs.id);
    // A pack that differs from its namesake here may have come in as a copy last time.
    let is_here = |(_, pack): &(_, Pack)| {
        (pack.id == theirs.id && holds(pack, &theirs))
            || (is_twice && pack.questions == theirs.questions)
    };
    if ours.iter().any(is_here) {
        return Ok(());
    }
    if let Some((path, pack)) = ours.iter_mut().find(|(_, pack)| pack.id == theirs.id)
        && (pack.id == PackId::KEPT || holds(&theirs, pack))
    {
        let mut both = pack.clone();
        let added = both.add(theirs.questions.iter().cloned());
        if added.without_room == 0 {
            document::save(path, &both)?;
            done.updated.packs += added.new.min(1);
            *pack = both;
            return Ok(());
        }
    }
    let path_of = |id: PackId| library::home::<Pack>(folder, id);
    if is_twice || path_of(theirs.id).exists() {
        theirs.id = PackId::random(&mut rand::rng());
    }
    let was = theirs.name.clone();
    theirs.name =
        text::numbered(&was, pack::MAX_NAME_LENGTH, ours.iter().map(|(_, pack)| &pack.name));
    document::save(&path_of(theirs.id), &theirs)?;
    if is_twice {
        done.twice.push(say!(backup_item_twice, kind = Pack::kind(), was, name = theirs.name));
    } else {
        done.added.packs += 1;
    }
    ours.push((path_of(theirs.id), theirs));
    Ok(())
}
