//! Adding a set to a household's own.

use super::{OpenSet, PictureBatch, SetFolder};
use crate::faces::set::FaceSet;
use crate::faces::{naming, standard};
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::{document, library};

/// Copies a set, or installs a shared one. It gets a new id, and a name that no other set has.
pub fn install(data: &DataFolder, from: &OpenSet) -> Result<OpenSet, FileError> {
    let others = library::paths::<FaceSet>(data).into_iter();
    let others = others.filter_map(|path| Some(document::read::<FaceSet>(&path).ok()?.value.name));
    let taken: Vec<_> = others.chain(standard::translated().map(|set| set.name)).collect();
    let set = from.set.copied(&naming::apart(&from.set.name, &taken), &mut rand::rng());
    let folder = SetFolder::home(data, set.id);
    PictureBatch::new(&folder).with_pictures_of(from)?.commit_with(&set)?;
    Ok(OpenSet { warnings: from.warnings.clone(), ..folder.with(set) })
}
