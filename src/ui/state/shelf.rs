//! How each of the household's series stands, read in the background, the newest first.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use egui::Context;

use crate::series::Series;
use crate::series::standings::Standings;
use crate::store::folder::DataFolder;
use crate::store::{document, saves};
use crate::table::TableView;
use crate::ui::services::task::{Busy, HEAD_START};
use crate::ui::state::notices::Notices;

#[derive(Clone)]
pub struct Shelved {
    pub path: PathBuf,
    pub standings: Standings,
}

impl Shelved {
    pub fn of(view: &TableView) -> Self {
        Self { path: view.path.clone(), standings: view.standings.clone() }
    }
}

enum Found {
    Series(Box<Shelved>),
    Warning(String),
}

#[derive(Default)]
pub struct Shelf {
    /// The most recently played first.
    pub series: Vec<Shelved>,
    arriving: Option<Receiver<Found>>,
}

impl Shelf {
    /// Reads as far as the series to carry on with before the first frame, and the rest later.
    pub fn open(ctx: &Context, folder: &DataFolder, notices: &mut Notices) -> Self {
        const MOST_AT_ONCE: usize = 6;
        let (mut shelf, mut paths) = (Self::default(), saves::list(folder).into_iter());
        for path in paths.by_ref().take(MOST_AT_ONCE) {
            shelf.take_in(read(path), notices);
            if shelf.series.iter().any(|it| it.standings.is_open()) {
                break;
            }
        }
        if paths.len() > 0 {
            shelf.read_in_background(ctx, move || {
                std::thread::sleep(HEAD_START);
                paths.collect()
            });
        }
        shelf
    }

    /// Looks for series that are not on the shelf yet.
    pub fn scan(&mut self, ctx: &Context, folder: &DataFolder) {
        let folder = folder.clone();
        self.read_in_background(ctx, move || saves::list(&folder));
    }

    fn read_in_background(
        &mut self,
        ctx: &Context,
        paths: impl FnOnce() -> Vec<PathBuf> + Send + 'static,
    ) {
        let ((send, receive), busy) = (channel(), Busy::new(ctx));
        self.arriving = Some(receive);
        std::thread::spawn(move || {
            let _ = paths().into_iter().flat_map(read).try_for_each(|found| send.send(found));
            drop(busy);
        });
    }

    pub fn receive(&mut self, notices: &mut Notices) {
        let arrived = self.arriving.iter().flat_map(Receiver::try_iter).collect();
        self.take_in(arrived, notices);
    }

    fn take_in(&mut self, arrived: Vec<Found>, notices: &mut Notices) {
        for found in arrived {
            match found {
                Found::Warning(words) => notices.warn(words),
                // What is here already came from the table, and is newer.
                Found::Series(it) if self.series.iter().any(|old| old.path == it.path) => {}
                Found::Series(it) => self.put(*it),
            }
        }
    }

    pub fn put(&mut self, shelved: Shelved) {
        self.remove(&shelved.path);
        let at = self.series.partition_point(|it| it.standings.played > shelved.standings.played);
        self.series.insert(at, shelved);
    }

    pub fn remove(&mut self, path: &Path) {
        self.series.retain(|it| it.path != path);
    }
}

fn read(path: PathBuf) -> Vec<Found> {
    match document::open_own::<Series>(&path) {
        Ok(loaded) => {
            let series =
                Found::Series(Box::new(Shelved { path, standings: loaded.value.standings() }));
            loaded.warning.map(Found::Warning).into_iter().chain([series]).collect()
        }
        Err(error) if error.is_missing() => Vec::new(),
        Err(error) => {
            let fate = match error.is_damage() {
                true => "could not be read, and has been set aside",
                false => "could not be opened, and has been left alone",
            };
            vec![Found::Warning(format!("A saved series {fate}. {error}"))]
        }
    }
}
