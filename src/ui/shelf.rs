//! How each of the household's series stands, read in the background, the newest first.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use egui::Context;

use super::notices::Notices;
use super::task::Busy;
use crate::series::Series;
use crate::series::standings::Standings;
use crate::store::error::Cause;
use crate::store::folder::DataFolder;
use crate::store::{document, saves};

#[derive(Clone)]
pub struct Shelved {
    pub path: PathBuf,
    pub standings: Standings,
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
    /// Looks for series that are not on the shelf yet.
    pub fn scan(&mut self, ctx: &Context, folder: &DataFolder) {
        let (send, receive) = channel();
        self.arriving = Some(receive);
        let (ctx, folder, busy) = (ctx.clone(), folder.clone(), Busy::new(ctx));
        std::thread::spawn(move || {
            for (at, path) in saves::list(&folder).into_iter().enumerate() {
                if read(path).into_iter().any(|found| send.send(found).is_err()) {
                    break;
                }
                // The home screen needs only the first few at once.
                if at < 3 {
                    ctx.request_repaint();
                }
            }
            drop(busy);
        });
    }

    pub fn receive(&mut self, notices: &mut Notices) {
        let arrived: Vec<_> = self.arriving.iter().flat_map(Receiver::try_iter).collect();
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
            let fate = match error.cause {
                Cause::Damaged { .. } => "could not be read, and has been set aside",
                _ => "could not be opened, and has been left alone",
            };
            vec![Found::Warning(format!("A saved series {fate}. {error}"))]
        }
    }
}
