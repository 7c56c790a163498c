//! Stands in for the window, which saves the names and photos that phones send.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use parking_lot::{Mutex, MutexGuard};

use crate::faces::set::FaceSet;
use crate::phones::{Opened, Room};
use crate::store::auto_saved::AutoSaved;
use crate::store::folder::DataFolder;
use crate::store::own_file::OwnFile;
use crate::store::roster::Roster;
use crate::store::sets::SetFolder;
use crate::store::writer::Writer;
use crate::table::Table;

pub struct Intake {
    pub room: Room,
    household: Arc<Mutex<Household>>,
    /// False ends the thread.
    wake: Sender<bool>,
    thread: Option<JoinHandle<()>>,
}

pub struct Household {
    pub roster: AutoSaved<Roster>,
    pub sets: HashMap<SetFolder, (OwnFile<FaceSet>, FaceSet)>,
}

impl Intake {
    pub fn start(table: &Table, folder: &DataFolder) -> Self {
        let ((wake, woken), writer) = (channel(), table.writer().clone());
        let (roster, _) = AutoSaved::<Roster>::open(&folder.players(), folder);
        let (players, for_room) = (roster.players.clone(), wake.clone());
        let room = Room::new(table.clone(), Opened::from(folder), players, move || {
            _ = for_room.send(true)
        });
        let household = Arc::new(Mutex::new(Household { roster, sets: HashMap::new() }));
        let (own_room, own_household) = (room.clone(), Arc::clone(&household));
        let thread = Some(std::thread::spawn(move || {
            while woken.recv() == Ok(true) {
                own_household.lock().take_in(&own_room, &writer);
            }
        }));
        Self { room, household, wake, thread }
    }

    /// Nothing is taken in while this is held.
    pub fn lock(&self) -> MutexGuard<'_, Household> {
        self.household.lock()
    }
}

impl Household {
    pub fn take_in(&mut self, room: &Room, writer: &Writer) {
        room.share_roster(&mut self.roster);
        self.roster.save_if_changed(writer);
        for arrival in room.take_arrivals() {
            let (file, set) = self.sets.get_mut(&arrival.folder).expect("an album's set");
            arrival.add_to(&set.clone(), |imported| {
                imported.faces.into_iter().for_each(|face| set.add_face(face));
                file.save(writer, set.clone().into());
            });
        }
    }
}

impl Drop for Intake {
    fn drop(&mut self) {
        let _ = self.wake.send(false);
        let _ = self.thread.take().map(JoinHandle::join);
        drop(self.room.end_albums());
    }
}
