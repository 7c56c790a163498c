//! A household's series, face sets and question packs: finding, reading and deleting them.
//!
//! Reading changes nothing. It notes what is amiss in a [`Survey`], for `repair` to mend.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt::Display;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::StdRng;
use sha2::{Digest, Sha256};

use super::document::{Document, Loaded};
use super::error::FileError;
use super::folder::DataFolder;
use super::pictures::Picture;
use super::trash;
use super::{conflict, disk};

/// A kind of document of which a household has many.
pub trait Item: Document + Clone + PartialEq {
    type Id: Copy + Eq + Hash + Display;
    type Key: Eq + Hash;
    type File: ItemFile<Self>;
    const LONGEST_NAME: usize;
    /// The name of its file, for a kind that has a folder to each item.
    const FILE_IN_FOLDER: Option<&str> = None;

    fn folder(data: &DataFolder) -> PathBuf;
    fn id(&self) -> Self::Id;
    /// Two that share any of these are copies of one item.
    fn keys(&self) -> Vec<Self::Key>;
    fn name(&self) -> &str;
    /// The same contents as an item of its own.
    #[must_use]
    fn copied_as(self, name: String, rng: &mut StdRng) -> Self;

    /// Under the name that is `wanted`, with a number if it is taken and that matters.
    #[must_use]
    fn named_apart(self, _wanted: &str, _taken: &[&String]) -> Self {
        self
    }

    /// This item with all that another copy of it has. `None` if that would lose something.
    fn merged(&self, theirs: &Self) -> Option<Self>;

    /// Of several copies, which have these names, the least takes in the others.
    fn rank_among(&self, _names: &[String]) -> impl Ord + use<Self> {}

    /// Refuses a file before it is read.
    fn check_place(_file: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn pictures(&self, _file: &Path, _data: &DataFolder) -> BTreeSet<Picture> {
        BTreeSet::new()
    }

    /// Mends what an older release left amiss between files. Returns those that it changed.
    fn upgrade(_data: &DataFolder) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Called once every item has been read, with the pictures that they use.
    fn tidy(_data: &DataFolder, _used: &BTreeSet<Picture>) {}
}

/// Where one item is saved.
pub trait ItemFile<T>: Sized {
    fn new(path: PathBuf) -> Self;
    /// Changes nothing on disk.
    fn read(path: &Path) -> Result<(Self, Loaded<T>), FileError>;
    fn path(&self) -> &Path;
    /// Waits for the disk.
    fn save_now(&self, value: &T) -> Result<(), FileError>;

    /// A message for each part of the item that could not be read.
    fn lost(&self) -> &[String] {
        &[]
    }

    /// Each document that the item is made of.
    fn files(path: &Path) -> Vec<PathBuf> {
        vec![path.to_owned()]
    }

    /// The conflict copies that do not lie beside `path`.
    fn copies_of_parts(_path: &Path) -> Vec<PathBuf> {
        Vec::new()
    }
}

pub struct Stored<T: Item> {
    pub value: T,
    pub file: T::File,
}

/// Finds the item that another is a copy of.
pub struct Index<T: Item> {
    /// Each item's file and name.
    items: Vec<(PathBuf, String)>,
    places: HashMap<T::Key, usize>,
    ids: HashSet<T::Id>,
}

impl<T: Item> Default for Index<T> {
    fn default() -> Self {
        Self { items: Vec::new(), places: HashMap::new(), ids: HashSet::new() }
    }
}

impl<T: Item> Index<T> {
    /// Returns the file of the item that it is a copy of, if there is one.
    pub fn add(&mut self, path: &Path, item: &T) -> Option<PathBuf> {
        let known = self.place_of(item);
        self.ids.insert(item.id());
        for key in item.keys() {
            self.places.entry(key).or_insert(known.unwrap_or(self.items.len()));
        }
        if known.is_none() {
            self.items.push((path.to_owned(), item.name().to_owned()));
        }
        Some(self.items[known?].0.clone())
    }

    pub fn find(&self, item: &T) -> Option<&Path> {
        Some(&self.items[self.place_of(item)?].0)
    }

    pub fn has_id(&self, id: T::Id) -> bool {
        self.ids.contains(&id)
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.items.iter().map(|(path, _)| path)
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.items.iter().map(|(_, name)| name)
    }

    fn place_of(&self, item: &T) -> Option<usize> {
        item.keys().iter().find_map(|key| self.places.get(key).copied())
    }
}

/// What reading a whole library found.
pub struct Survey<T: Item> {
    pub index: Index<T>,
    /// Those that did not open, or only with a warning.
    pub(super) unsound: Vec<PathBuf>,
    /// Each after its original. They are not handed over as items.
    pub(super) conflict_copies: Vec<(PathBuf, PathBuf)>,
    /// By an item's file, the others that hold the same item under an id of their own.
    pub(super) duplicates: BTreeMap<PathBuf, Vec<PathBuf>>,
    pub(super) pictures: BTreeSet<Picture>,
    /// Whether every file opened, so that those are all the pictures that are used.
    pub(super) is_complete: bool,
}

/// Where a new item is saved.
pub fn home<T: Item>(data: &DataFolder, id: T::Id) -> PathBuf {
    match T::FILE_IN_FOLDER {
        Some(file) => T::folder(data).join(id.to_string()).join(file),
        None => T::folder(data).join(format!("{id}.ron")),
    }
}

/// Every item's file. A copy's name is longer than its original's, so it comes later.
pub fn paths<T: Item>(data: &DataFolder) -> Vec<PathBuf> {
    let mut paths = match T::FILE_IN_FOLDER {
        None => disk::ron_files(&T::folder(data)),
        Some(file) => {
            let folders = disk::visible_in(&T::folder(data));
            let mut files: Vec<_> = folders.iter().flat_map(|it| disk::ron_files(it)).collect();
            files.retain(|it| conflict::original_of(it).as_ref().unwrap_or(it).ends_with(file));
            files
        }
    };
    paths.sort_by_key(|path| path.as_os_str().len());
    paths
}

/// As [`paths`], and then the conflict copies of their parts.
pub fn paths_with_all_copies<T: Item>(data: &DataFolder) -> Vec<PathBuf> {
    let paths = paths::<T>(data);
    let copies: Vec<_> = paths.iter().flat_map(|path| T::File::copies_of_parts(path)).collect();
    [paths, copies].concat()
}

pub fn read<T: Item>(path: &Path) -> Result<Loaded<Stored<T>>, FileError> {
    T::check_place(path)?;
    let (file, Loaded { value, warnings }) = T::File::read(path)?;
    Ok(Loaded { value: Stored { value, file }, warnings })
}

/// Hands over each item as it is read, so that they are never all in memory.
pub fn read_each<T: Item>(data: &DataFolder, mut take: impl FnMut(Stored<T>)) -> Survey<T> {
    let mut survey = Survey {
        index: Index::default(),
        unsound: Vec::new(),
        conflict_copies: Vec::new(),
        duplicates: BTreeMap::new(),
        pictures: BTreeSet::new(),
        is_complete: true,
    };
    for path in paths_with_all_copies::<T>(data) {
        let loaded = read::<T>(&path);
        if !loaded.as_ref().is_ok_and(|loaded| loaded.warnings.is_empty()) {
            survey.unsound.push(path.clone());
        }
        survey.is_complete &=
            loaded.as_ref().is_ok_and(|loaded| loaded.value.file.lost().is_empty());
        let Ok(Loaded { value: Stored { mut value, file }, .. }) = loaded else { continue };
        survey.pictures.extend(value.pictures(&path, data));
        let original = conflict::original_of(&path).and_then(|named| match T::FILE_IN_FOLDER {
            Some(_) => Some(named),
            None => survey.index.find(&value).map(Path::to_owned),
        });
        if let Some(original) = original {
            survey.conflict_copies.push((original, path));
            continue;
        }
        // A file or a folder that was copied by hand has an id of its own.
        let home = home::<T>(data, value.id());
        if (home != path && home.exists()) || survey.index.has_id(value.id()) {
            let name = value.name().to_owned();
            value = value.copied_as(name, &mut rng_for(thing::<T>(&path)));
        }
        if let Some(first) = survey.index.add(&path, &value) {
            survey.duplicates.entry(first).or_default().push(path);
        }
        take(Stored { value, file });
    }
    survey
}

/// Returns its place in the trash.
pub fn delete<T: Item>(data: &DataFolder, file: &Path) -> Result<PathBuf, FileError> {
    trash::delete(data, thing::<T>(file))
}

/// What a file manager shows of an item: its folder if it has one, or else its file.
fn thing<T: Item>(file: &Path) -> &Path {
    if T::FILE_IN_FOLDER.is_some() { disk::folder_of(file) } else { file }
}

/// Gives the same id each time, so that a copy stays chosen.
pub(super) fn rng_for(path: &Path) -> StdRng {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    StdRng::from_seed(Sha256::digest(name).into())
}
