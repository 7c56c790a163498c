//! The code that guests scan to send their photos. Their page offers that for as long as this lives.

use super::prelude::*;
use crate::phones::Room;
use crate::ui::screens::phones::invitation::Invitation;
use crate::ui::state::phones::{self, Purpose};

#[derive(Default)]
pub struct FromPhones {
    invitation: Invitation,
    room: Option<Room>,
}

impl FromPhones {
    pub fn open(app: &mut App, editing: &mut Editing) -> Box<Self> {
        // A photo may land after the editor has closed, and must find its set in the library.
        editing.save(app);
        if app.phones.server.is_none() {
            phones::survey(app, Purpose::SwitchOn);
        }
        Box::default()
    }

    /// Keeps the phones' page true to the set.
    pub fn offer(&mut self, app: &App, editing: &Editing) {
        if let Some(room) = app.phones.room() {
            self.room.insert(room.clone()).open_album(&editing.folder, editing.set());
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, mut side: Rect, app: &mut App) -> Option<Go> {
        let done = Button::cream(say!(done)).named(say!(editor_phones_done)).wide();
        let is_done = layout::bottom(ui, "done", &mut side, |ui| done.pressed(ui));
        Text::lead(say!(editor_phones_scan)).centred().put_top(ui, &mut side);
        layout::column(ui, "invitation", side, |ui| {
            match (&app.phones.server, &app.phones.problem) {
                (Some(server), _) if server.room().is_locked() => {
                    controls::problem(ui, say!(phones_locked_heading));
                    if Button::plain(say!(editor_phones_unlock)).wide().pressed(ui) {
                        server.room().set_locked(false);
                    }
                }
                (Some(server), _) => self.invitation.ui(ui, side, &app.phones, server),
                (None, problem) => {
                    if let Some(problem) = problem {
                        controls::problem(ui, problem);
                    }
                    if Button::plain(say!(phones_switch_on)).wide().pressed(ui) {
                        phones::survey(app, Purpose::SwitchOn);
                    }
                }
            }
        });
        is_done.then_some(Go::Cards)
    }
}

impl Drop for FromPhones {
    fn drop(&mut self) {
        self.room.iter().for_each(Room::close_album);
    }
}
