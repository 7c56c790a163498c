//! One pack's file, written so that it never overwrites what someone else put there.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rand::SeedableRng;
use sha2::{Digest, Sha256};

use crate::games::split::pack::{Pack, PackId};
use crate::store::error::FileError;
use crate::store::folder::DataFolder;
use crate::store::writer::Writer;
use crate::store::{disk, document};

pub struct PackFile {
    /// Where the file was at first. The writer knows its work by this.
    key: PathBuf,
    /// Only the writer's thread looks inside.
    state: Arc<Mutex<State>>,
}

struct State {
    path: PathBuf,
    trash: PathBuf,
    /// What the file may hold: what was last read or written, and what a failed save tried.
    ours: Vec<Arc<Pack>>,
}

impl PackFile {
    pub fn new(path: PathBuf, holds: Option<Pack>, folder: &DataFolder) -> Self {
        let ours = holds.into_iter().map(Arc::new).collect();
        let state = State { path: path.clone(), trash: folder.trash().join("packs"), ours };
        Self { key: path, state: Arc::new(Mutex::new(state)) }
    }

    pub fn save(&self, writer: &Writer, pack: Arc<Pack>) {
        self.queue(writer, move |state| {
            if !state.is_ours() {
                // A text editor or a shared drive has changed it. Both versions stay, as two packs.
                state.path = disk::free_path(&state.path);
            }
            if !state.ours.contains(&pack) {
                state.ours.push(Arc::clone(&pack));
            }
            let saved = document::save(&state.path, &*pack);
            if saved.is_ok() {
                state.ours = vec![Arc::clone(&pack)];
            }
            saved
        });
    }

    pub fn discard(&self, writer: &Writer, pack: Arc<Pack>) {
        let in_trash = disk::NewFile::default();
        self.queue(writer, move |state| {
            // From memory, since its newest changes may not have reached the file.
            let wanted = state.trash.join(format!("{}.ron", pack.id));
            in_trash.write(&wanted, document::to_text(&*pack).as_bytes())?;
            if state.is_ours() && state.path.exists() {
                std::fs::remove_file(&state.path).map_err(|e| FileError::new(&state.path, e))?;
                let _ = std::fs::remove_file(document::good_copy(&state.path));
            }
            Ok(())
        });
    }

    fn queue(
        &self,
        writer: &Writer,
        work: impl Fn(&mut State) -> Result<(), FileError> + Send + 'static,
    ) {
        let state = Arc::clone(&self.state);
        writer.run(self.key.clone(), move || {
            work(&mut state.lock().unwrap_or_else(PoisonError::into_inner))
        });
    }
}

impl State {
    fn is_ours(&self) -> bool {
        let held = disk::read(&self.path, document::MAX_BYTES).ok();
        let held =
            held.and_then(|bytes| Some(document::load::<Pack>(&self.path, &bytes).ok()?.value));
        held.map_or(!self.path.exists(), |held| self.ours.iter().any(|ours| **ours == held))
    }
}

/// The id for a pack whose own is taken: the same each time, so that it stays chosen.
pub fn id_of_copy(path: &Path) -> PackId {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    PackId::random(&mut rand::rngs::StdRng::from_seed(Sha256::digest(name).into()))
}
