//! The household's question packs: one RON file each, saved as they change.

mod file;
mod import;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::disk;
use super::document::{self, Document};
use super::folder::DataFolder;
use super::migrate::Format;
use super::writer::Writer;
use crate::base::text;
use crate::games::split::pack::{self, MAX_QUESTIONS, Pack, PackId, sameness};
use crate::games::split::question::Question;
use crate::words::say;
use file::PackFile;
pub use import::{Imported, read_questions};

impl Format for Pack {}

impl Document for Pack {
    fn kind() -> &'static str {
        say!(file_kind_pack)
    }

    fn check(&self) -> Result<(), String> {
        // Far above what can be asked: a question that is merely long can be mended in the editor.
        const MOST_BYTES: usize = 16_000;
        let words = self.questions.iter().flat_map(|q| q.answers.0.iter().chain([&q.text]));
        if self.questions.len() > MAX_QUESTIONS {
            Err(format!("it has more than {MAX_QUESTIONS} questions"))
        } else if words.chain([&self.name]).any(|words| words.len() > MOST_BYTES) {
            Err(format!("one of its texts is longer than {MOST_BYTES} bytes"))
        } else {
            Ok(())
        }
    }
}

struct Entry {
    /// `None` once deleted. The entry stays, so that an undo goes to the same place.
    pack: Option<Arc<Pack>>,
    id: PackId,
    file: PackFile,
}

/// Only [`Self::load`] waits for the disk. Every change is saved by the writer's thread.
pub struct Packs {
    folder: DataFolder,
    writer: Writer,
    entries: Vec<Entry>,
}

impl Packs {
    /// The packs in order of name, and a warning for each file that was damaged.
    pub fn load(folder: DataFolder, writer: Writer) -> (Self, Vec<String>) {
        let mut packs = Self { folder, writer, entries: Vec::new() };
        let mut warnings = Vec::new();
        let mut paths = disk::ron_files(&packs.folder.packs());
        // A copy's name is longer than its original's, which should keep the id.
        paths.sort_by_key(|path| path.as_os_str().len());
        for path in paths {
            match document::open_own::<Pack>(&path) {
                Ok(loaded) => {
                    warnings.extend(loaded.warning);
                    let mut pack = loaded.value.clone();
                    if packs.get(pack.id).is_some() {
                        pack.id = file::id_of_copy(&path);
                    }
                    let file = PackFile::new(path, Some(loaded.value), &packs.folder);
                    packs.entries.push(Entry { id: pack.id, pack: Some(Arc::new(pack)), file });
                }
                Err(error) => {
                    warnings.push(format!("A question pack could not be opened. {error}"))
                }
            }
        }
        let name = |entry: &Entry| entry.pack.as_ref().map(|pack| text::alphabet_key(&pack.name));
        packs.entries.sort_by_cached_key(name);
        (packs, warnings)
    }

    /// The household's own, without the built-in one.
    pub fn own(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.entries.iter().filter_map(|entry| entry.pack.as_ref())
    }

    /// The built-in pack first.
    pub fn all(&self) -> impl Iterator<Item = &Pack> {
        std::iter::once(pack::built_in()).chain(self.own().map(|pack| &**pack))
    }

    pub fn get(&self, id: PackId) -> Option<&Pack> {
        self.all().find(|pack| pack.id == id)
    }

    /// Adds a pack, saves a change to one, or undoes a deletion.
    pub fn put(&mut self, pack: impl Into<Arc<Pack>>) {
        let pack: Arc<Pack> = pack.into();
        let id = pack.id;
        let at = self.entries.iter().position(|entry| entry.id == id).unwrap_or_else(|| {
            let path = self.folder.packs().join(format!("{id}.ron"));
            self.entries.push(Entry {
                id,
                pack: None,
                file: PackFile::new(path, None, &self.folder),
            });
            self.entries.len() - 1
        });
        self.entries[at].file.save(&self.writer, Arc::clone(&pack));
        self.entries[at].pack = Some(pack);
    }

    /// Moves a pack to the trash folder. To undo that, [`Self::put`] what this returns.
    pub fn delete(&mut self, id: PackId) -> Option<Arc<Pack>> {
        let entry = self.entries.iter_mut().find(|entry| entry.id == id)?;
        let pack = entry.pack.take()?;
        entry.file.discard(&self.writer, Arc::clone(&pack));
        Some(pack)
    }

    /// "Keep this question". False if there is no room for it.
    pub fn keep(&mut self, question: &Question) -> bool {
        let kept = self.get(PackId::KEPT).cloned();
        let mut kept = kept.unwrap_or_else(|| Pack::new(PackId::KEPT, "Questions we kept"));
        let added = kept.add([question.clone()]);
        if added.new > 0 {
            self.put(kept);
        }
        added.without_room == 0
    }

    /// Quick enough to ask on every frame.
    pub fn is_kept(&self, question: &Question) -> bool {
        let is_same = |kept: &Question| {
            kept.text.len() == question.text.len()
                && kept.text.eq_ignore_ascii_case(&question.text)
                && sameness(kept) == sameness(question)
        };
        self.get(PackId::KEPT).is_some_and(|pack| pack.questions.iter().any(is_same))
    }

    /// `wanted`, with a number after it if a pack has that name already.
    pub fn free_name(&self, wanted: &str) -> String {
        text::numbered(wanted, pack::MAX_NAME_LENGTH, self.all().map(|pack| &pack.name))
    }
}
