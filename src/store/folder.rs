//! Where things live in a household's data folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
    turn: Arc<Mutex<()>>,
}

impl DataFolder {
    /// The folder that was asked for, or else the system's place for this user.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "Parlour")?.data_dir().into());
        let root = chosen.or_else(usual).unwrap_or_else(|| "parlour-data".into());
        Self { root, turn: Arc::default() }
    }

    /// Held while merging or opening a series, so that this program never locks itself out.
    pub fn take_turn(&self) -> MutexGuard<'_, ()> {
        self.turn.lock()
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn settings(&self) -> PathBuf {
        self.root.join("settings.ron")
    }

    /// What went wrong, if anything ever has.
    pub fn log(&self) -> PathBuf {
        self.root.join("parlour.log")
    }

    pub fn players(&self) -> PathBuf {
        self.root.join("players.ron")
    }

    pub fn phones(&self) -> PathBuf {
        self.root.join("phones.ron")
    }

    pub fn series(&self) -> PathBuf {
        self.root.join("series")
    }

    pub fn sets(&self) -> PathBuf {
        self.root.join("sets")
    }

    pub fn packs(&self) -> PathBuf {
        self.root.join("packs")
    }

    /// The photos that saved games use, apart from their sets.
    pub fn photos(&self) -> PathBuf {
        self.root.join("photos")
    }

    /// What players see as Recently deleted.
    pub fn trash(&self) -> PathBuf {
        self.root.join("trash")
    }
}
