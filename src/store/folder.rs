//! Where things live in a household's data folder.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The folder that was asked for, or else the system's place for this user.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "Parlour")?.data_dir().into());
        Self(chosen.or_else(usual).unwrap_or_else(|| "parlour-data".into()))
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    /// What went wrong, if anything ever has.
    pub fn log(&self) -> PathBuf {
        self.0.join("parlour.log")
    }

    pub fn players(&self) -> PathBuf {
        self.0.join("players.ron")
    }

    pub fn phones(&self) -> PathBuf {
        self.0.join("phones.ron")
    }

    pub fn series(&self) -> PathBuf {
        self.0.join("series")
    }

    pub fn sets(&self) -> PathBuf {
        self.0.join("sets")
    }

    pub fn packs(&self) -> PathBuf {
        self.0.join("packs")
    }

    /// The photos that saved games use, apart from their sets.
    pub fn photos(&self) -> PathBuf {
        self.0.join("photos")
    }

    /// What players see as Recently deleted.
    pub fn trash(&self) -> PathBuf {
        self.0.join("trash")
    }
}
