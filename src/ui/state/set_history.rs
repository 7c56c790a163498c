//! What can be undone in one face set, and the pictures that only undoing needs.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::SystemTime;

use crate::faces::draft::Draft;
use crate::faces::photo::PhotoId;
use crate::faces::set::{FaceId, FaceSet};
use crate::store::folder::DataFolder;
use crate::store::sets::SetFolder;
use crate::store::writer::Writer;

pub struct SetHistory {
    pub folder: SetFolder,
    pub draft: Draft,
    /// Cards that cropping has made or replaced. They can be cut again, so the trash needs none.
    pub crops: BTreeSet<PhotoId>,
    /// The drawings that the editor added. Undoing that deletes nothing of the user's.
    pub added_drawings: BTreeSet<FaceId>,
    /// Set by the first save.
    pub writer: Option<(Writer, DataFolder)>,
    /// When its editor was left for another screen. Later pictures are some other editor's.
    pub put_aside: Option<SystemTime>,
}

impl SetHistory {
    pub fn new(folder: SetFolder, set: FaceSet) -> Self {
        let (crops, added_drawings, writer, put_aside) = Default::default();
        Self { folder, draft: Draft::new(set), crops, added_drawings, writer, put_aside }
    }
}

/// With the history gone, the pictures that only it needed can go to the trash.
impl Drop for SetHistory {
    fn drop(&mut self) {
        let (folder, set) = (self.folder.clone(), Arc::clone(self.draft.set()));
        let before = self.put_aside.unwrap_or_else(SystemTime::now);
        let crops = std::mem::take(&mut self.crops);
        if let Some((writer, data)) = self.writer.take() {
            writer.run(folder.cards(), move || {
                // Cards may have been brought back since the editor was left.
                if let Ok(mut saved) = folder.read() {
                    saved.set.faces.extend(set.faces.iter().cloned());
                    folder.remove_unused_cards(&saved.set, &crops);
                    folder.tidy(&data, &saved.set, before);
                }
                Ok(())
            });
        }
    }
}
