//! What can be undone in one face set, and the pictures that only undoing needs.

use std::sync::Arc;
use std::time::SystemTime;

use crate::faces::draft::Draft;
use crate::faces::set::FaceSet;
use crate::store::folder::DataFolder;
use crate::store::sets::SetFolder;
use crate::store::writer::Writer;

pub struct SetHistory {
    pub folder: SetFolder,
    pub draft: Draft,
    /// Set by the first save.
    pub writer: Option<(Writer, DataFolder)>,
    /// When its editor was left for a game. Later pictures are some other editor's.
    pub put_aside: Option<SystemTime>,
}

impl SetHistory {
    pub fn new(folder: SetFolder, set: FaceSet) -> Self {
        Self { folder, draft: Draft::new(set), writer: None, put_aside: None }
    }
}

/// With the history gone, the pictures that only it needed can go to the trash.
impl Drop for SetHistory {
    fn drop(&mut self) {
        let (folder, set) = (self.folder.clone(), Arc::clone(self.draft.set()));
        let before = self.put_aside.unwrap_or_else(SystemTime::now);
        if let Some((writer, data)) = self.writer.take() {
            writer.run(folder.cards(), move || {
                folder.tidy(&data, &set, before);
                Ok(())
            });
        }
    }
}
